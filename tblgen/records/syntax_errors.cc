#include "graft/tblgen/records/syntax_errors.h"

#include "graft/tblgen/records/text.h"

namespace graft::tblgen {

using llvm::StringRef;

std::string SyntaxErrorPrinter::Reworded(
    const llvm::SMDiagnostic& error) const {
  const StringRef message = error.getMessage();
  const StringRef line = error.getLineContents();
  if (error.getLineNo() == 1 && line.starts_with(kByteOrderMark))
    return "an included file cannot start with a byte-order mark; save it as "
           "UTF-8 without one";

  const StringRef name = message.rsplit('\'').first.rsplit('\'').second;
  if (message.starts_with("Variable not defined") ||
      message.starts_with("Couldn't find class") ||
      message.starts_with("Expected a class name")) {
    const auto names = llvm::concat<const std::string>(
        llvm::make_first_range(records_.getDefs()),
        llvm::make_first_range(records_.getClasses()));
    if (const StringRef nearest = Nearest(name, names); !nearest.empty())
      return Cat("'", name, "' is not defined; did you mean '", nearest, "'?");
    return Cat("'", name, "' is not defined",
               records_.getClass("Pattern") == nullptr
                   ? "; is include \"tfl/ops.td\" missing?"
                   : "");
  }
  if (message.contains_insensitive("could not find include") &&
      (name.starts_with("mlir/") || name.starts_with("tensorflow/")))
    return Cat(
        message,
        "; Graft's \"tfl/ops.td\" and \"tf/ops.td\" bring the whole language");

  StringRef before = line.take_front(error.getColumnNo());
  if (before.consume_back(".") && !before.empty() &&
      llvm::isDigit(before.back()))
    return "TableGen has no float literals; write F<\"0.5\">";
  return message.str();
}

void SyntaxErrorPrinter::Print(const llvm::SMDiagnostic& diagnostic) {
  // The classes of ODS take arguments that mean nothing to Graft.
  if (diagnostic.getMessage().starts_with("unused template argument")) return;
  const bool is_error = diagnostic.getKind() == llvm::SourceMgr::DK_Error;
  num_errors_ += is_error ? 1 : 0;
  // The parser does not recover, so further errors only echo the first.
  if (num_errors_ > 1) return;
  if (!is_error || diagnostic.getSourceMgr() == nullptr)
    return diagnostic.print(nullptr, out_);
  diagnostic.getSourceMgr()
      ->GetMessage(diagnostic.getLoc(), diagnostic.getKind(),
                   Reworded(diagnostic))
      .print(nullptr, out_);
}

}  // namespace graft::tblgen
