// The shape functions of patterns/base/tensor/slices.td: ops that cut, join and
// pad tensors.
#ifndef GRAFT_RUNTIME_TENSOR_SHAPES_SLICES_H_
#define GRAFT_RUNTIME_TENSOR_SHAPES_SLICES_H_

#include "graft/runtime/ir/ints.h"
#include "graft/runtime/ir/op.h"

namespace graft {

Ints SliceShape(const Ints& input, const Ints& begin, const Ints& size);

// A slice as NumPy writes it. It refers to its lists, so it is for arguments.
struct SliceSpec {
  const Ints& begin;
  const Ints& end;
  const Ints& strides;
  const Ints& masks;  // Begin, end, ellipsis, new axis and shrink.
  bool offset;        // Whether an end counts from its begin.
};
// What a slice takes of each axis of its input, and the shape that it gives.
struct ResolvedSlice {
  Ints shape;
  Ints starts = Ints::Unknown();
  Ints steps = Ints::Unknown();
  Ints counts = Ints::Unknown();
};
ResolvedSlice ResolveStridedSlice(const Ints& input, const SliceSpec& spec);

Ints EvenSplit(const Ints& input, int64_t axis, int64_t count);
// `sizes`, with a -1 worked out so that they add up to `total`.
Ints ResolveSplit(int64_t total, const Ints& sizes);
Ints SplitShape(const Ints& input, int64_t axis, const Ints& sizes,
                int64_t index);
Ints UnpackShape(const Ints& input, int64_t axis, int64_t count);

Ints ConcatShape(Values parts, int64_t axis);
Ints PackShape(Values parts, int64_t axis);
Ints PadShape(const Ints& input, const Ints& pads);

}  // namespace graft

#endif  // GRAFT_RUNTIME_TENSOR_SHAPES_SLICES_H_
