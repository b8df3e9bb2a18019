#include "graft/runtime/forms/dialect_attr.h"

#include "absl/container/inlined_vector.h"
#include "absl/strings/ascii.h"
#include "graft/runtime/ir/context.h"

namespace graft {
namespace {

// `text` follows the `#` or `!`, as `my.mode<...>` or as `my<mode ...>`.
bool SpellsName(std::string_view text, std::string_view name) {
  const size_t dot = name.find('.');
  if (!text.starts_with(name.substr(0, dot)) || text.size() < name.size() ||
      (text[dot] != '.' && text[dot] != '<') ||
      !text.substr(dot + 1).starts_with(name.substr(dot + 1))) {
    return false;
  }
  const char next = text.size() > name.size() ? text[name.size()] : '<';
  return !absl::ascii_isalnum(next) && next != '_' && next != '.';
}

}  // namespace

Attr MakeDialectAttr(Builder& builder, const DialectAttrDef& def,
                     Span<Attr> parts) {
  if (parts.size() != def.parts.size()) {
    return builder.Refuse<Attr>("the attribute has another number of parts");
  }
  absl::InlinedVector<Attr, 12> complete(parts.begin(), parts.end());
  for (int i = 0; i < parts.size(); ++i) {
    if (!parts[i] && def.parts[i].make_default != nullptr) {
      complete[i] = def.parts[i].make_default(builder);
    }
  }
  if (const char* fault = def.verify(builder, complete)) {
    return builder.Refuse<Attr>(fault);
  }
  return Attr::Dialect(builder.context(), def, complete);
}

Attr MakeDialectAttr(Builder& builder, std::string_view name,
                     Span<Attr> parts) {
  const DialectAttrDef* def = builder.context().FindAttrDef(name);
  return def != nullptr
             ? MakeDialectAttr(builder, *def, parts)
             : builder.Refuse<Attr>("the attribute's definition is not loaded");
}

bool IsNamed(Attr attr, std::string_view name) {
  if (attr.Is(AttrKind::kDialect)) return attr.storage()->def->name == name;
  return attr.Is(AttrKind::kOpaque) && attr.string().starts_with('#') &&
         SpellsName(attr.string().substr(1), name);
}

bool IsNamed(Type type, std::string_view name) {
  return type.kind() == TypeKind::kOpaque && type.text().starts_with('!') &&
         SpellsName(type.text().substr(1), name);
}

Attr PartOf(Attr attr, std::string_view name, int index) {
  const bool has_it = attr.Is(AttrKind::kDialect) && IsNamed(attr, name) &&
                      index < attr.elements().size();
  return has_it ? attr.elements()[index] : Attr();
}

}  // namespace graft
