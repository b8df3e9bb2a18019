#include "graft/runtime/ir/ints.h"

#include <algorithm>

namespace graft {

void Ints::Reserve(int capacity) {
  auto* grown = new int64_t[capacity];
  std::copy_n(data_, size_, grown);
  Release();
  data_ = grown;
  capacity_ = capacity;
}

void Ints::CopyFrom(const Ints& other) {
  inline_[0] = other.inline_[0];  // The symbol, if the list is unknown.
  Assign(other.data_, other.size_);
  known_ = other.known_;
  conflict_ = other.conflict_;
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
