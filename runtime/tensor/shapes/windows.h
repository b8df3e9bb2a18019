// The shape functions of patterns/base/tensor/windows.td: pools and
// convolutions.
#ifndef GRAFT_RUNTIME_TENSOR_SHAPES_WINDOWS_H_
#define GRAFT_RUNTIME_TENSOR_SHAPES_WINDOWS_H_

#include <string_view>

#include "graft/runtime/ir/ints.h"

namespace graft {

// How a window moves over each axis of an input. It refers to its lists, so it
// is for arguments.
struct Sliding {
  const Ints& strides;
  const Ints& dilations;     // Empty for none.
  std::string_view padding;  // "SAME", "VALID" or "EXPLICIT".
  const Ints& pads;  // Before and after each axis, if the padding is explicit.
};

// Along each axis, element `t` of window `w` is at
// `w * stride + t * dilation - before`.
struct Windows {
  Ints counts;  // A conflict if the windows do not fit.
  Ints sizes = {};
  Ints strides = {};
  Ints dilations = {};
  Ints before = {};
};
Windows PlaceWindows(const Ints& input, const Ints& size,
                     const Sliding& sliding);
// Those of a convolution, with their axes as batch, space, channels.
Windows PlaceFilter(const Ints& input, const Ints& filter,
                    const Sliding& sliding, std::string_view layout);

inline Ints PoolShape(const Ints& input, const Ints& size,
                      const Sliding& sliding) {
  return PlaceWindows(input, size, sliding).counts;
}
Ints ConvShape(const Ints& input, const Ints& filter, const Sliding& sliding,
               std::string_view layout);

}  // namespace graft

#endif  // GRAFT_RUNTIME_TENSOR_SHAPES_WINDOWS_H_
