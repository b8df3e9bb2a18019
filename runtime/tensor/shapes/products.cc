#include "graft/runtime/tensor/shapes/products.h"

#include "graft/runtime/functions/broadcast.h"
#include "graft/runtime/functions/forms.h"
#include "graft/runtime/functions/lists.h"
#include "graft/runtime/tensor/shapes/layout.h"
#include "graft/runtime/tensor/shapes/sizes.h"

namespace graft {
namespace {

constexpr char kDepthsDiffer[] = "the sizes that are summed over differ";

}  // namespace

Ints MatMulShape(const Ints& a, const Ints& b, bool transpose_a,
                 bool transpose_b) {
  if (!a || !b) return Unranked(a, b);
  if (a.size() < 2 || b.size() < 2)
    return Ints::Conflict("an operand is not a matrix");
  if (Differ(At(a, transpose_a ? -2 : -1), At(b, transpose_b ? -1 : -2))) {
    return Ints::Conflict(kDepthsDiffer);
  }
  return Join({Broadcast(Take(a, -2), Take(b, -2)),
               {At(a, transpose_a ? -1 : -2), At(b, transpose_b ? -2 : -1)}});
}

Ints FullyConnectedShape(const Ints& input, const Ints& weights,
                         bool keep_dims) {
  const Ints matrix = RankedShape(weights, 2);
  if (!matrix) return matrix;
  if (!keep_dims) {
    const Ints rows = ReshapeShape(input, {-1, matrix[1]});
    return rows ? Ints{rows[0], matrix[0]} : Ints::Conflict(kDepthsDiffer);
  }
  if (!input) return Unranked(input);
  if (input.empty() || Differ(input.back(), matrix[1]))
    return Ints::Conflict(kDepthsDiffer);
  return WithAt(input, -1, matrix[0]);
}

}  // namespace graft
