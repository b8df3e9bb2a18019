// Integers and lists of integers that may be partly unknown: sizes, shapes,
// axes and permutations.
#ifndef GRAFT_RUNTIME_IR_INTS_H_
#define GRAFT_RUNTIME_IR_INTS_H_

#include <cstdint>
#include <cstring>
#include <initializer_list>

#include "graft/runtime/ir/span.h"

namespace graft {

// The `?` of a shape. It is not known to equal anything, itself included.
inline constexpr int64_t kDynamic = INT64_MIN;

// The numbers just above kDynamic are symbols. Each stands for one unknown size
// of one value, and is known to equal only itself.
inline constexpr int64_t kLastSymbol = kDynamic + (int64_t{1} << 60);

// The symbol for the shape of what is not a tensor.
inline constexpr int64_t kNoShape = kDynamic + 1;

constexpr bool IsKnown(int64_t number) { return number > kLastSymbol; }

// Whether two numbers, known or not, are certain to be equal.
constexpr bool SurelyEqual(int64_t a, int64_t b) {
  return a == b && a != kDynamic;
}

// A list whose entries, or even whose length, may be unknown. It stands in for
// absl::InlinedVector, which generated matchers cannot afford to include.
class Ints {
 public:
  // A list of up to this length allocates nothing.
  static constexpr int kInline = 8;

  // The empty list, which is the shape of a scalar.
  Ints() = default;
  Ints(std::initializer_list<int64_t> list) : Ints(Span<int64_t>(list)) {}
  Ints(Span<int64_t> list);
  Ints(const Ints& other);
  Ints(Ints&& other) noexcept { MoveFrom(other); }
  Ints& operator=(const Ints& other);
  Ints& operator=(Ints&& other) noexcept {
    if (this == &other) return *this;
    Release();
    MoveFrom(other);
    return *this;
  }
  ~Ints() { Release(); }

  // A copy that needs no loop, because kInline entries can be read at `list`
  // however short it is.
  static Ints FromPadded(Span<int64_t> list) {
    Ints copy;
    copy.CopyPadded(list.data(), list.size());
    return copy;
  }
  static Ints Filled(int size, int64_t value) {
    Ints list;
    for (int64_t& entry : list.inline_) entry = value;
    list.size_ = size < kInline ? size : kInline;
    if (size > kInline) list.resize(size, value);
    return list;
  }
  // A list of unknown length. Two with the same symbol are known to be equal.
  static Ints Unknown(int64_t symbol = kDynamic) {
    Ints list;
    list.known_ = false;
    list.inline_[0] = symbol;
    return list;
  }
  // What a shape function returns for operands that do not fit. Guards treat it
  // as unknown; inference reports `reason`, which must be a literal.
  static Ints Conflict(const char* reason) {
    Ints list = Unknown();
    list.conflict_ = reason;
    return list;
  }

  // Whether the length is known. A list of unknown length iterates as empty.
  explicit operator bool() const { return known_; }
  const char* conflict() const { return conflict_; }
  int64_t symbol() const { return known_ ? kDynamic : inline_[0]; }
  // Whether the length and every entry are known.
  bool IsStatic() const {
    bool all = known_;
    for (int64_t entry : *this) all &= IsKnown(entry);
    return all;
  }

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  int64_t* begin() { return data_; }
  int64_t* end() { return data_ + size_; }
  const int64_t* begin() const { return data_; }
  const int64_t* end() const { return data_ + size_; }
  const int64_t* data() const { return data_; }
  int64_t& operator[](int64_t i) { return data_[i]; }
  int64_t operator[](int64_t i) const { return data_[i]; }
  int64_t& back() { return data_[size_ - 1]; }
  int64_t back() const { return data_[size_ - 1]; }

  void push_back(int64_t value) {
    if (size_ == capacity_) Reserve(2 * capacity_);
    data_[size_++] = value;
  }
  void resize(int size, int64_t value = 0);

  // Equality as data: `?` equals `?` here. Guards use the Eq function instead.
  friend bool operator==(const Ints& a, const Ints& b) {
    return a.known_ == b.known_ && Span<int64_t>(a) == Span<int64_t>(b);
  }

 private:
  void Reserve(int capacity);
  void Release() {
    if (data_ != inline_) delete[] data_;
  }
  // These three are for a list that has no entries yet.
  void CopyPadded(const int64_t* data, int size) {
    std::memcpy(inline_, data, sizeof inline_);
    size_ = size;
    if (size > kInline) CopyToHeap(data);
  }
  void CopyToHeap(const int64_t* data);
  void MoveFrom(Ints& other) {
    std::memcpy(inline_, other.inline_, sizeof inline_);
    data_ = other.data_ == other.inline_ ? inline_ : other.data_;
    size_ = other.size_;
    capacity_ = other.capacity_;
    known_ = other.known_;
    conflict_ = other.conflict_;
    other.data_ = other.inline_;
    other.size_ = 0;
    other.capacity_ = kInline;
  }

  int64_t* data_ = inline_;
  int size_ = 0;
  int capacity_ = kInline;
  const char* conflict_ = nullptr;
  bool known_ = true;
  int64_t inline_[kInline] = {};
};

// The product of the sizes, or kDynamic if one is unknown or it overflows.
int64_t Product(Span<int64_t> sizes);

}  // namespace graft

#endif  // GRAFT_RUNTIME_IR_INTS_H_
