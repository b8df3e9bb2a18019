// The whole of graft-opt, for any ops and rules:
//
//   int main(int argc, char** argv) {
//     return graft::OptMain(argc, argv,
//                           {.name = "my-opt", .rule_sets = {&my::kRules}});
//   }

#ifndef GRAFT_ENGINE_TOOLS_OPT_MAIN_H_
#define GRAFT_ENGINE_TOOLS_OPT_MAIN_H_

#include "graft/engine/tools/tool.h"

namespace graft {

// Gives the exit status. docs/graft-opt.md describes the flags.
int OptMain(int argc, char** argv, const Tool& tool);

}  // namespace graft

#endif  // GRAFT_ENGINE_TOOLS_OPT_MAIN_H_
