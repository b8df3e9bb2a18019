#include "graft/runtime/tensor/kernels/slices.h"

#include "graft/runtime/functions/lists.h"
#include "graft/runtime/tensor/kernels/copy.h"
#include "graft/runtime/tensor/kernels/layout.h"

namespace graft::kernels {
namespace {

// Lays the parts side by side along an axis of `shape`. A part of lower rank
// takes one index of it.
Dense JoinAlong(Builder& builder, Values parts, int64_t axis,
                const Ints& shape) {
  if (parts.empty()) return builder.Refuse<Dense>("there are no operands");
  const Result result(builder, shape, parts[0].type().element());
  if (!result) return {};
  axis = Wrap(axis, shape.size());
  View place = View::RowMajor(shape);
  for (Value value : parts) {
    const Dense part = Dense::From(value.constant());
    if (!part) return builder.Refuse<Dense>(kUnsupported);
    if (ElementOf(part) != ElementOf(result.tensor()))
      return builder.Refuse<Dense>(kElementsDiffer);
    const Ints box =
        part.type().rank() < shape.size() ? WithAt(shape, axis, 1) : Dims(part);
    CopyBox(box, result, place, part, View::RowMajor(box));
    place.offset += box[axis] * place.strides[axis];
  }
  return result.tensor();
}

}  // namespace

Dense Slice(Builder& builder, Dense x, const Ints& begin, const Ints& size) {
  if (!x) return {};
  const Ints shape = SliceShape(Dims(x), begin, size);
  if (!ResultType(builder, shape, ElementOf(x))) return {};
  if (!begin.IsStatic()) return builder.Refuse<Dense>(kIndexOutOfRange);
  return Extract(builder, x, shape, View::RowMajor(Dims(x)).Sliced(begin),
                 shape);
}

Dense StridedSlice(Builder& builder, Dense x, const SliceSpec& spec) {
  const ResolvedSlice slice = ResolveStridedSlice(Dims(x), spec);
  if (!ResultType(builder, slice.shape, ElementOf(x))) return {};
  if (!slice.starts.IsStatic()) return builder.Refuse<Dense>(kIndexOutOfRange);
  return Extract(builder, x, slice.counts,
                 View::RowMajor(Dims(x)).Sliced(slice.starts, slice.steps),
                 slice.shape);
}

Dense Split(Builder& builder, Dense x, int64_t axis, const Ints& sizes,
            int64_t index) {
  const Ints shape = SplitShape(Dims(x), axis, sizes, index);
  if (!ResultType(builder, shape, ElementOf(x))) return {};
  const Ints resolved = ResolveSplit(At(Dims(x), axis), sizes);
  if (!resolved.IsStatic() || index < 0)
    return builder.Refuse<Dense>(kShapesDiffer);
  int64_t start = 0;
  for (int64_t size : Take(resolved, index)) start += size;
  return Slice(builder, x, WithAt(Repeat(0, shape.size()), axis, start), shape);
}

Dense Unpack(Builder& builder, Dense x, int64_t axis, int64_t index) {
  const Ints shape = UnpackShape(Dims(x), axis, kDynamic);
  if (!ResultType(builder, shape, ElementOf(x))) return {};
  const Ints begin = WithAt(Repeat(0, x.type().rank()), axis, index);
  return Reshape(builder, Slice(builder, x, begin, WithAt(Dims(x), axis, 1)),
                 shape);
}

Dense Concat(Builder& builder, Values parts, int64_t axis) {
  return JoinAlong(builder, parts, axis, ConcatShape(parts, axis));
}

Dense Pack(Builder& builder, Values parts, int64_t axis) {
  if (!IsKnown(axis)) return builder.Refuse<Dense>(kShapesDiffer);
  return JoinAlong(builder, parts, axis, PackShape(parts, axis));
}

Dense Pad(Builder& builder, Dense x, const Ints& pads, Dense value) {
  value = Reshape(builder, value, {});
  const Ints shape = PadShape(Dims(x), pads);
  if (!value || !ResultType(builder, shape, ElementOf(x))) return {};
  if (ElementOf(value) != ElementOf(x))
    return builder.Refuse<Dense>(kElementsDiffer);
  const Result result = StartFrom(builder, value, shape);
  if (!result) return {};
  Ints before;
  for (int i = 0; i < pads.size(); i += 2) before.push_back(pads[i]);
  CopyBox(Dims(x), result, View::RowMajor(shape).Sliced(before), x,
          View::RowMajor(Dims(x)));
  return result.tensor();
}

Dense ZeroPad(Builder& builder, Dense x, const Ints& pads) {
  return Pad(builder, x, pads, ZeroOf(builder, ElementOf(x)));
}

}  // namespace graft::kernels
