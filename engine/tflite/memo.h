// Remembers what was worked out for one tensor or operator, for those like it.
#ifndef GRAFT_ENGINE_TFLITE_MEMO_H_
#define GRAFT_ENGINE_TFLITE_MEMO_H_

#include <cstdint>
#include <cstring>
#include <string_view>
#include <utility>

#include "absl/container/inlined_vector.h"
#include "absl/container/node_hash_map.h"
#include "graft/runtime/ir/hashing.h"

namespace graft::tflite {

// All that a result depends on, as numbers and addresses.
class MemoKey {
 public:
  template <class... Parts>
  explicit MemoKey(Parts... parts) {
    (Add(parts), ...);
  }

  void Add(uint64_t word) {
    words_.push_back(word);
    hash_ = MixIn(hash_, word);
  }
  void Add(const void* address) { Add(reinterpret_cast<uintptr_t>(address)); }
  void Add(std::string_view bytes) {
    Add(bytes.size());
    uint64_t word = 0;
    for (; bytes.size() >= sizeof word; bytes.remove_prefix(sizeof word)) {
      std::memcpy(&word, bytes.data(), sizeof word);
      Add(word);
    }
    word = 0;
    for (const unsigned char byte : bytes) word = word << 8 | byte;
    Add(word);
  }

  friend bool operator==(const MemoKey& a, const MemoKey& b) {
    return a.words_.size() == b.words_.size() &&
           std::memcmp(a.words_.data(), b.words_.data(),
                       a.words_.size() * sizeof(uint64_t)) == 0;
  }
  template <class State>
  friend State AbslHashValue(State state, const MemoKey& key) {
    return State::combine(std::move(state), key.hash_);
  }

 private:
  uint64_t hash_ = 0;
  absl::InlinedVector<uint64_t, 16> words_;
};

template <class T>
class Memo {
 public:
  // Calls `make` if the key is new. The result lives as long as the memo.
  template <class Make>
  const T& Get(const MemoKey& key, const Make& make) {
    const auto found = results_.find(key);
    if (found != results_.end()) return found->second;
    return results_.emplace(key, make()).first->second;
  }

 private:
  absl::node_hash_map<MemoKey, T> results_;
};

}  // namespace graft::tflite

#endif  // GRAFT_ENGINE_TFLITE_MEMO_H_
