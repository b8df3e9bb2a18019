// Writes the matchers of a file's rules, and the graft::RuleSet that holds
// them.

#ifndef GRAFT_TBLGEN_EMIT_RULE_SET_H_
#define GRAFT_TBLGEN_EMIT_RULE_SET_H_

#include "graft/tblgen/emit/function_pool.h"
#include "graft/tblgen/model/program.h"
#include "graft/tblgen/tree/match_tree.h"

namespace graft::tblgen {

// The namespace of a library's `kOps`. A user's ops go in `own_namespace`.
std::string NamespaceOfLibrary(const Record* library,
                               const std::string& own_namespace);

struct EmittedRuleSet {
  std::string initializer;
  // The namespaces of the `kOps` to which it refers.
  std::vector<std::string> libraries;
};

EmittedRuleSet EmitRuleSet(const Program& program,
                           const std::vector<MatchTree>& trees,
                           const std::string& default_name,
                           const std::string& own_namespace,
                           FunctionPool& functions, Code& file);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_EMIT_RULE_SET_H_
