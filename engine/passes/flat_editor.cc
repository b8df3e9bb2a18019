#include "graft/engine/passes/flat_editor.h"

#include <algorithm>

namespace graft {
namespace {

constexpr int64_t kOffsetSize = sizeof(flatbuffers::uoffset_t);
constexpr int64_t kSlotSize = sizeof(flatbuffers::voffset_t);
// A list of slots starts with its own size and its table's.
constexpr int64_t kHeaderSlots = 2;

}  // namespace

FlatEditor::FlatEditor(std::string_view bytes)
    : identifier_(bytes.substr(std::min<size_t>(bytes.size(), kOffsetSize),
                               flatbuffers::kFileIdentifierLength)),
      is_sound_(identifier_.size() == flatbuffers::kFileIdentifierLength &&
                identifier_.find('\0') == std::string::npos) {
  builder_.PreAlign(bytes.size(), sizeof(uint64_t));
  builder_.PushBytes(reinterpret_cast<const uint8_t*>(bytes.data()),
                     bytes.size());
  size_ = builder_.GetSize();
}

uint8_t* FlatEditor::BytesAt(int64_t at, int64_t size) {
  if (at == 0) return nullptr;
  if (at < size || at > size_) {
    is_sound_ = false;
    return nullptr;
  }
  return builder_.GetCurrentBufferPointer() + (builder_.GetSize() - at);
}

FlatEditor::Ref FlatEditor::Follow(int64_t field) {
  if (field == 0) return 0;
  const int64_t target = field - Load<flatbuffers::uoffset_t>(field);
  if (target > 0 && target < field && target <= size_) return target;
  is_sound_ = false;
  return 0;
}

int FlatEditor::NumSlots(Ref table) {
  const int64_t slots = table + int64_t{Load<flatbuffers::soffset_t>(table)};
  return static_cast<int>(Load<flatbuffers::voffset_t>(slots) / kSlotSize -
                          kHeaderSlots);
}

int64_t FlatEditor::FieldOf(Ref table, int slot) {
  if (slot >= NumSlots(table)) return 0;
  const int64_t slots = table + int64_t{Load<flatbuffers::soffset_t>(table)};
  const int64_t offset =
      Load<flatbuffers::voffset_t>(slots - (kHeaderSlots + slot) * kSlotSize);
  return offset == 0 ? 0 : table - offset;
}

std::vector<FlatEditor::Ref> FlatEditor::Children(Ref table, int num_slots) {
  std::vector<Ref> children(num_slots);
  for (int slot = 0; slot < NumSlots(table); ++slot) {
    if (slot < num_slots) {
      children[slot] = Child(table, slot);
    } else if (FieldOf(table, slot) != 0) {
      is_sound_ = false;
    }
  }
  return children;
}

std::vector<FlatEditor::Ref> FlatEditor::Elements(Ref list) {
  const int64_t size = Load<flatbuffers::uoffset_t>(list);
  if (BytesAt(list, (size + 1) * kOffsetSize) == nullptr) return {};
  std::vector<Ref> elements;
  for (int64_t i = 1; i <= size; ++i) {
    elements.push_back(Follow(list - i * kOffsetSize));
  }
  return is_sound_ ? elements : std::vector<Ref>();
}

std::string FlatEditor::String(Ref string) {
  const int64_t size = Load<flatbuffers::uoffset_t>(string);
  const uint8_t* bytes = BytesAt(string, kOffsetSize + size);
  if (bytes == nullptr) return "";
  return {bytes + kOffsetSize, bytes + kOffsetSize + size};
}

FlatEditor::Ref FlatEditor::AddTable(Span<Ref> children) {
  const flatbuffers::uoffset_t start = builder_.StartTable();
  for (int slot = 0; slot < children.size(); ++slot) {
    builder_.AddOffset(flatbuffers::FieldIndexToOffset(slot),
                       flatbuffers::Offset<void>(children[slot]));
  }
  return builder_.EndTable(start);
}

FlatEditor::Ref FlatEditor::AddList(Span<Ref> elements) {
  const std::vector<flatbuffers::Offset<void>> offsets(elements.begin(),
                                                       elements.end());
  return builder_.CreateVector(offsets).o;
}

FlatEditor::Ref FlatEditor::AddString(const std::string& text) {
  return builder_.CreateString(text).o;
}

std::optional<std::string> FlatEditor::Finish(Ref root) {
  if (!is_sound_) return {};
  builder_.Finish(flatbuffers::Offset<void>(root), identifier_.c_str());
  return std::string(builder_.GetBufferPointer(),
                     builder_.GetBufferPointer() + builder_.GetSize());
}

}  // namespace graft
