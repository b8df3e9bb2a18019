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

int64_t OpPrinter::Number(Op op) {
  const auto [entry, is_new] = numbers_.try_emplace(op.storage(), next_number_);
  if (is_new) ++next_number_;
  return entry->second;
}

std::string OpPrinter::Name(Value value) {
  const std::string index = std::to_string(value.index());
  if (value.is_argument()) return "%arg" + index;
  const Op op = value.defining_op();
  const std::string name = '%' + std::to_string(Number(op));
  return op.num_results() == 1 ? name : name + '#' + index;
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
  if (op.num_results() > 0)
    text::WriteResults(Number(op), op.num_results(), out);
  text::WriteString(op.name(), out);
  out.Write('(');
  for (int i = 0; i < op.num_operands(); ++i) {
    if (i > 0) out.Write(", ");
    out.Write(Name(op.operand(i)));
  }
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
