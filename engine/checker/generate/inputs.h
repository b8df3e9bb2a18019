// Makes up inputs for a user's own graph.

#ifndef GRAFT_ENGINE_CHECKER_GENERATE_INPUTS_H_
#define GRAFT_ENGINE_CHECKER_GENERATE_INPUTS_H_

#include <cstdint>
#include <optional>

#include "graft/engine/checker/generate/random.h"
#include "graft/runtime/ir/dense.h"
#include "graft/runtime/ir/op.h"

namespace graft::checker {

inline constexpr int64_t kMaxInputElements = int64_t{1} << 26;

struct Interval {
  double low;
  double high;
};

// The numbers that an input can be without saturating, if it is quantized, or
// is quantized at once.
std::optional<Interval> QuantizedRangeOf(Value input);

// The first float constant that an elementwise op combines with the input, such
// as the mean of a normalization. It can be null.
Dense ConstantBeside(Value input);

// The inputs of one run. Those of round 0 are the likeliest to suit a network:
// floats up to 2, integers that are 0 or 1, and 1 for each `?`. Later rounds
// have other sizes, and floats up to 100.
class InputDrawer {
 public:
  InputDrawer(uint64_t seed, int64_t round)
      : random_(Mix(seed, round)), round_(round) {}

  // Null for `none`, for what holds no numbers, and for what is too large.
  Dense Draw(Type type);
  // For a quantized type, these give the floats that it is to stand for.
  Dense DrawWithin(Type type, Interval range);
  // At most 2 from `sign` times the elements of `centre`.
  Dense DrawBeside(Type type, Dense centre, double sign);

 private:
  // With a size for each `?`. Null if it cannot be drawn.
  Type Concrete(Type type) const;

  Random random_;
  int64_t round_;
};

// For an input that gives an op the shape of its result: that shape, if the
// result's type tells it. Otherwise null.
Dense DeclaredShapeFor(Value input);

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_GENERATE_INPUTS_H_
