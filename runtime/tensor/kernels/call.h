// Lets a kernel run a region.
#ifndef GRAFT_RUNTIME_TENSOR_KERNELS_CALL_H_
#define GRAFT_RUNTIME_TENSOR_KERNELS_CALL_H_

#include "graft/runtime/ir/builder.h"

namespace graft::kernels {

// One result of `body`, given the constants `inputs` for its arguments.
Dense CallRegion(Builder& builder, const Region& body, Values inputs,
                 int64_t index);

}  // namespace graft::kernels

#endif  // GRAFT_RUNTIME_TENSOR_KERNELS_CALL_H_
