// The kernels of patterns/base/tensor/windows.td: pools and convolutions.
#ifndef GRAFT_RUNTIME_TENSOR_KERNELS_WINDOWS_H_
#define GRAFT_RUNTIME_TENSOR_KERNELS_WINDOWS_H_

#include <string_view>

#include "graft/runtime/ir/builder.h"
#include "graft/runtime/tensor/shapes/windows.h"

namespace graft::kernels {

Dense MaxPool(Builder& builder, Dense x, const Ints& size,
              const Sliding& sliding);
Dense AveragePool(Builder& builder, Dense x, const Ints& size,
                  const Sliding& sliding);

Dense Conv(Builder& builder, Dense x, Dense filter, const Sliding& sliding,
           std::string_view layout);
Dense ConvTranspose(Builder& builder, const Ints& shape, Dense filter, Dense x,
                    const Sliding& sliding, std::string_view layout);

}  // namespace graft::kernels

#endif  // GRAFT_RUNTIME_TENSOR_KERNELS_WINDOWS_H_
