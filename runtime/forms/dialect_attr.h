// A dialect's own attributes and types: the C++ of base/dialect_attrs.td.
#ifndef GRAFT_RUNTIME_FORMS_DIALECT_ATTR_H_
#define GRAFT_RUNTIME_FORMS_DIALECT_ATTR_H_

#include <string_view>

#include "graft/runtime/ir/form.h"

namespace graft {

// An absent part takes its default. Null if the parts do not fit the
// definition, and the builder is told why.
Attr MakeDialectAttr(Builder& builder, const DialectAttrDef& def,
                     Span<Attr> parts);
// By a name such as "arith.overflow".
Attr MakeDialectAttr(Builder& builder, std::string_view name, Span<Attr> parts);

// Whether it has a name such as "my.mode", be it carried as text or not.
bool IsNamed(Attr attr, std::string_view name);
bool IsNamed(Type type, std::string_view name);

// Null if `attr` has another name, or lacks the part.
Attr PartOf(Attr attr, std::string_view name, int index);

}  // namespace graft

#endif  // GRAFT_RUNTIME_FORMS_DIALECT_ATTR_H_
