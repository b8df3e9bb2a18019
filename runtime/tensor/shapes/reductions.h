// The shape functions of patterns/base/tensor/reductions.td.
#ifndef GRAFT_RUNTIME_TENSOR_SHAPES_REDUCTIONS_H_
#define GRAFT_RUNTIME_TENSOR_SHAPES_REDUCTIONS_H_

#include "graft/runtime/ir/ints.h"

namespace graft {

Ints ReduceShape(const Ints& input, const Ints& axes, bool keep_dims);
Ints TopKShape(const Ints& input, int64_t k);

}  // namespace graft

#endif  // GRAFT_RUNTIME_TENSOR_SHAPES_REDUCTIONS_H_
