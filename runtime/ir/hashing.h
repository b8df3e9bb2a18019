// Hashes for the tables that intern types, attributes and ops.

#ifndef GRAFT_RUNTIME_IR_HASHING_H_
#define GRAFT_RUNTIME_IR_HASHING_H_

#include <cstdint>
#include <string_view>

#include "absl/hash/hash.h"
#include "absl/strings/string_view.h"

namespace graft {

// Abseil has a faster hash for its own string_view than for the standard one.
inline uint64_t HashBytes(std::string_view bytes) {
  return absl::HashOf(absl::string_view(bytes.data(), bytes.size()));
}

struct TextHash {
  size_t operator()(std::string_view text) const { return HashBytes(text); }
};

// One cheap step over a sequence of words. absl::HashOf must finish the result.
constexpr uint64_t MixIn(uint64_t hash, uint64_t word) {
  return (hash + 1) * 0x9e3779b97f4a7c15 + word;
}

}  // namespace graft

#endif  // GRAFT_RUNTIME_IR_HASHING_H_
