// The whole of graft-check, for any ops and rules:
//
//   int main(int argc, char** argv) {
//     return graft::CheckMain(argc, argv,
//                             {.name = "my-check", .rule_sets =
//                             {&my::kRules}});
//   }

#ifndef GRAFT_ENGINE_TOOLS_CHECK_MAIN_H_
#define GRAFT_ENGINE_TOOLS_CHECK_MAIN_H_

#include "graft/engine/checker/prove/rule_proof.h"
#include "graft/engine/tools/tool.h"

namespace graft {

// The library Graft::prover defines that name for what links it.
#ifdef GRAFT_HAS_PROVER
constexpr prover::Prover kLinkedProver = prover::ProveRules;
#else
constexpr prover::Prover kLinkedProver = nullptr;
#endif

// Gives the exit status. docs/checking.md describes the flags.
int CheckMain(int argc, char** argv, const Tool& tool,
              prover::Prover prover = kLinkedProver);

}  // namespace graft

#endif  // GRAFT_ENGINE_TOOLS_CHECK_MAIN_H_
