// Writes reference pages, in Markdown.

#ifndef GRAFT_TBLGEN_EMIT_DOCS_H_
#define GRAFT_TBLGEN_EMIT_DOCS_H_

#include "graft/tblgen/model/program.h"

namespace graft::tblgen {

// Each lists what the file and those that it includes define.
void PrintRuleDocs(const Program& program, llvm::raw_ostream& out);
void PrintOpDocs(const Program& program, llvm::raw_ostream& out);
// The functions that have a summary.
void PrintFunctionDocs(const Program& program, llvm::raw_ostream& out);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_EMIT_DOCS_H_
