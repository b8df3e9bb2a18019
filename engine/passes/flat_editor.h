// Changes a few tables of a FlatBuffer whose whole schema is not known. The old
// bytes stay, and new tables in front of them lead to the parts that are kept.

#ifndef GRAFT_ENGINE_PASSES_FLAT_EDITOR_H_
#define GRAFT_ENGINE_PASSES_FLAT_EDITOR_H_

#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "flatbuffers/flatbuffers.h"
#include "graft/runtime/ir/span.h"

namespace graft {

class FlatEditor {
 public:
  // A table, a list or a string, by its distance from the end. 0 is none, which
  // reads as empty. So does whatever is out of bounds, and then Finish fails.
  using Ref = uint32_t;

  explicit FlatEditor(std::string_view bytes);

  // These read the old parts.
  Ref root() { return Follow(size_); }
  Ref Child(Ref table, int slot) { return Follow(FieldOf(table, slot)); }
  // Of a table that has no scalars. Finish fails if it has more slots.
  std::vector<Ref> Children(Ref table, int num_slots);
  std::vector<Ref> Elements(Ref list);
  std::string String(Ref string);
  template <class T>
  T Scalar(Ref table, int slot) {
    return Load<T>(FieldOf(table, slot));
  }
  // Changes a field in place, if the table has it.
  template <class T>
  void SetScalar(Ref table, int slot, T value) {
    if (uint8_t* bytes = BytesAt(FieldOf(table, slot), sizeof value)) {
      std::memcpy(bytes, &value, sizeof value);
    }
  }

  Ref AddTable(Span<Ref> children);
  Ref AddList(Span<Ref> elements);
  Ref AddString(const std::string& text);
  std::optional<std::string> Finish(Ref root);

 private:
  // Null for none, or out of bounds.
  uint8_t* BytesAt(int64_t at, int64_t size);
  template <class T>
  T Load(int64_t at) {
    T value = 0;
    if (const uint8_t* bytes = BytesAt(at, sizeof value)) {
      std::memcpy(&value, bytes, sizeof value);
    }
    return value;
  }
  Ref Follow(int64_t field);
  int NumSlots(Ref table);
  int64_t FieldOf(Ref table, int slot);

  flatbuffers::FlatBufferBuilder builder_;
  std::string identifier_;
  int64_t size_;
  bool is_sound_;
};

}  // namespace graft

#endif  // GRAFT_ENGINE_PASSES_FLAT_EDITOR_H_
