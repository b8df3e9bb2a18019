// A bump allocator. Everything in it is freed at once, and no destructor runs.
#ifndef GRAFT_RUNTIME_IR_ARENA_H_
#define GRAFT_RUNTIME_IR_ARENA_H_

#include <cstddef>
#include <new>
#include <string_view>

#include "graft/runtime/ir/span.h"

namespace graft {

class Arena {
 public:
  // This many bytes may be read past any allocation, so that a short one can be
  // copied as a block of fixed size.
  static constexpr size_t kReadAhead = 64;

  Arena() = default;
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena() { Clear(); }

  void Clear();
  // Likewise, but a small arena keeps its memory.
  void Rewind();

  // Uninitialized, and aligned to 8 bytes.
  void* Allocate(size_t bytes) {
    bytes = (bytes + 7) & ~size_t{7};
    if (bytes > static_cast<size_t>(end_ - next_)) return AllocateSlow(bytes);
    char* result = next_;
    next_ += bytes;
    return result;
  }

  template <class T>
  T* New(const T& value = T()) {
    return new (Allocate(sizeof(T))) T(value);
  }

  template <class T>
  T* NewArray(size_t size) {
    T* array = static_cast<T*>(Allocate(size * sizeof(T)));
    for (size_t i = 0; i < size; ++i) new (array + i) T();
    return array;
  }

  template <class T>
  Span<T> Copy(Span<T> items) {
    T* array = static_cast<T*>(Allocate(items.size() * sizeof(T)));
    for (int i = 0; i < items.size(); ++i) new (array + i) T(items[i]);
    return {array, items.size()};
  }

  std::string_view Copy(std::string_view text);

  size_t bytes_reserved() const { return bytes_reserved_; }

 private:
  struct Slab {
    Slab* previous;
  };

  void* AllocateSlow(size_t bytes);
  char* AddSlab(void* memory, size_t bytes);
  void AddPages(char* page);

  char* next_ = nullptr;
  char* end_ = nullptr;  // Of the pages that the slab has so far.
  char* slab_end_ = nullptr;
  Slab* last_ = nullptr;
  size_t bytes_reserved_ = 0;
  // Until it has so many bytes, it takes no huge pages.
  size_t huge_from_ = size_t{4} << 20;
};

}  // namespace graft

#endif  // GRAFT_RUNTIME_IR_ARENA_H_
