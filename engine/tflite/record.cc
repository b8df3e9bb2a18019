#include "graft/engine/tflite/record.h"

#include <algorithm>

#include "graft/runtime/ir/dense.h"

namespace graft::tflite {

int64_t IntOr(Attr number, int64_t absent) {
  return number.Is(AttrKind::kInt) ? number.int_value() : absent;
}

std::string_view StringOf(Attr text) {
  return text.Is(AttrKind::kString) ? text.string() : std::string_view();
}

Attr Get(Attr record, std::string_view name) {
  return record.Is(AttrKind::kDict) ? record.Find(name) : Attr();
}

int64_t GetInt(Attr record, std::string_view name, int64_t absent) {
  return IntOr(Get(record, name), absent);
}

std::string_view GetString(Attr record, std::string_view name) {
  return StringOf(Get(record, name));
}

Span<Attr> GetList(Attr record, std::string_view name) {
  return ElementsOf(Get(record, name));
}

Ints GetInts(Attr record, std::string_view name) {
  return IntsOf(Get(record, name));
}

Attr Integer(Context& context, int64_t value) {
  return Attr::Int(Type::Get(context, TypeKind::kI64), value);
}

Span<Attr> ElementsOf(Attr array) {
  return array.Is(AttrKind::kArray) ? array.elements() : Span<Attr>();
}

Ints IntsOf(Attr vector) {
  Ints values;
  if (vector.Is(AttrKind::kDenseArray) &&
      IsInteger(vector.type().element_kind())) {
    const Dense dense = Dense::From(vector);
    for (int64_t i = 0; i < dense.size(); ++i) values.push_back(dense.IntAt(i));
  }
  for (Attr element : ElementsOf(vector)) {
    if (element.Is(AttrKind::kInt)) values.push_back(element.int_value());
  }
  return values;
}

Attr Int32Vector(Context& context, Span<int64_t> values) {
  const std::vector<int32_t> narrow(values.begin(), values.end());
  return Dense::Array(Type::Get(context, TypeKind::kI32), RawBytes(narrow));
}

bool IsBytes(Attr attr) {
  return attr.Is(AttrKind::kString) || Dense::From(attr);
}

int64_t SizeInBytes(Attr bytes) {
  if (const Dense dense = Dense::From(bytes)) {
    return dense.size() * ByteWidth(dense.type().storage_kind());
  }
  return IsBytes(bytes) ? static_cast<int64_t>(bytes.string().size()) : 0;
}

std::string_view Contents(Attr bytes, std::string& scratch) {
  const int64_t size = SizeInBytes(bytes);
  if (size == 0) return {};
  const Dense dense = Dense::From(bytes);
  if (!dense) return bytes.string();
  if (!dense.is_splat()) return dense.bytes();
  if (size > kMaxSpelledSplatBytes) return {};
  scratch.clear();
  for (int64_t i = 0; i < dense.size(); ++i) scratch += dense.bytes();
  return scratch;
}

std::string_view StoredBytes(Attr bytes) {
  if (SizeInBytes(bytes) == 0) return {};
  const Dense dense = Dense::From(bytes);
  return dense ? dense.bytes() : bytes.string();
}

bool SameBytes(Attr a, Attr b) {
  if (a == b) return true;
  const int64_t size = SizeInBytes(a);
  if (size != SizeInBytes(b)) return false;
  std::string scratch_a;
  std::string scratch_b;
  const std::string_view x = Contents(a, scratch_a);
  const std::string_view y = Contents(b, scratch_b);
  return std::ssize(x) == size && (x.data() == y.data() || x == y);
}

Attr ReferToBytes(Context& context, std::string_view bytes) {
  const Type byte = Type::Get(context, TypeKind::kU8);
  return Dense::Refer(Type::Tensor({std::ssize(bytes)}, byte), bytes);
}

Attr Record::Get(std::string_view name) const {
  const auto entry = std::ranges::find(entries_, name, &Entry::name);
  return entry == entries_.end() ? Attr() : entry->value;
}

int64_t Record::GetInt(std::string_view name, int64_t absent) const {
  return IntOr(Get(name), absent);
}

std::string_view Record::GetString(std::string_view name) const {
  return StringOf(Get(name));
}

Attr Record::Take(std::string_view name) {
  const auto entry = std::ranges::find(entries_, name, &Entry::name);
  if (entry == entries_.end()) return {};
  const Attr value = entry->value;
  entries_.erase(entry);
  return value;
}

Record& Record::Set(std::string_view name, Attr value) {
  const auto entry = std::ranges::find(entries_, name, &Entry::name);
  if (entry == entries_.end()) {
    if (value) entries_.push_back({name, value});
  } else if (value) {
    entry->value = value;
  } else {
    entries_.erase(entry);
  }
  return *this;
}

Record& Record::SetInt(std::string_view name, int64_t value) {
  return Set(name, Integer(context_, value));
}

Record& Record::SetString(std::string_view name, std::string_view value) {
  return Set(name, Attr::String(context_, value));
}

Record& Record::SetInts(std::string_view name, Span<int64_t> values) {
  return Set(name, Int32Vector(context_, values));
}

Record& Record::SetList(std::string_view name, Span<Attr> elements) {
  return Set(name, Attr::Array(context_, elements));
}

Record& Record::Merge(Attr record) {
  if (!record.Is(AttrKind::kDict)) return *this;
  const bool is_fresh = empty();
  for (const NamedAttr& entry : record.entries()) {
    if (is_fresh) {
      entries_.push_back({entry.name.string(), entry.value, entry.name});
    } else {
      Set(entry.name.string(), entry.value);
    }
  }
  return *this;
}

Attr Record::ToAttr() const {
  absl::InlinedVector<NamedAttr, 8> entries;
  for (const auto& [name, value, interned] : entries_) {
    entries.push_back(
        {interned ? interned : Attr::String(context_, name), value});
  }
  return Attr::Dict(context_, entries);
}

}  // namespace graft::tflite
