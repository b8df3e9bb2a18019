#include "graft/runtime/kernels/gemm.h"

#include <Eigen/Core>

namespace graft::kernels {

void MultiplyMatrices(const float* a, const float* b, float* product,
                      int64_t rows, int64_t depth, int64_t columns) {
  using Matrix =
      Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
  Eigen::Map<Matrix>(product, rows, columns).noalias() =
      Eigen::Map<const Matrix>(a, rows, depth) *
      Eigen::Map<const Matrix>(b, depth, columns);
}

}  // namespace graft::kernels
