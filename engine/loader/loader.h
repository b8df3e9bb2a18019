// Compiles a .td file of rules and loads it into the running program, as
// --rules does. The file is code: it runs with the rights of the program.
//
// The rules call the program's own copy of the runtime, so the program must
// export it. In CMake, graft_export_to_rules(TARGET) sees to that.

#ifndef GRAFT_ENGINE_LOADER_LOADER_H_
#define GRAFT_ENGINE_LOADER_LOADER_H_

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "graft/runtime/rewrite/rule_set.h"

namespace graft {

struct LoadOptions {
  // Searched for .td files and C++ headers, after the file's own folder and
  // before Graft's patterns.
  std::vector<std::string> include_folders = {};
  // Where Graft is installed or was built: the folder that holds
  // bin/graft-tblgen and include/graft. By default, the one above the
  // program's own folder.
  std::string graft_root = {};
};

// What it points to stays loaded until the program ends.
struct LoadedRules {
  const RuleSet* rules;
  // The ops that the file defines, whether or not a rule names them.
  const OpLibrary* ops;
  // Whole lines, for the user. They are the same when the cache is warm.
  std::string warnings;
};

// The compiler is $CXX, or else g++. What it makes is kept in
// $XDG_CACHE_HOME/graft, or else ~/.cache/graft. An error's message holds all
// that graft-tblgen or the compiler said.
absl::StatusOr<LoadedRules> LoadRules(const std::string& file,
                                      const LoadOptions& options = {});

}  // namespace graft

#endif  // GRAFT_ENGINE_LOADER_LOADER_H_
