#include "graft/tblgen/records/syntax_errors.h"

#include "graft/tblgen/records/text.h"

namespace graft::tblgen {

using llvm::StringRef;

constexpr char kImportAdvice[] =
    "Graft's \"base/graft.td\", \"tfl/ops.td\" and \"tf/ops.td\" bring the "
    "whole "
    "language, and `graft-tblgen -import-ods` turns MLIR's op definitions into "
    "Graft's";

bool SyntaxErrorPrinter::RefuseMlirBase(const llvm::SourceMgr& files) {
  for (unsigned id = 1; id <= files.getNumBuffers() && !is_ods_; ++id) {
    if (!files.getMemoryBuffer(id)->getBufferIdentifier().contains("mlir/IR/"))
      continue;
    llvm::SMLoc include = files.getParentIncludeLoc(id);
    while (include.isValid() &&
           files.FindBufferContainingLoc(include) != files.getMainFileID())
      include =
          files.getParentIncludeLoc(files.FindBufferContainingLoc(include));
    files
        .GetMessage(include, llvm::SourceMgr::DK_Error,
                    Cat("this includes MLIR's base files; ", kImportAdvice))
        .print(nullptr, out_);
    num_errors_ = std::max(num_errors_, 1);
    return true;
  }
  return false;
}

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
        llvm::make_first_range(records_.getGlobals()),
        llvm::make_first_range(records_.getClasses()));
    if (const StringRef nearest = Nearest(name, names); !nearest.empty())
      return Cat("'", name, "' is not defined; did you mean '", nearest, "'?");
    return Cat("'", name, "' is not defined",
               records_.getClass("Pattern") == nullptr
                   ? "; is include \"tfl/ops.td\" missing?"
                   : "");
  }
  const bool lacks_file =
      message.contains_insensitive("could not find include");
  if (lacks_file && is_ods_) return Cat(message, "; name its folder with -I");
  if (lacks_file &&
      (name.starts_with("mlir/") || name.starts_with("tensorflow/")))
    return Cat(message, "; ", kImportAdvice);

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
  if (RefuseMlirBase(*diagnostic.getSourceMgr())) return;
  diagnostic.getSourceMgr()
      ->GetMessage(diagnostic.getLoc(), diagnostic.getKind(),
                   Reworded(diagnostic))
      .print(nullptr, out_);
}

}  // namespace graft::tblgen
