// Puts together the C++ file for a library of ops, a set of rules, or both.

#ifndef GRAFT_TBLGEN_EMIT_CPP_FILE_H_
#define GRAFT_TBLGEN_EMIT_CPP_FILE_H_

#include <optional>
#include <string>
#include <vector>

#include "graft/tblgen/model/program.h"
#include "graft/tblgen/model/target.h"
#include "graft/tblgen/tree/match_tree.h"

namespace graft::tblgen {

struct CppFile {
  // Where `kOps` and `kRules` go.
  std::string cpp_namespace;
  // The names of the .td file and of this one, without their folders.
  std::string input_name;
  std::string output_name;
  std::optional<std::vector<OpBehavior>> ops = {};
  std::vector<AttrSpec> attrs = {};
  bool is_built_in = false;
  std::vector<Target> targets = {};
  std::optional<std::vector<MatchTree>> trees = {};
};

// With ops alone it is a header, which defines them where GRAFT_DEFINE_OPS is.
void PrintCppFile(const CppFile& file, Program& program,
                  llvm::raw_ostream& out);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_EMIT_CPP_FILE_H_
