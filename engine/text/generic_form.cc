#include "graft/engine/text/generic_form.h"

#include "graft/engine/text/attr_printer.h"

namespace graft::text {

void WriteResults(int64_t number, int count, Sink& out) {
  out.Write('%');
  WriteInteger(number, out);
  if (count > 1) {
    out.Write(':');
    WriteInteger(count, out);
  }
  out.Write(" = ");
}

void WriteTypes(Values values, Sink& out) {
  for (int i = 0; i < values.size(); ++i) {
    if (i > 0) out.Write(", ");
    out.Write(values[i].type().text());
  }
}

void WriteSignature(Op op, Sink& out) {
  out.Write(" : (");
  WriteTypes(op.operands(), out);
  out.Write(") -> ");
  const bool bare =
      op.num_results() == 1 && op.result().type().kind() != TypeKind::kFunction;
  if (!bare) out.Write('(');
  WriteTypes(op.results(), out);
  if (!bare) out.Write(')');
}

}  // namespace graft::text
