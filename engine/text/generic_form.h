// The pieces of an op's generic form, for the printer of graphs and for that of
// single ops.
#ifndef GRAFT_ENGINE_TEXT_GENERIC_FORM_H_
#define GRAFT_ENGINE_TEXT_GENERIC_FORM_H_

#include <string_view>

#include "graft/engine/io/sink.h"
#include "graft/runtime/ir/op.h"

namespace graft::text {

// Calls `write` on each value, with commas between.
template <class Write>
void WriteEach(Values values, Sink& out, const Write& write) {
  for (int i = 0; i < values.size(); ++i) {
    if (i > 0) out.Write(", ");
    write(values[i]);
  }
}

inline void WriteTypes(Values values, Sink& out) {
  WriteEach(values, out, [&](Value value) { out.Write(value.type().text()); });
}

// ` : (operand types) -> result types`
inline void WriteSignature(Op op, Sink& out) {
  out.Write(" : (");
  WriteTypes(op.operands(), out);
  if (op.num_results() == 1 &&
      op.result().type().kind() != TypeKind::kFunction) {
    out.Write(") -> ");
    out.Write(op.result().type().text());
  } else {
    out.Write(") -> (");
    WriteTypes(op.results(), out);
    out.Write(')');
  }
}

}  // namespace graft::text

#endif  // GRAFT_ENGINE_TEXT_GENERIC_FORM_H_
