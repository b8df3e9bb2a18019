// The @names that attributes refer to.
#ifndef GRAFT_RUNTIME_IR_SYMBOLS_H_
#define GRAFT_RUNTIME_IR_SYMBOLS_H_

#include "graft/runtime/ir/op.h"

namespace graft {

// Calls `visit` on each symbol attribute, at any depth.
template <class Visit>
void ForEachSymbol(Attr attr, const Visit& visit) {
  if (attr.Is(AttrKind::kSymbol)) {
    visit(attr);
  } else if (attr.Is(AttrKind::kDict)) {
    for (const NamedAttr& entry : attr.entries()) {
      ForEachSymbol(entry.value, visit);
    }
  } else if (attr.Is(AttrKind::kArray) || attr.Is(AttrKind::kDialect)) {
    for (Attr element : attr.elements()) ForEachSymbol(element, visit);
  }
}

// Likewise for all the attributes of one op.
template <class Visit>
void ForEachSymbol(Op op, const Visit& visit) {
  for (Attr slot : op.slots()) ForEachSymbol(slot, visit);
  ForEachSymbol(op.discardable(), visit);
}

}  // namespace graft

#endif  // GRAFT_RUNTIME_IR_SYMBOLS_H_
