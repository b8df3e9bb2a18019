// Attributes that are not interned, for notes of which each op has its own.
// They cost no hashing, but each equals only itself.
#ifndef GRAFT_RUNTIME_IR_UNIQUE_ATTR_H_
#define GRAFT_RUNTIME_IR_UNIQUE_ATTR_H_

#include <cstdint>
#include <string_view>

#include "graft/runtime/ir/attr.h"

namespace graft {

Attr UniqueInt(Type type, int64_t value);
// It refers to `text`, which must outlive it: see Context::Retain.
Attr UniqueString(Context& context, std::string_view text);
Attr UniqueArray(Context& context, Span<Attr> elements);
Attr UniqueDict(Context& context, Span<NamedAttr> entries);

}  // namespace graft

#endif  // GRAFT_RUNTIME_IR_UNIQUE_ATTR_H_
