// Reads the fields of a FlatBuffer's table by their slots. It checks nothing:
// see verify.h.
#ifndef GRAFT_ENGINE_TFLITE_FLAT_TABLE_H_
#define GRAFT_ENGINE_TFLITE_FLAT_TABLE_H_

#include <cstdint>
#include <string_view>

#include "flatbuffers/flatbuffers.h"
#include "graft/engine/tflite/encoding.h"

namespace graft::tflite {

// Where the offset at `at` leads.
inline const uint8_t* Follow(const uint8_t* at) {
  return at + flatbuffers::ReadScalar<flatbuffers::uoffset_t>(at);
}

// The bytes of the vector that the offset at `at` leads to.
inline std::string_view ElementsAt(const uint8_t* at, size_t width) {
  using flatbuffers::uoffset_t;
  return {reinterpret_cast<const char*>(Follow(at)) + sizeof(uoffset_t),
          flatbuffers::ReadScalar<uoffset_t>(Follow(at)) * width};
}

// A number's bits, widened with zeros or with its sign.
inline int64_t ScalarAt(const uint8_t* at, TypeKind kind) {
  using flatbuffers::ReadScalar;
  const bool has_sign = IsInteger(kind) && !IsUnsigned(kind);
  switch (BitWidth(kind)) {
    case 1:
      return *at != 0 ? 1 : 0;
    case 8:
      return has_sign ? int64_t{ReadScalar<int8_t>(at)} : *at;
    case 16:
      return has_sign ? int64_t{ReadScalar<int16_t>(at)}
                      : ReadScalar<uint16_t>(at);
    case 32:
      return has_sign ? int64_t{ReadScalar<int32_t>(at)}
                      : ReadScalar<uint32_t>(at);
    default:
      return flatbuffers::ReadScalar<int64_t>(at);
  }
}

class FlatTable {
 public:
  FlatTable(const Encoding& encoding, const Layout& layout, const uint8_t* at)
      : encoding_(encoding),
        fields_(encoding[layout.fields]),
        at_(at),
        vtable_(reinterpret_cast<const flatbuffers::voffset_t*>(
            at - flatbuffers::ReadScalar<flatbuffers::soffset_t>(at))) {}

  Span<Field> fields() const { return fields_; }
  std::string_view vtable() const {
    return {reinterpret_cast<const char*>(vtable_), vtable_[0]};
  }
  // Those past these are absent. It may be more than the layout has fields.
  int num_slots() const { return vtable_[0] / 2 - kHead; }
  // Null for a field that is absent.
  const uint8_t* At(int slot) const {
    const bool is_there = slot < num_slots() && vtable_[kHead + slot] != 0;
    return is_there ? at_ + vtable_[kHead + slot] : nullptr;
  }
  int64_t Number(int slot) const {
    const uint8_t* at = At(slot);
    return at != nullptr ? ScalarAt(at, fields_[slot].scalar)
                         : fields_[slot].default_value;
  }
  // Of a table or a union. Null for no member, and for one that is not known.
  const Layout* LayoutAt(int slot) const {
    int layout = fields_[slot].layout;
    if (fields_[slot].form == Field::Form::kUnion) {
      const Span<EnumCase> cases = encoding_[fields_[slot].cases];
      const int64_t member = Number(slot - 1);
      layout = member < cases.size() ? cases[member].layout : kNoEntry;
    }
    return layout != kNoEntry ? &encoding_.layouts[layout] : nullptr;
  }

 private:
  // A vtable starts with its own size and its table's.
  static constexpr int kHead = 2;

  const Encoding& encoding_;
  Span<Field> fields_;
  const uint8_t* at_;
  const flatbuffers::voffset_t* vtable_;
};

}  // namespace graft::tflite

#endif  // GRAFT_ENGINE_TFLITE_FLAT_TABLE_H_
