// The shape functions of patterns/base/tensor/indexing.td.
#ifndef GRAFT_RUNTIME_TENSOR_SHAPES_INDEXING_H_
#define GRAFT_RUNTIME_TENSOR_SHAPES_INDEXING_H_

#include "graft/runtime/ir/attr.h"
#include "graft/runtime/ir/ints.h"

namespace graft {

Ints GatherShape(const Ints& params, const Ints& indices, int64_t axis,
                 int64_t batch_dims);
Ints GatherNdShape(const Ints& params, const Ints& indices);
Ints OneHotShape(const Ints& indices, int64_t depth, int64_t axis);
// An attribute is null where the operand is not a constant.
Ints RangeShape(Attr start, Attr limit, Attr delta);
Ints ResizeShape(const Ints& images, const Ints& size);

}  // namespace graft

#endif  // GRAFT_RUNTIME_TENSOR_SHAPES_INDEXING_H_
