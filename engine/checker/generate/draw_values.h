// Draws the elements of tensors, and quantized types.

#ifndef GRAFT_ENGINE_CHECKER_GENERATE_DRAW_VALUES_H_
#define GRAFT_ENGINE_CHECKER_GENERATE_DRAW_VALUES_H_

#include <vector>

#include "graft/engine/checker/generate/domains.h"
#include "graft/engine/checker/generate/random.h"
#include "graft/runtime/ir/dense.h"

namespace graft::checker {

enum class Spread : uint8_t {
  kWhole,     // Small integers, so there are ties and zeros.
  kNarrow,    // Up to 2 in size.
  kPositive,  // Likewise, and in the domain of roots and logarithms.
  kWide,      // Up to 100.
  kVast,      // Of any size within the extent.
  kEdges,     // At or next to a landmark, or a limit of some type.
};

// Which numbers a rule must be right on.
enum class Extent : uint8_t {
  // No kVast or kEdges: for runtimes, whose kernels have their own limits.
  kOrdinary,
  // Floats of which a product of six still fits their type, and landmarks.
  kProducts,
  // Floats of which a small multiple does.
  kMultiples,
  kEverything,  // With infinity and NaN.
};

Spread DrawSpread(Random& random, Extent extent);

struct Palette {
  Spread spread;
  Extent extent = Extent::kOrdinary;
  Span<double> landmarks = {};
};

// These take a type of static shape, and give null unless it holds numbers.
Dense DrawTensor(Random& random, Type type, const Palette& palette);
// Often one of those that rules look for, such as all zeros or all ones.
Dense DrawConstant(Random& random, Type type, const Palette& palette);
// Each element is at or next to that of `centre`, repeated to fill the tensor.
Dense DrawAround(Random& random, Type type, Span<double> centre, Extent extent);

// For a statement that ListsNumbers: `count` of them, or one for all.
std::vector<double> DrawNumbers(Random& random, const Statement& statement,
                                Type type, int64_t count);

// An element type. It can be per-axis if `shape` has an axis.
Type DrawQuantizedType(Random& random, Context& context, const Ints& shape,
                       Span<double> landmarks = {});

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_GENERATE_DRAW_VALUES_H_
