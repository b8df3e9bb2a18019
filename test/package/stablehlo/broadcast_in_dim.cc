#include "stablehlo/broadcast_in_dim.h"

#include <algorithm>
#include <cstring>

#include "graft/runtime/kernels/elements.h"

namespace stablehlo {

using graft::Ints;
namespace kernels = graft::kernels;

Ints BroadcastInDimShape(const Ints& operand, const Ints& axes,
                         const Ints& result) {
  if (axes.size() != operand.size()) {
    return Ints::Conflict("each axis of the operand needs one dimension");
  }
  for (int i = 0; i < axes.size(); ++i) {
    if (axes[i] < 0 || axes[i] >= result.size() ||
        std::ranges::count(axes, axes[i]) != 1) {
      return Ints::Conflict("a dimension is out of range, or repeated");
    }
    const int64_t from = operand[i];
    const int64_t to = result[axes[i]];
    if (graft::IsKnown(from) && graft::IsKnown(to) && from != 1 && from != to) {
      return Ints::Conflict("a size is neither 1 nor that of the result");
    }
  }
  return result;
}

graft::Dense BroadcastInDim(graft::Builder& builder, graft::Dense x,
                            const Ints& axes, const Ints& shape) {
  const Ints sizes = kernels::Dims(x);
  const kernels::Result result(builder, BroadcastInDimShape(sizes, axes, shape),
                               kernels::ElementOf(x));
  if (!result) return {};

  const Ints strides = kernels::View::RowMajor(sizes).strides;
  kernels::View from = {.strides = Ints::Filled(shape.size(), 0)};
  for (int i = 0; i < sizes.size(); ++i) {
    if (sizes[i] != 1) from.strides[axes[i]] = strides[i];
  }
  const kernels::Reader reader(x);
  int64_t next = 0;
  for (kernels::StridedLoop row(shape, {from}); row.Next();) {
    for (int64_t i = 0; i < row.size(); ++i) {
      std::memcpy(result.address(next++), reader.address(row.At(0, i)),
                  result.width());
    }
  }
  return result.tensor();
}

}  // namespace stablehlo
