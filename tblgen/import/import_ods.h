// graft-tblgen -import-ods: MLIR's op definitions, written as Graft's.
#ifndef GRAFT_TBLGEN_IMPORT_IMPORT_ODS_H_
#define GRAFT_TBLGEN_IMPORT_IMPORT_ODS_H_

#include "graft/tblgen/records/sources.h"

namespace graft::tblgen {

// `ods` was parsed against MLIR's base files, and `base` holds Graft's. What
// the result does not say is listed in `notes`.
void ImportOds(const Sources& ods, const Sources& base, StringRef file_name,
               llvm::raw_ostream& out, llvm::raw_ostream& notes);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_IMPORT_IMPORT_ODS_H_
