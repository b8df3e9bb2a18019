// The product of two f32 matrices, which Eigen computes.
#ifndef GRAFT_RUNTIME_TENSOR_KERNELS_GEMM_H_
#define GRAFT_RUNTIME_TENSOR_KERNELS_GEMM_H_

#include <cstdint>

namespace graft::kernels {

// All three are row-major: `rows` by `depth`, `depth` by `columns`, and `rows`
// by `columns`. Sums are formed in f64 and rounded once, so that they do not
// show the order in which Eigen forms them, which depends on the sizes.
void MultiplyMatrices(const float* a, const float* b, float* product,
                      int64_t rows, int64_t depth, int64_t columns);

}  // namespace graft::kernels

#endif  // GRAFT_RUNTIME_TENSOR_KERNELS_GEMM_H_
