// Remembers what pieces of text were parsed to. A graph repeats a few op names,
// types and attribute dictionaries many times, and each is parsed once.
#ifndef GRAFT_ENGINE_TEXT_TEXT_CACHE_H_
#define GRAFT_ENGINE_TEXT_TEXT_CACHE_H_

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <utility>
#include <vector>

#include "graft/engine/text/scanner.h"
#include "graft/runtime/ir/arena.h"

namespace graft::text {

// Each piece must end in its own closing bracket or quote, so that text which
// starts with a piece means the same. Where a piece ends is not known before it
// is parsed, so its key is a hash up to the first `kCloser`; of the pieces that
// share a key, the latest is kept.
template <class T, char kCloser>
class TextCache {
 public:
  // Passes over the piece at `at` if it is known. Null otherwise.
  T Take(const Scanner& in, const char*& at) {
    const Entry& entry = Find(KeyAt(at));
    return in.TakeText(at, {entry.text, entry.size}) ? entry.value : T();
  }
  T Accept(Scanner& in) {
    const char* at = in.position();
    const T value = Take(in, at);
    in.Skip(at - in.position());
    return value;
  }

  // `piece` lies in the scanner's source.
  void Insert(std::string_view piece, T value) {
    if (piece.size() > kMaxPiece) return;
    const uint32_t key = KeyAt(piece.data());
    Entry& entry = Find(key);
    if (entry.key == 0) ++size_;
    // A copy, as the source's pages are released behind the parser.
    entry = {key, static_cast<uint32_t>(piece.size()),
             pieces_.Copy(piece).data(), value};
    if (4 * size_ > 3 * entries_.size()) Grow();
  }

 private:
  static constexpr size_t kMaxPiece = 512;

  struct Entry {
    uint32_t key = 0;  // Odd, unless the entry is empty.
    uint32_t size = 0;
    const char* text = "";
    T value = {};
  };

  // Looks for the closer and hashes in one pass, eight bytes at a time.
  static uint32_t KeyAt(const char* text) {
    static_assert(std::endian::native == std::endian::little);
    constexpr uint64_t kOnes = 0x0101010101010101;
    uint64_t hash = 0;
    for (size_t i = 0; i < Source::kPadding; i += sizeof(uint64_t)) {
      uint64_t word;
      std::memcpy(&word, text + i, sizeof word);
      const uint64_t others = word ^ (kOnes * kCloser);
      const uint64_t closers = (others - kOnes) & ~others & (kOnes << 7);
      word &= closers ^ (closers - 1);
      hash = (std::rotl(hash, 29) ^ word) * 0x9e3779b97f4a7c15;
      if (closers != 0) break;
    }
    return static_cast<uint32_t>(hash >> 32) | 1;
  }

  // The entry with that key, or the empty one where it belongs.
  Entry& Find(uint32_t key) {
    size_t i = key >> shift_;
    while (entries_[i].key != key && entries_[i].key != 0) {
      i = (i + 1) & (UINT32_MAX >> shift_);
    }
    return entries_[i];
  }

  void Grow() {
    const std::vector<Entry> old =
        std::exchange(entries_, std::vector<Entry>(4 * entries_.size()));
    shift_ -= 2;
    for (const Entry& entry : old) {
      if (entry.key != 0) Find(entry.key) = entry;
    }
  }

  int shift_ = 32 - 7;  // A key's high bits are its place.
  std::vector<Entry> entries_ = std::vector<Entry>(size_t{1} << (32 - shift_));
  size_t size_ = 0;
  Arena pieces_;
};

}  // namespace graft::text

#endif  // GRAFT_ENGINE_TEXT_TEXT_CACHE_H_
