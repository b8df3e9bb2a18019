#include "graft/runtime/kernels/tensor_pool.h"

namespace graft {

TensorPool::Tensor TensorPool::Allocate(Type type) {
  const int64_t size = type.num_elements() * ByteWidth(type.storage_kind());
  if (size > limit_ - used_) return {};
  used_ += size;
  Entry& entry = *entries_.emplace_back(std::make_unique<Entry>());
  entry.bytes = std::make_unique_for_overwrite<char[]>(size);
  entry.storage = {.kind = AttrKind::kDense,
                   .permanent = false,
                   .type = type,
                   .data = {entry.bytes.get(), static_cast<size_t>(size)}};
  return {Dense::From(Attr(&entry.storage)), entry.bytes.get()};
}

void TensorPool::Clear() {
  entries_.clear();
  used_ = 0;
}

}  // namespace graft
