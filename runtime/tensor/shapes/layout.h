// The shape functions of patterns/base/tensor/layout.td: reshapes and
// broadcasts.
#ifndef GRAFT_RUNTIME_TENSOR_SHAPES_LAYOUT_H_
#define GRAFT_RUNTIME_TENSOR_SHAPES_LAYOUT_H_

#include <string_view>

#include "graft/runtime/ir/ints.h"

namespace graft {

Ints GivenShape(const Ints& sizes);
Ints RankedShape(const Ints& shape, int64_t rank);
Ints SpelledShape(std::string_view text);

Ints ReshapeShape(const Ints& input, const Ints& requested);
// `shape` with a new axis, which may also come after its last.
Ints InsertAxis(const Ints& shape, int64_t axis, int64_t size);
inline Ints ExpandDimsShape(const Ints& input, int64_t axis) {
  return InsertAxis(input, axis, 1);
}
Ints SqueezeShape(const Ints& input, const Ints& axes);

Ints BroadcastToShape(const Ints& input, const Ints& requested);
Ints TileShape(const Ints& input, const Ints& multiples);
Ints SelectRowsShape(const Ints& condition, const Ints& x, const Ints& y);

// Unknown for a layout that is not an N, a C and spatial axes.
Ints ChannelsLast(std::string_view layout);

}  // namespace graft

#endif  // GRAFT_RUNTIME_TENSOR_SHAPES_LAYOUT_H_
