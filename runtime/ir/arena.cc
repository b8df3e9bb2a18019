#include "graft/runtime/ir/arena.h"

#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>

namespace graft {
namespace {

constexpr size_t kFirstSlab = size_t{8} << 10;
constexpr size_t kLastSmallSlab = size_t{64} << 10;
// Past the small slabs, page faults cost more than zeroing a huge page does.
constexpr size_t kHugePage = size_t{2} << 20;

}  // namespace

void Arena::Clear() {
  next_ = end_ = nullptr;
  bytes_reserved_ = 0;
  while (last_ != nullptr) {
    Slab* slab = last_;
    last_ = slab->previous;
    std::free(slab);
  }
}

std::string_view Arena::Copy(std::string_view text) {
  auto* copy = static_cast<char*>(Allocate(text.size()));
  std::copy(text.begin(), text.end(), copy);
  return {copy, text.size()};
}

char* Arena::AddSlab(size_t bytes) {
  const bool huge = bytes % kHugePage == 0;
  void* memory =
      huge ? std::aligned_alloc(kHugePage, bytes) : std::malloc(bytes);
  if (memory == nullptr) throw std::bad_alloc();
  if (huge) madvise(memory, bytes, MADV_HUGEPAGE);
  last_ = new (memory) Slab{last_};
  bytes_reserved_ += bytes;
  return reinterpret_cast<char*>(last_ + 1);
}

void* Arena::AllocateSlow(size_t bytes) {
  size_t size = std::max(kFirstSlab, bytes_reserved_);
  if (size > kLastSmallSlab) {
    size = kHugePage * (1 + std::min<size_t>(size / (8 * kHugePage), 7));
  }
  // A large request gets a slab of its own, so the current one is not wasted.
  if (bytes > size / 4) return AddSlab(sizeof(Slab) + bytes + kReadAhead);
  char* start = AddSlab(size);
  next_ = start + bytes;
  end_ = start + (size - sizeof(Slab) - kReadAhead);
  return start;
}

}  // namespace graft
