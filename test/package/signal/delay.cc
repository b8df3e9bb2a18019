#include "signal/delay.h"

#include <algorithm>

#include "graft/runtime/tensor/kernels/copy.h"

namespace signals {

graft::Dense Delay(graft::Builder& builder, graft::Dense x, int64_t samples) {
  namespace kernels = graft::kernels;
  const graft::Ints shape = kernels::Dims(x);
  const kernels::Result result = kernels::StartFrom(
      builder, kernels::ZeroOf(builder, kernels::ElementOf(x)), shape);
  if (!result) return {};

  graft::Ints kept = shape;
  kept[shape.size() - 1] = std::max<int64_t>(shape.back() - samples, 0);
  const kernels::View from = kernels::View::RowMajor(shape);
  kernels::View to = from;
  to.offset = samples;
  kernels::CopyBox(kept, result, to, x, from);
  return result.tensor();
}

}  // namespace signals
