#include "graft/runtime/ir/arena.h"

#include <sys/mman.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstdlib>

namespace graft {
namespace {

constexpr size_t kFirstSlab = size_t{8} << 10;
constexpr size_t kLastSmallSlab = size_t{32} << 10;
// Larger slabs are multiples of this, and get their pages a step at a time.
constexpr size_t kHugePage = size_t{2} << 20;
// Asking for so many small pages at once takes half as long as their faults.
constexpr size_t kSmallStep = size_t{64} << 10;

// A huge page is mostly several times cheaper than its small ones. But where a
// virtual machine has given its free memory back to the host, it is several
// times dearer, which only a clock can tell.
bool TakeHugePageQuickly(char* page) {
  using Clock = std::chrono::steady_clock;
  madvise(page, kHugePage, MADV_HUGEPAGE);
  const Clock::time_point start = Clock::now();
  *static_cast<volatile char*>(page) = 0;
  return Clock::now() - start < std::chrono::milliseconds(1);
}

}  // namespace

void Arena::Clear() {
  next_ = end_ = slab_end_ = nullptr;
  bytes_reserved_ = 0;
  while (last_ != nullptr) {
    Slab* slab = last_;
    last_ = slab->previous;
    std::free(slab);
  }
}

void Arena::Rewind() {
  if (bytes_reserved_ != kFirstSlab || next_ == nullptr) return Clear();
  next_ = reinterpret_cast<char*>(last_ + 1);
}

std::string_view Arena::Copy(std::string_view text) {
  auto* copy = static_cast<char*>(Allocate(text.size()));
  std::copy(text.begin(), text.end(), copy);
  return {copy, text.size()};
}

char* Arena::AddSlab(void* memory, size_t bytes) {
  last_ = new (memory) Slab{last_};
  bytes_reserved_ += bytes;
  return reinterpret_cast<char*>(last_ + 1);
}

// `page` is where the pages that the slab has so far end.
void Arena::AddPages(char* page) {
  size_t step = kSmallStep;
  if (reinterpret_cast<uintptr_t>(page) % kHugePage == 0 &&
      bytes_reserved_ > huge_from_) {
    step = kHugePage;
    if (!TakeHugePageQuickly(page)) huge_from_ = 4 * bytes_reserved_;
  } else {
    madvise(page, step, MADV_POPULATE_WRITE);
  }
  end_ = page + step - kReadAhead;
}

void* Arena::AllocateSlow(size_t bytes) {
  const auto checked = [](void* memory) {
    if (memory == nullptr) throw std::bad_alloc();
    return static_cast<char*>(memory);
  };
  size_t size = std::max(kFirstSlab, bytes_reserved_);
  if (size > kLastSmallSlab) {
    size = kHugePage * (1 + std::min<size_t>(size / (8 * kHugePage), 7));
  }
  if (bytes > static_cast<size_t>(slab_end_ - next_)) {
    // A large request gets a slab of its own, so the current one is not wasted.
    if (bytes > size / 4) {
      size = sizeof(Slab) + bytes + kReadAhead;
      return AddSlab(checked(std::malloc(size)), size);
    }
    const bool is_large = size >= kHugePage;
    char* slab = checked(is_large ? std::aligned_alloc(kHugePage, size)
                                  : std::malloc(size));
    end_ = slab_end_ = slab + size - kReadAhead;
    if (is_large) AddPages(slab);
    next_ = AddSlab(slab, size);
  }
  while (bytes > static_cast<size_t>(end_ - next_)) AddPages(end_ + kReadAhead);
  return Allocate(bytes);
}

}  // namespace graft
