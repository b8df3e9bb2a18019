#include "graft/runtime/ir/attr.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <vector>

#include "absl/hash/hash.h"
#include "graft/runtime/ir/context_storage.h"
#include "graft/runtime/ir/hashing.h"
#include "graft/runtime/ir/spacing.h"
#include "graft/runtime/ir/unique_attr.h"

namespace graft {
namespace {

// An attribute that is its `data`. The hash is kept, so that the table can grow
// without reading the data again.
Attr InternData(Context& context, AttrKind kind, std::string_view data) {
  const int64_t key = kind == AttrKind::kString
                          ? StringKey(data)
                          : static_cast<int64_t>(HashBytes(data));
  return Intern(context, {.kind = kind, .number = key, .data = data});
}

template <class T>
std::string_view AsData(Span<T> items) {
  return {reinterpret_cast<const char*>(items.data()),
          items.size() * sizeof(T)};
}

std::string_view CopyData(ContextStorage& storage, const AttrStorage* attr) {
  constexpr size_t kLargeConstant = 4096;
  const std::string_view data = attr->data;
  if (attr->kind != AttrKind::kDense || data.size() < kLargeConstant) {
    return storage.arena.Copy(data);
  }
  storage.new_constants.push_back(
      {attr, std::make_unique_for_overwrite<char[]>(data.size())});
  storage.new_constant_bytes += data.size();
  char* copy = storage.new_constants.back().bytes.get();
  return {copy, data.copy(copy, data.size())};
}

Attr Unique(Context& context, AttrKind kind, std::string_view data) {
  return Attr(
      context.storage().arena.New(AttrStorage{.kind = kind, .data = data}));
}

}  // namespace

Attr UniqueInt(Type type, int64_t value) {
  return Attr(type.context().storage().arena.New(
      AttrStorage{.kind = AttrKind::kInt, .type = type, .number = value}));
}

Attr UniqueString(Context& context, std::string_view text) {
  return Unique(context, AttrKind::kString, text);
}

Attr UniqueArray(Context& context, Span<Attr> elements) {
  return Unique(context, AttrKind::kArray,
                AsData(context.storage().arena.Copy(elements)));
}

Attr UniqueDict(Context& context, Span<NamedAttr> entries) {
  return Unique(context, AttrKind::kDict,
                AsData(context.storage().arena.Copy(entries)));
}

size_t ByContents::operator()(const AttrStorage* attr) const {
  return absl::HashOf(attr->number, attr->type.storage());
}

bool ByContents::operator()(const AttrStorage* a, const AttrStorage* b) const {
  return a->kind == b->kind && a->number == b->number && a->type == b->type &&
         a->def == b->def &&
         (a->data == b->data ||
          (a->kind == AttrKind::kOpaque && SameButForSpaces(a->data, b->data)));
}

Attr Intern(Context& context, const AttrStorage& key) {
  ContextStorage& storage = context.storage();
  MakeRoom(storage.attrs);
  return Attr(*storage.attrs.lazy_emplace(&key, [&](const auto& insert) {
    AttrStorage* attr = storage.arena.New(key);
    attr->id = ++storage.num_attrs;
    attr->data = CopyData(storage, attr);
    insert(attr);
  }));
}

Attr Attr::Unit(Context& context) {
  return Intern(context, {.kind = AttrKind::kUnit});
}

Attr Attr::Bool(Context& context, bool value) {
  return Int(Type::Get(context, TypeKind::kI1), value ? 1 : 0);
}

Attr Attr::Int(Type type, int64_t value) {
  return Intern(type.context(),
                {.kind = AttrKind::kInt, .type = type, .number = value});
}

Attr Attr::Float(Type type, double value) {
  if (!IsFloat(type.kind())) return {};
  return FloatFromBits(type, FloatToBits(type.kind(), value));
}

Attr Attr::FloatFromBits(Type type, uint64_t bits) {
  return Intern(type.context(), {.kind = AttrKind::kFloat,
                                 .type = type,
                                 .number = static_cast<int64_t>(bits)});
}

Attr Attr::String(Context& context, std::string_view value) {
  return InternData(context, AttrKind::kString, value);
}

Attr Attr::OfType(Type type) {
  const AttrStorage*& attr = type.storage()->as_attr;
  if (attr == nullptr) {
    ContextStorage& storage = type.context().storage();
    attr = storage.arena.New(AttrStorage{
        .kind = AttrKind::kType, .id = ++storage.num_attrs, .type = type});
  }
  return Attr(attr);
}

Attr Attr::Array(Context& context, Span<Attr> elements) {
  return InternData(context, AttrKind::kArray, AsData(elements));
}

Attr Attr::Dict(Context& context, Span<NamedAttr> entries) {
  return InternData(context, AttrKind::kDict, AsData(entries));
}

Attr Attr::Symbol(Context& context, std::string_view name) {
  return InternData(context, AttrKind::kSymbol, name);
}

Attr Attr::Opaque(Context& context, std::string_view text, Type type) {
  const auto key = static_cast<int64_t>(HashBytes(WithoutSpaces(text)));
  return Intern(
      context,
      {.kind = AttrKind::kOpaque, .type = type, .number = key, .data = text});
}

Attr Attr::Dialect(Context& context, const DialectAttrDef& def,
                   Span<Attr> parts) {
  // A matcher switches on an enumeration as on its case.
  const int64_t key =
      parts.size() == 1 && parts[0] && !parts[0].Is(AttrKind::kType)
          ? parts[0].storage()->number
          : static_cast<int64_t>(HashBytes(AsData(parts)));
  // It has the type `none`, as in MLIR, and so a way to its context.
  return Intern(context, {.kind = AttrKind::kDialect,
                          .type = Type::Get(context, TypeKind::kNone),
                          .number = key,
                          .data = AsData(parts),
                          .def = &def});
}

Attr Attr::Find(std::string_view name) const {
  if (!Is(AttrKind::kDict)) return {};
  for (const NamedAttr& entry : entries()) {
    if (entry.name.string() == name) return entry.value;
  }
  return {};
}

Attr WithEntry(Context& context, Attr dict, std::string_view name, Attr value) {
  std::vector<NamedAttr> entries;
  for (const NamedAttr& entry : dict.entries()) {
    if (entry.name.string() != name) entries.push_back(entry);
  }
  if (value) {
    const auto later = std::find_if(
        entries.begin(), entries.end(),
        [&](const NamedAttr& entry) { return entry.name.string() > name; });
    entries.insert(later, {Attr::String(context, name), value});
  }
  return entries.empty() ? Attr() : Attr::Dict(context, entries);
}

double FloatFromBits(TypeKind kind, uint64_t bits) {
  switch (kind) {
    case TypeKind::kF16:
      return std::bit_cast<_Float16>(static_cast<uint16_t>(bits));
    case TypeKind::kBF16:
      return std::bit_cast<float>(static_cast<uint32_t>(bits << 16));
    case TypeKind::kF32:
      return std::bit_cast<float>(static_cast<uint32_t>(bits));
    default:
      return std::bit_cast<double>(bits);
  }
}

uint64_t FloatToBits(TypeKind kind, double value) {
  switch (kind) {
    case TypeKind::kF16:
      return std::bit_cast<uint16_t>(static_cast<_Float16>(value));
    case TypeKind::kBF16: {
      const auto bits = std::bit_cast<uint32_t>(static_cast<float>(value));
      if (std::isnan(value)) return bits >> 16 | 0x40;
      return (bits + 0x7fff + (bits >> 16 & 1)) >> 16;  // Ties go to even.
    }
    case TypeKind::kF32:
      return std::bit_cast<uint32_t>(static_cast<float>(value));
    default:
      return std::bit_cast<uint64_t>(value);
  }
}

}  // namespace graft
