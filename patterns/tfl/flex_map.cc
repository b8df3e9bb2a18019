#include "graft/patterns/tfl/flex_map.h"

#include <algorithm>
#include <vector>

#include "flatbuffers/flexbuffers.h"
#include "graft/runtime/ir/dense.h"

namespace graft::tfl {
namespace {

void WriteElement(Dense numbers, int64_t i, flexbuffers::Builder& out) {
  const TypeKind kind = numbers.type().element_kind();
  if (kind == TypeKind::kF64)
    out.Double(numbers.FloatAt(i));
  else if (IsFloat(kind))
    out.Float(static_cast<float>(numbers.FloatAt(i)));
  else if (kind == TypeKind::kI1)
    out.Bool(numbers.IntAt(i) != 0);
  else
    out.Int(numbers.IntAt(i));
}

bool WriteValue(Attr value, flexbuffers::Builder& out) {
  bool is_written = true;
  const Dense numbers = Dense::Of(value);
  if (value.Is(AttrKind::kString)) {
    out.String(value.string().data(), value.string().size());
  } else if (value.Is(AttrKind::kArray)) {
    out.Vector([&] {
      for (const Attr element : value.elements())
        is_written &= WriteValue(element, out);
    });
  } else if (value.Is(AttrKind::kDict)) {
    out.Map([&] {
      for (const auto& [name, entry] : value.entries()) {
        out.Key(std::string(name.string()));
        is_written &= WriteValue(entry, out);
      }
    });
  } else if (!numbers || !(IsFloat(numbers.type().element_kind()) ||
                           IsInteger(numbers.type().element_kind()))) {
    out.Null();
    return false;
  } else if (numbers.size() == 1 && !value.Is(AttrKind::kDenseArray)) {
    WriteElement(numbers, 0, out);
  } else {
    out.Vector([&] {
      for (int64_t i = 0; i < numbers.size(); ++i)
        WriteElement(numbers, i, out);
    });
  }
  return is_written;
}

Attr ReadScalar(Context& context, flexbuffers::Reference value) {
  if (value.IsBool()) return Attr::Bool(context, value.AsBool());
  if (value.IsIntOrUint())
    return Attr::Int(Type::Get(context, TypeKind::kI64), value.AsInt64());
  if (value.IsFloat())
    return Attr::Float(Type::Get(context, TypeKind::kF64), value.AsDouble());
  return value.IsString() ? Attr::String(context, value.AsString().str())
                          : Attr();
}

template <class Vector>
Attr ReadVector(Context& context, const Vector& vector) {
  std::vector<Attr> elements(vector.size());
  for (size_t i = 0; i < elements.size(); ++i)
    elements[i] = ReadScalar(context, vector[i]);
  return std::ranges::count(elements, Attr()) == 0
             ? Attr::Array(context, elements)
             : Attr();
}

}  // namespace

std::string WriteFlexMap(Attr entries) {
  flexbuffers::Builder out;
  if (!WriteValue(entries, out)) return "";
  out.Finish();
  return {out.GetBuffer().begin(), out.GetBuffer().end()};
}

Attr ReadFlexEntry(Context& context, std::string_view bytes, const char* key) {
  // The copy is aligned.
  const std::vector<uint8_t> buffer(bytes.begin(), bytes.end());
  if (buffer.empty() ||
      !flexbuffers::VerifyBuffer(buffer.data(), buffer.size()))
    return {};
  const flexbuffers::Reference value =
      flexbuffers::GetRoot(buffer).AsMap()[key];
  if (value.IsTypedVector()) return ReadVector(context, value.AsTypedVector());
  if (value.IsUntypedVector()) return ReadVector(context, value.AsVector());
  return ReadScalar(context, value);
}

}  // namespace graft::tfl
