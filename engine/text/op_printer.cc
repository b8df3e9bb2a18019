// The parts of printer.h that serve messages and traces.
#include <algorithm>

#include "graft/engine/text/attr_printer.h"
#include "graft/engine/text/generic_form.h"
#include "graft/engine/text/printer.h"

namespace graft {
namespace {

constexpr text::AttrPrinter::Elision kAbbreviation = {16, "dense<...>"};

}  // namespace

std::string ToString(Attr attr) {
  if (!attr) return "<absent>";
  StringSink out;
  text::AttrPrinter(out, kAbbreviation).Print(attr);
  return out.Take();
}

std::string OpPrinter::Name(Op op) {
  const auto [entry, is_new] = numbers_.try_emplace(op.storage(), next_number_);
  if (is_new) ++next_number_;
  return std::string("%").append(std::to_string(entry->second));
}

std::string OpPrinter::Name(Value value) {
  const std::string index = std::to_string(value.index());
  if (value.is_argument()) return "%arg" + index;
  const Op op = value.defining_op();
  return op.num_results() == 1 ? Name(op) : Name(op) + "#" + index;
}

void OpPrinter::Forget(Op op) {
  numbers_.erase(op.storage());
  Walk(op, [&](Op inner) { numbers_.erase(inner.storage()); });
}

std::string OpPrinter::Line(Op op) {
  StringSink out;
  text::AttrPrinter attrs(out, kAbbreviation);
  // Operands are named first, so that numbers mostly rise along the graph.
  for (Value operand : op.operands()) Name(operand);
  if (op.num_results() > 0) {
    out.Write(Name(op));
    if (op.num_results() > 1) {
      out.Write(':');
      text::WriteInteger(op.num_results(), out);
    }
    out.Write(" = ");
  }
  text::WriteString(op.name(), out);
  out.Write('(');
  text::WriteEach(op.operands(), out, [&](Value v) { out.Write(Name(v)); });
  out.Write(')');
  attrs.PrintProperties(op);
  if (op.num_regions() > 0) out.Write(" ({...})");
  if (op.discardable()) {
    out.Write(' ');
    attrs.Print(op.discardable());
  }
  text::WriteSignature(op, out);
  std::string line = out.Take();
  std::ranges::replace(line, '\n', ' ');  // Opaque text may hold some.
  return line;
}

}  // namespace graft
