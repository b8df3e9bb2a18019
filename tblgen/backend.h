// The backend from end to end: records, typed model, checks, match tree, C++.

#ifndef GRAFT_TBLGEN_BACKEND_H_
#define GRAFT_TBLGEN_BACKEND_H_

#include <string>

#include "graft/tblgen/records/sources.h"

namespace graft::tblgen {

struct Request {
  // The first two go together, in one file. Each of the others stands alone.
  bool ops = false;
  bool rewriters = false;
  bool rule_docs = false;
  bool op_docs = false;
  bool function_docs = false;
  bool tree = false;

  // The OpLibrary whose ops are wanted. If empty, the ops that name none.
  std::string library = {};
  std::string cpp_namespace = "rules";
  std::string input_name = {};
  std::string output_name = {};
};

// False, with nothing printed, if there is a mistake. `sources` reports each.
bool RunBackend(Sources& sources, const Request& request,
                llvm::raw_ostream& out);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_BACKEND_H_
