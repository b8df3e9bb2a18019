#include "graft/runtime/tensor/kernels/gemm.h"

#include <Eigen/Core>
#include <algorithm>

namespace graft::kernels {
namespace {

// It bounds the memory of the wide copies.
constexpr int64_t kRowsAtOnce = 256;

}  // namespace

void MultiplyMatrices(const float* a, const float* b, float* product,
                      int64_t rows, int64_t depth, int64_t columns) {
  using Matrix =
      Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
  using Wide =
      Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
  const Wide right = Eigen::Map<const Matrix>(b, depth, columns).cast<double>();
  Wide left;
  Wide sums;
  for (int64_t first = 0; first < rows; first += kRowsAtOnce) {
    const int64_t count = std::min(kRowsAtOnce, rows - first);
    left = Eigen::Map<const Matrix>(a + first * depth, count, depth)
               .cast<double>();
    sums.noalias() = left * right;
    Eigen::Map<Matrix>(product + first * columns, count, columns) =
        sums.cast<float>();
  }
}

}  // namespace graft::kernels
