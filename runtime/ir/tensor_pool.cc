#include "graft/runtime/ir/tensor_pool.h"

#include "graft/runtime/ir/element_tracer.h"

namespace graft {

// Every tensor that is not permanent is one of these.
struct TensorPool::Entry : AttrStorage, std::enable_shared_from_this<Entry> {
  ~Entry() {
    if (used != nullptr) *used -= size;
  }

  // Of a tensor with its own bytes.
  std::unique_ptr<char[]> bytes;
  int64_t size = 0;
  std::shared_ptr<int64_t> used;
  // Of a view.
  std::shared_ptr<const void> source;
};

TensorPool::Entry& TensorPool::Add(Type type, bool splat) {
  Entry& entry = *entries_.emplace_back(std::make_shared<Entry>());
  entry.kind = AttrKind::kDense;
  entry.splat = splat;
  entry.permanent = false;
  entry.type = type;
  return entry;
}

TensorPool::Tensor TensorPool::Allocate(Type type, bool splat) {
  splat &= type.num_elements() > 0;
  const int64_t size =
      (splat ? 1 : type.num_elements()) * ByteWidth(type.storage_kind());
  if (size > available()) return {};
  Entry& entry = Add(type, splat);
  entry.bytes = std::make_unique_for_overwrite<char[]>(size);
  entry.data = {entry.bytes.get(), static_cast<size_t>(size)};
  entry.size = size;
  entry.used = used_;
  *used_ += size;
  return {Dense::From(Attr(&entry)), entry.bytes.get()};
}

Dense TensorPool::View(Type type, Dense source) {
  if (type == source.type() && source.storage()->permanent) return source;
  const TracedTensor* traced = TracedTensor::From(source);
  if (traced != nullptr &&
      type.storage_kind() == source.type().storage_kind()) {
    return ElementTracer::Of(type.context())
        ->Trace(View(type, traced->drawn), traced->terms);
  }
  Entry& entry = Add(type, source.is_splat());
  entry.data = source.bytes();
  entry.source = Share(source);
  // Views refer to the owner of the bytes, so that they form no chains.
  const auto* viewed = static_cast<const Entry*>(entry.source.get());
  if (viewed != nullptr && viewed->bytes == nullptr)
    entry.source = viewed->source;
  return Dense::From(Attr(&entry));
}

std::shared_ptr<const void> TensorPool::Share(Dense tensor) {
  if (!tensor || tensor.storage()->permanent) return nullptr;
  return static_cast<const Entry*>(tensor.storage())->shared_from_this();
}

}  // namespace graft
