#include "graft/runtime/ir/builder.h"

#include "graft/runtime/ir/tensor_pool.h"

namespace graft {

Builder::~Builder() { delete tensors_; }

Attr Builder::IntAttr(TypeKind kind, int64_t value) const {
  if (!IsInteger(kind) || value < MinValue(kind) || value > MaxValue(kind)) {
    return {};
  }
  return Attr::Int(GetType(kind), value);
}

Attr Builder::SizesAttr(Span<int32_t> sizes) const {
  return Dense::Array(GetType(TypeKind::kI32),
                      {reinterpret_cast<const char*>(sizes.data()),
                       sizes.size() * sizeof(int32_t)});
}

TensorPool& Builder::tensors() {
  if (tensors_ == nullptr) tensors_ = new TensorPool;
  return *tensors_;
}

void Builder::ClearPool() { tensors_->Clear(); }

}  // namespace graft
