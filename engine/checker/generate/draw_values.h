// Draws the elements of tensors, and quantized types.

#ifndef GRAFT_ENGINE_CHECKER_GENERATE_DRAW_VALUES_H_
#define GRAFT_ENGINE_CHECKER_GENERATE_DRAW_VALUES_H_

#include <vector>

#include "graft/engine/checker/generate/domains.h"
#include "graft/engine/checker/generate/random.h"
#include "graft/runtime/rewrite/rule_set.h"

namespace graft::checker {

// All but kExtreme give floats that are 0, or of size 0.01 to 100.
enum class Spread : uint8_t {
  kWhole,     // Small integers, so there are ties and zeros.
  kNarrow,    // Up to 2 in size.
  kPositive,  // Likewise, and in the domain of roots and logarithms.
  kWide,
  kExtreme,  // With infinity, NaN, and numbers that overflow or underflow.
};

// One on which a rule of that class must hold.
Spread DrawSpread(Random& random, Fidelity fidelity);

// The stored elements of a tensor of static shape, or one for all. Constants
// are often those that rules look for, such as zeros and ones.
std::vector<double> DrawNumbers(Random& random, Type type, Spread spread,
                                bool constant);

// For a statement that ListsNumbers: `count` of them, or one for all.
std::vector<double> DrawNumbers(Random& random, const Statement& statement,
                                Type type, int64_t count);

// An element type. It can be per-axis if `shape` has an axis.
Type DrawQuantizedType(Random& random, Context& context, const Ints& shape);

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_GENERATE_DRAW_VALUES_H_
