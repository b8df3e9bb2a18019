#include "graft/runtime/tensor/shapes/indexing.h"

#include <cmath>

#include "graft/runtime/functions/constants.h"
#include "graft/runtime/functions/forms.h"
#include "graft/runtime/functions/lists.h"
#include "graft/runtime/ir/limits.h"
#include "graft/runtime/tensor/shapes/layout.h"
#include "graft/runtime/tensor/shapes/sizes.h"

namespace graft {

Ints GatherShape(const Ints& params, const Ints& indices, int64_t axis,
                 int64_t batch_dims) {
  if (!params || !indices || !IsKnown(batch_dims))
    return Unranked(params, indices);
  if (batch_dims < 0) batch_dims += indices.size();
  if (batch_dims < 0 || batch_dims > indices.size() ||
      batch_dims >= params.size()) {
    return Ints::Conflict("there are too many batch axes");
  }
  if (!IsKnown(axis)) {
    return Repeat(kDynamic, params.size() - 1 + indices.size() - batch_dims);
  }
  axis = Wrap(axis, params.size());
  if (axis < batch_dims) return Ints::Conflict(kAxisOutOfRange);
  return Join({MergeShapes(Take(params, batch_dims), Take(indices, batch_dims)),
               Drop(Take(params, axis), batch_dims), Drop(indices, batch_dims),
               Drop(params, axis + 1)});
}

Ints GatherNdShape(const Ints& params, const Ints& indices) {
  if (!params || !indices) return Unranked(params, indices);
  if (indices.empty() || indices.back() > params.size()) {
    return Ints::Conflict("the coordinates do not fit the rank");
  }
  if (!IsKnown(indices.back())) return Ints::Unknown();
  return Join({Take(indices, -1), Drop(params, indices.back())});
}

Ints OneHotShape(const Ints& indices, int64_t depth, int64_t axis) {
  if (IsBelow(axis, -1)) return Ints::Conflict(kAxisOutOfRange);
  return GivenShape(InsertAxis(indices, axis, depth));
}

Ints RangeShape(Attr start, Attr limit, Attr delta) {
  const Real from = FloatOf(start);
  const Real to = FloatOf(limit);
  const Real step = FloatOf(delta);
  if (!from.known() || !to.known() || !step.known()) return {kDynamic};
  double steps = (to - from) / step;
  if (IsFloat(start.type().element_kind())) {
    // Runtimes count in the precision of the operands.
    steps = Real(Real(to - from).Beside(from) / step).Beside(from);
  } else if (const int64_t span =
                 Apply(Arithmetic::kSub, IntOf(limit), IntOf(start));
             IsKnown(span)) {
    steps = static_cast<double>(span) / step;
  }
  if (!(steps >= 0 && steps <= kMaxElements)) {
    return Ints::Conflict("the steps do not lead to the limit");
  }
  return {static_cast<int64_t>(std::ceil(steps))};
}

Ints ResizeShape(const Ints& images, const Ints& size) {
  const Ints input = RankedShape(images, 4);
  const Ints sizes = RankedShape(size, 2);
  if (!input || !sizes) return Unranked(input, sizes);
  if (AnyBelow(sizes, 1) || input[1] == 0 || input[2] == 0) {
    return Ints::Conflict("an image is empty");
  }
  return {input[0], sizes[0], sizes[1], input[3]};
}

}  // namespace graft
