#include "graft/runtime/tensor/kernels/strided_loop.h"

namespace graft::kernels {

View View::RowMajor(const Ints& shape) {
  View view = {.strides = shape};
  // The other sizes of an empty tensor may be too large to multiply.
  int64_t stride = Product(shape) == 0 ? 0 : 1;
  for (int axis = shape.size() - 1; axis >= 0; --axis) {
    view.strides[axis] = stride;
    stride *= shape[axis];
  }
  return view;
}

View View::Broadcast(const Ints& shape, int rank) {
  const View own = RowMajor(shape);
  View view = {.strides = Ints::Filled(rank - shape.size(), 0)};
  for (int axis = 0; axis < shape.size(); ++axis) {
    view.strides.push_back(shape[axis] == 1 ? 0 : own.strides[axis]);
  }
  return view;
}

View View::Sliced(const Ints& starts, const Ints& steps) const {
  View view = *this;
  for (int axis = 0; axis < starts.size(); ++axis) {
    view.offset += starts[axis] * strides[axis];
    if (!steps.empty()) view.strides[axis] *= steps[axis];
  }
  return view;
}

StridedLoop::StridedLoop(const Ints& shape, Span<View> views)
    : num_views_(views.size()) {
  if (Product(shape) == 0) return;
  // Axes merge where every view passes from one to the next without a jump.
  for (int axis = shape.size() - 1; axis >= 0; --axis) {
    if (shape[axis] == 1) continue;
    bool merges = !sizes_.empty();
    for (int v = 0; merges && v < num_views_; ++v) {
      merges = views[v].strides[axis] == strides_[v].back() * sizes_.back();
    }
    if (merges) {
      sizes_.back() *= shape[axis];
      continue;
    }
    sizes_.push_back(shape[axis]);
    for (int v = 0; v < num_views_; ++v)
      strides_[v].push_back(views[v].strides[axis]);
  }
  if (!sizes_.empty()) row_size_ = sizes_[0];
  rows_left_ = Product(shape) / row_size_;
  for (int v = 0; v < num_views_; ++v) {
    offsets_[v] = views[v].offset;
    steps_[v] = sizes_.empty() ? 0 : strides_[v][0];
  }
}

bool StridedLoop::Next() {
  if (rows_left_-- <= 0) return false;
  if (position_.empty()) {
    position_.resize(sizes_.size() + 1);
    return true;
  }
  for (int axis = 1;; ++axis) {
    const bool wraps = ++position_[axis] == sizes_[axis];
    const int64_t move = wraps ? 1 - sizes_[axis] : 1;
    for (int v = 0; v < num_views_; ++v)
      offsets_[v] += move * strides_[v][axis];
    if (!wraps) return true;
    position_[axis] = 0;
  }
}

}  // namespace graft::kernels
