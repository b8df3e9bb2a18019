#include "graft/runtime/ir/ints.h"

#include <algorithm>

namespace graft {

Ints::Ints(Span<int64_t> list) : size_(list.size()) {
  if (size_ > kInline) {
    CopyToHeap(list.data());
  } else {
    std::ranges::copy(list, inline_);
  }
}

// The symbol of an unknown list is copied as its first entry.
Ints::Ints(const Ints& other)
    : conflict_(other.conflict_), known_(other.known_) {
  CopyPadded(other.data_, other.size_);
}

Ints& Ints::operator=(const Ints& other) {
  if (this != &other) *this = Ints(other);
  return *this;
}

void Ints::resize(int size, int64_t value) {
  if (size > capacity_) Reserve(size);
  for (int i = size_; i < size; ++i) data_[i] = value;
  size_ = size;
}

void Ints::Reserve(int capacity) {
  auto* grown = new int64_t[capacity];
  std::copy_n(data_, size_, grown);
  Release();
  data_ = grown;
  capacity_ = capacity;
}

void Ints::CopyToHeap(const int64_t* data) {
  data_ = new int64_t[size_];
  capacity_ = size_;
  std::copy_n(data, size_, data_);
}

int64_t Product(Span<int64_t> sizes) {
  int64_t product = 1;
  bool known = true;
  for (int64_t size : sizes) {
    if (size == 0) return 0;
    known &= IsKnown(size) && !__builtin_mul_overflow(product, size, &product);
  }
  return known ? product : kDynamic;
}

}  // namespace graft
