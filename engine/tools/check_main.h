// The whole of graft-check, for any ops and rules:
//
//   int main(int argc, char** argv) {
//     return graft::CheckMain(argc, argv,
//                             {.name = "my-check", .rule_sets =
//                             {&my::kRules}});
//   }

#ifndef GRAFT_ENGINE_TOOLS_CHECK_MAIN_H_
#define GRAFT_ENGINE_TOOLS_CHECK_MAIN_H_

#include "graft/engine/tools/tool.h"

namespace graft {

// Gives the exit status. docs/checking.md describes the flags.
int CheckMain(int argc, char** argv, const Tool& tool);

}  // namespace graft

#endif  // GRAFT_ENGINE_TOOLS_CHECK_MAIN_H_
