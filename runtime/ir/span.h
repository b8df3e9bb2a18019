// A read-only view of a short array. Unlike std::span it takes a braced list,
// and unlike absl::Span it costs generated matchers no compile time.
#ifndef GRAFT_RUNTIME_IR_SPAN_H_
#define GRAFT_RUNTIME_IR_SPAN_H_

#include <initializer_list>

namespace graft {

template <class T>
class Span {
 public:
  constexpr Span() = default;
  constexpr Span(const T* data, int size) : data_(data), size_(size) {}
  // Valid until the end of the full expression, so for arguments only.
  constexpr Span(std::initializer_list<T> list)
      : Span(list.begin(), static_cast<int>(list.size())) {}
  template <int N>
  constexpr Span(const T (&array)[N]) : Span(array, N) {}
  template <class Container>
    requires requires(const Container& c, const T* p) { p = c.data(); }
  constexpr Span(const Container& container)
      : Span(container.data(), static_cast<int>(container.size())) {}

  constexpr const T* data() const { return data_; }
  constexpr int size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr const T* begin() const { return data_; }
  constexpr const T* end() const { return data_ + size_; }
  constexpr const T& operator[](long i) const { return data_[i]; }
  constexpr const T& back() const { return data_[size_ - 1]; }
  constexpr Span subspan(int start, int size) const {
    return {data_ + start, size};
  }

  friend constexpr bool operator==(Span a, Span b) {
    if (a.size_ != b.size_) return false;
    for (int i = 0; i < a.size_; ++i) {
      if (!(a[i] == b[i])) return false;
    }
    return true;
  }

 private:
  const T* data_ = nullptr;
  int size_ = 0;
};

}  // namespace graft

#endif  // GRAFT_RUNTIME_IR_SPAN_H_
