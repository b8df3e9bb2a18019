// The kernels of patterns/base/tensor/draws.td.

#ifndef GRAFT_RUNTIME_TENSOR_KERNELS_DRAWS_H_
#define GRAFT_RUNTIME_TENSOR_KERNELS_DRAWS_H_

#include "graft/runtime/ir/builder.h"

namespace graft::kernels {

Dense DrawUniform(Builder& builder, const Ints& shape, Type type,
                  const Ints& seeds);
Dense DrawNormal(Builder& builder, const Ints& shape, Type type,
                 const Ints& seeds);
Dense DrawClasses(Builder& builder, Dense logits, int64_t count, Type type,
                  const Ints& seeds);

}  // namespace graft::kernels

#endif  // GRAFT_RUNTIME_TENSOR_KERNELS_DRAWS_H_
