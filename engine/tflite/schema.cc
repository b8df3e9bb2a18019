#include "graft/engine/tflite/schema.h"

#include <algorithm>
#include <vector>

#include "absl/strings/escaping.h"
#include "graft/engine/tflite/record.h"
#include "graft/runtime/ir/dense.h"

namespace graft::tflite {
namespace {

template <class Entry>
const Entry* FindNamed(const Encoding& encoding, Span<Entry> entries,
                       std::string_view name) {
  for (const Entry& entry : entries) {
    if (encoding[entry.name] == name) return &entry;
  }
  return nullptr;
}

absl::Status CheckField(const Encoding& encoding, const Field& field,
                        Attr value, Attr record) {
  const auto expect = [](bool holds, const char* what) {
    return holds ? absl::OkStatus() : Fault("expected ", what);
  };
  switch (field.form) {
    case Field::Form::kScalar:
    case Field::Form::kFarOffset:
    case Field::Form::kFarSize:
      return expect(AttrToScalar(encoding, field, value).has_value(),
                    field.cases.size > 0 ? "a name that the format has"
                                         : "a number that fits the field");
    case Field::Form::kVector:
      return expect(AttrToVector(encoding, field, value).has_value(),
                    "an array of numbers that fit the field");
    case Field::Form::kString:
      return expect(value.Is(AttrKind::kString), "a string");
    case Field::Form::kBytes:
      return expect(IsBytes(value), "a string or a constant with its values");
    case Field::Form::kTable:
      return CheckRecord(encoding, encoding.layouts[field.layout], value);
    case Field::Form::kTables:
      for (Attr element : ElementsOf(value)) {
        absl::Status status =
            CheckRecord(encoding, encoding.layouts[field.layout], element);
        if (!status.ok()) return status;
      }
      return expect(value.Is(AttrKind::kArray), "an array");
    case Field::Form::kUnion:
      break;
  }
  const Attr member = Get(record, encoding[(&field - 1)->name]);
  const Layout* layout = FindMember(encoding, field, member);
  if (layout == nullptr) return Fault("the name of its table is missing");
  return CheckRecord(encoding, *layout, value);
}

absl::StatusOr<Attr> MapEach(Context& context, Span<Attr> elements,
                             const IndexMap& map) {
  std::vector<Attr> mapped;
  for (Attr element : elements) {
    const absl::StatusOr<Attr> result = map(element);
    if (!result.ok()) return result.status();
    mapped.push_back(*result);
  }
  return Attr::Array(context, mapped);
}

absl::StatusOr<Attr> MapOwnIndices(Context& context, const Field& field,
                                   Attr value, const IndexMap& map) {
  if (field.form == Field::Form::kScalar) {
    return map(value ? value : Integer(context, field.default_value));
  }
  if (value.Is(AttrKind::kArray))
    return MapEach(context, value.elements(), map);
  std::vector<Attr> indices;
  for (int64_t index : IntsOf(value))
    indices.push_back(Integer(context, index));
  return indices.empty() ? value : MapEach(context, indices, map);
}

}  // namespace

std::string Printable(std::string_view name) {
  constexpr size_t kMaxLength = 120;
  return absl::Utf8SafeCHexEscape(std::string(name.substr(0, kMaxLength))) +
         (name.size() > kMaxLength ? "..." : "");
}

const Layout& LayoutOf(const Encoding& encoding, std::string_view name) {
  return *std::ranges::lower_bound(
      encoding.layouts, name, {},
      [&](const Layout& layout) { return encoding[layout.name]; });
}

const Field* FindField(const Encoding& encoding, const Layout& layout,
                       std::string_view name) {
  return FindNamed(encoding, encoding[layout.fields], name);
}

const Builtin* FindBuiltin(const Encoding& encoding, int64_t code) {
  const Builtin* found =
      std::ranges::lower_bound(encoding.builtins, code, {}, &Builtin::code);
  if (found == encoding.builtins.end() || found->code != code) return nullptr;
  return found;
}

const Builtin* FindBuiltin(const Encoding& encoding, std::string_view name) {
  return FindNamed(encoding, encoding.builtins, name);
}

const Builtin* FindBuiltinOfOp(const Encoding& encoding, std::string_view op) {
  const auto op_at = [&](int place) {
    return encoding[encoding.builtins[place].op];
  };
  const Span<uint16_t> places = encoding.builtins_by_op;
  const uint16_t* found = std::ranges::lower_bound(places, op, {}, op_at);
  return found != places.end() && op_at(*found) == op
             ? &encoding.builtins[*found]
             : nullptr;
}

const Layout* FindMember(const Encoding& encoding, const Field& field,
                         Attr member) {
  if (!member.Is(AttrKind::kString)) return nullptr;
  const EnumCase* found =
      FindNamed(encoding, encoding[field.cases], member.string());
  if (found == nullptr || found->layout == kNoEntry) return nullptr;
  return &encoding.layouts[found->layout];
}

Attr ScalarToAttr(Context& context, const Encoding& encoding,
                  const Field& field, int64_t bits) {
  if (bits >= 0 && bits < field.cases.size) {
    const std::string_view name = encoding[encoding[field.cases][bits].name];
    return name.starts_with('#') ? Attr::Opaque(context, name)
                                 : Attr::String(context, name);
  }
  if (field.scalar == TypeKind::kI1) return Attr::Bool(context, bits != 0);
  const Type type = Type::Get(context, field.scalar);
  return IsFloat(field.scalar) ? Attr::FloatFromBits(type, bits)
                               : Attr::Int(type, bits);
}

std::optional<int64_t> AttrToScalar(const Encoding& encoding,
                                    const Field& field, Attr attr) {
  if (attr.Is(AttrKind::kString) || attr.Is(AttrKind::kOpaque)) {
    const Span<EnumCase> cases = encoding[field.cases];
    const EnumCase* found = FindNamed(encoding, cases, attr.string());
    if (found == nullptr) return std::nullopt;
    return found - cases.begin();
  }
  if (IsFloat(field.scalar)) {
    if (!attr.Is(AttrKind::kFloat)) return std::nullopt;
    return attr.type().kind() == field.scalar
               ? attr.float_bits()
               : FloatToBits(field.scalar, attr.float_value());
  }
  if (!attr.Is(AttrKind::kInt)) return std::nullopt;
  const int64_t value = attr.int_value();
  if (field.scalar == TypeKind::kI1) return value != 0;
  const bool fits =
      attr.type().kind() == field.scalar ||
      (value >= MinValue(field.scalar) && value <= MaxValue(field.scalar));
  return fits ? std::optional(value) : std::nullopt;
}

std::optional<std::string> AttrToVector(const Encoding& encoding,
                                        const Field& field, Attr attr) {
  std::string bytes;
  const auto append = [&](Attr element) {
    const std::optional<int64_t> bits = AttrToScalar(encoding, field, element);
    if (!bits) return false;
    bytes.append(reinterpret_cast<const char*>(&*bits),
                 ByteWidth(field.scalar));
    return true;
  };
  if (attr.Is(AttrKind::kArray)) {
    if (!std::ranges::all_of(attr.elements(), append)) return std::nullopt;
    return bytes;
  }
  if (!attr.Is(AttrKind::kDenseArray)) return std::nullopt;
  const Type element = attr.type().element();
  if (element.kind() == field.scalar) return std::string(Contents(attr, bytes));
  if (!IsInteger(element.kind())) return std::nullopt;
  for (int64_t value : IntsOf(attr)) {
    if (!append(Attr::Int(element, value))) return std::nullopt;
  }
  return bytes;
}

bool IsDefault(const Encoding& encoding, const Field& field, Attr value) {
  if (!value) return true;
  if (field.form == Field::Form::kVector) {
    return AttrToVector(encoding, field, value) == "";
  }
  return field.form == Field::Form::kScalar &&
         AttrToScalar(encoding, field, value) == field.default_value;
}

int64_t BuiltinCode(Attr operator_code) {
  return std::max(GetInt(operator_code, "builtin_code"),
                  GetInt(operator_code, "deprecated_builtin_code"));
}

absl::StatusOr<Attr> MapIndices(Context& context, const Encoding& encoding,
                                const Layout& layout, Attr record,
                                Field::Role role, const IndexMap& map) {
  if (!record.Is(AttrKind::kDict)) return record;
  const auto map_table = [&](const Layout* inner, Attr table) {
    return inner == nullptr
               ? table
               : MapIndices(context, encoding, *inner, table, role, map);
  };
  for (const Field& field : encoding[layout.fields]) {
    const bool has_tables = field.layout != kNoEntry;
    const bool is_union = field.form == Field::Form::kUnion;
    if (field.role != role && !has_tables && !is_union) continue;
    const std::string_view name = encoding[field.name];
    const Attr value = record.Find(name);
    absl::StatusOr<Attr> mapped = value;
    if (field.role == role) {
      mapped = MapOwnIndices(context, field, value, map);
    } else if (is_union) {
      const Attr member = record.Find(encoding[(&field - 1)->name]);
      mapped = map_table(FindMember(encoding, field, member), value);
    } else if (value.Is(AttrKind::kArray)) {
      mapped = MapEach(context, value.elements(), [&](Attr table) {
        return map_table(&encoding.layouts[field.layout], table);
      });
    } else {
      mapped = map_table(&encoding.layouts[field.layout], value);
    }
    if (!mapped.ok()) return Within(mapped.status(), "'", name, "'");
    if (*mapped != value) {
      record = Record(context, record).Set(name, *mapped).ToAttr();
    }
  }
  return record;
}

absl::Status CheckRecord(const Encoding& encoding, const Layout& layout,
                         Attr record) {
  if (!record.Is(AttrKind::kDict)) return Fault("expected a dictionary");
  for (const NamedAttr& entry : record.entries()) {
    const std::string_view name = entry.name.string();
    const Field* field = FindField(encoding, layout, name);
    if (field == nullptr) {
      return Fault(encoding[layout.name], " has no field '", name, "'");
    }
    absl::Status status = CheckField(encoding, *field, entry.value, record);
    if (!status.ok()) return Within(status, "'", name, "'");
  }
  return absl::OkStatus();
}

}  // namespace graft::tflite
