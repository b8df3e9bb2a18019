// Combines a box of elements into totals, for the kernels that sum or compare.
#ifndef GRAFT_RUNTIME_TENSOR_KERNELS_ACCUMULATE_H_
#define GRAFT_RUNTIME_TENSOR_KERNELS_ACCUMULATE_H_

#include "graft/runtime/kernels/elements.h"
#include "graft/runtime/tensor/kernels/operations.h"

namespace graft::kernels {

// totals[to] = op(totals[to], x[from]), for each point of the box in order. `x`
// may be the totals themselves.
inline void Accumulate(BinaryOp op, const Ints& box, const Result& totals,
                       const View& to, Dense x, const View& from) {
  const TermReader old(totals.tensor());
  const TermReader input(x);
  for (StridedLoop row(box, {to, from}); row.Next();) {
    for (int64_t i = 0; i < row.size(); ++i) {
      totals.Set(row.At(0, i),
                 Compute(op, old[row.At(0, i)], input[row.At(1, i)]));
    }
  }
}

}  // namespace graft::kernels

#endif  // GRAFT_RUNTIME_TENSOR_KERNELS_ACCUMULATE_H_
