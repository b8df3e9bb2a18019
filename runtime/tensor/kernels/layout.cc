#include "graft/runtime/tensor/kernels/layout.h"

#include "graft/runtime/functions/lists.h"
#include "graft/runtime/functions/permutation.h"
#include "graft/runtime/ir/tensor_pool.h"
#include "graft/runtime/tensor/kernels/copy.h"
#include "graft/runtime/tensor/shapes/layout.h"
#include "graft/runtime/tensor/shapes/sizes.h"

namespace graft::kernels {

Dense Reshape(Builder& builder, Dense x, const Ints& shape) {
  if (!x) return {};
  const Type type =
      ResultType(builder, ReshapeShape(Dims(x), shape), ElementOf(x));
  return type ? builder.tensors().View(type, x) : Dense();
}

Dense Retype(Builder& builder, Dense x, Type type) {
  if (ByteWidth(type.storage_kind()) != ByteWidth(x.type().storage_kind())) {
    return builder.Refuse<Dense>(kElementsDiffer);
  }
  return builder.tensors().View(x.type().WithElement(type.element()), x);
}

Dense Transpose(Builder& builder, Dense x, const Ints& perm) {
  if (!x) return {};
  const Ints shape = Permute(Dims(x), perm);
  return Extract(builder, x, shape,
                 {.strides = Gather(View::RowMajor(Dims(x)).strides, perm)},
                 shape);
}

Dense BroadcastTo(Builder& builder, Dense x, const Ints& shape) {
  if (!x) return {};
  const Ints box = BroadcastToShape(Dims(x), shape);
  if (!ResultType(builder, box, ElementOf(x))) return {};
  return Extract(builder, x, box, View::Broadcast(Dims(x), box.size()), box);
}

Dense Tile(Builder& builder, Dense x, const Ints& multiples) {
  const Ints shape = TileShape(Dims(x), multiples);
  if (!ResultType(builder, shape, ElementOf(x))) return {};
  // Each axis gets one before it, along which the input is broadcast.
  Ints box;
  Ints spaced;
  for (int axis = 0; axis < multiples.size(); ++axis) {
    for (int64_t size : {multiples[axis], x.type().dims()[axis]})
      box.push_back(size);
    for (int64_t size : {int64_t{1}, x.type().dims()[axis]})
      spaced.push_back(size);
  }
  return Extract(builder, x, box, View::Broadcast(spaced, box.size()), shape);
}

Dense Reverse(Builder& builder, Dense x, const Ints& axes) {
  if (!x) return {};
  const Ints shape = Dims(x);
  Ints starts = Repeat(0, shape.size());
  Ints steps = Repeat(1, shape.size());
  for (int64_t axis : axes) {
    axis = Wrap(axis, shape.size());
    if (axis < 0) return builder.Refuse<Dense>(kAxisOutOfRange);
    if (steps[axis] < 0)
      return builder.Refuse<Dense>("an axis is listed twice");
    starts[axis] = shape[axis] - 1;
    steps[axis] = -1;
  }
  return Extract(builder, x, shape, View::RowMajor(shape).Sliced(starts, steps),
                 shape);
}

}  // namespace graft::kernels
