// Prints what LLVM's parser finds wrong, with advice for the common mistakes.

#ifndef GRAFT_TBLGEN_RECORDS_SYNTAX_ERRORS_H_
#define GRAFT_TBLGEN_RECORDS_SYNTAX_ERRORS_H_

#include "llvm/Support/SourceMgr.h"
#include "llvm/TableGen/Record.h"

namespace graft::tblgen {

inline constexpr llvm::StringLiteral kByteOrderMark = "\xEF\xBB\xBF";

class SyntaxErrorPrinter {
 public:
  // `records` are those that the parser has read so far.
  SyntaxErrorPrinter(const llvm::RecordKeeper& records, llvm::raw_ostream& out,
                     int& num_errors, bool is_ods)
      : records_(records),
        out_(out),
        num_errors_(num_errors),
        is_ods_(is_ods) {}

  void Print(const llvm::SMDiagnostic& diagnostic);
  // Whether a file that is not ODS includes MLIR's base files, which is
  // reported.
  bool RefuseMlirBase(const llvm::SourceMgr& files);

 private:
  std::string Reworded(const llvm::SMDiagnostic& error) const;

  const llvm::RecordKeeper& records_;
  llvm::raw_ostream& out_;
  int& num_errors_;
  bool is_ods_;
};

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_RECORDS_SYNTAX_ERRORS_H_
