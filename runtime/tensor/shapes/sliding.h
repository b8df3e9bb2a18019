// Windows that slide over a tensor which is spaced out and padded.
#ifndef GRAFT_RUNTIME_TENSOR_SHAPES_SLIDING_H_
#define GRAFT_RUNTIME_TENSOR_SHAPES_SLIDING_H_

#include "graft/runtime/ir/ints.h"

namespace graft {

// Each has an entry for each axis, and `pads` two, which may be negative.
struct WindowGrid {
  Ints size;
  Ints strides;
  Ints spacing;    // From one element of the tensor to the next.
  Ints dilations;  // From one element of the window to the next.
  Ints pads;
};

// How many windows there are along each axis.
Ints SlidingShape(const Ints& input, const WindowGrid& sliding);

}  // namespace graft

#endif  // GRAFT_RUNTIME_TENSOR_SHAPES_SLIDING_H_
