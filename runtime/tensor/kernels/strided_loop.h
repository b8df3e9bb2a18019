// The one loop of the kernels: it walks a box, and follows its place in several
// tensors, each of which may be broadcast, sliced or permuted.
#ifndef GRAFT_RUNTIME_TENSOR_KERNELS_STRIDED_LOOP_H_
#define GRAFT_RUNTIME_TENSOR_KERNELS_STRIDED_LOOP_H_

#include <cstdint>

#include "graft/runtime/ir/ints.h"

namespace graft::kernels {

// Where the points of a box lie among a tensor's elements.
struct View {
  int64_t offset = 0;
  Ints strides = {};

  // The elements of a tensor of this shape, in order.
  static View RowMajor(const Ints& shape);
  // Those of a tensor of this shape, broadcast to a box of that rank.
  static View Broadcast(const Ints& shape, int rank);
  // The box that starts at `starts` and moves by `steps`, or by 1 without them.
  View Sliced(const Ints& starts, const Ints& steps = {}) const;
};

// Visits the box in row-major order, in rows that are as long as they can be:
//
//   for (StridedLoop row(shape, {to, from}); row.Next();) {
//     for (int64_t i = 0; i < row.size(); ++i) y[row.At(0, i)] = x[row.At(1,
//     i)];
//   }
class StridedLoop {
 public:
  static constexpr int kMaxViews = 4;

  StridedLoop(const Ints& shape, Span<View> views);

  bool Next();
  int64_t size() const { return row_size_; }
  int64_t step(int view) const { return steps_[view]; }
  int64_t At(int view, int64_t i = 0) const {
    return offsets_[view] + i * steps_[view];
  }

 private:
  int num_views_;
  int64_t rows_left_ = 0;
  int64_t row_size_ = 1;
  int64_t offsets_[kMaxViews] = {};
  int64_t steps_[kMaxViews] = {};
  // Of the merged axes, innermost first. The first is the row.
  Ints sizes_;
  Ints strides_[kMaxViews];
  Ints position_;  // Empty before the first row.
};

}  // namespace graft::kernels

#endif  // GRAFT_RUNTIME_TENSOR_KERNELS_STRIDED_LOOP_H_
