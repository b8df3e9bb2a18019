// What a Driver runs: passes, each made of rule sets and hand-written patterns.

#ifndef GRAFT_ENGINE_DRIVER_PASS_H_
#define GRAFT_ENGINE_DRIVER_PASS_H_

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "graft/runtime/ir/graph.h"
#include "graft/runtime/rewrite/rewriter.h"
#include "graft/runtime/rewrite/rule_set.h"

namespace graft {

// A rewrite written in C++. It is chosen, counted and traced like a rule.
//
//   Pattern{.name = "DropCopy",
//           .root = "my.copy",
//           .match = [](Rewriter& rewriter, Op op) {
//             return rewriter.Replace(op.operands());
//           }}
struct Pattern {
  std::string name;
  std::string summary = {};
  // The name of the op that it rewrites.
  std::string root;
  // Either ends in Rewriter::Replace, and gives its answer, or gives false.
  // Rewriter::Begin(root) has been called.
  std::function<bool(Rewriter&, Op)> match;
  // The levels of ops that `match` looks at, the root included.
  int depth = 2;
  // Whether it tells apart use counts above one, or looks at users.
  bool sees_users = false;
  Fidelity fidelity = Fidelity::kExact;
};

// Asks that a target hold in full, for the whole run.
struct TargetRequest {
  std::string name;
  std::string setting = {};
};

// Rules that run together, to a fixpoint. At each op the sets are tried in
// order, and then the patterns.
struct Pass {
  std::vector<const RuleSet*> rule_sets = {};
  std::vector<Pattern> patterns = {};
  // Changes the graph once, before the rules run.
  std::function<absl::Status(Graph&)> prepare = {};
  // Ops to load, besides those that the sets name.
  std::vector<const OpLibrary*> libraries = {};
  // The targets that it lowers for, besides those that its sets are named
  // after. Such a pass runs after all others.
  std::vector<TargetRequest> targets = {};
  // If it is set, the rules run only on a graph that has an op which it
  // accepts.
  bool (*needs)(Op) = nullptr;
  // It is an edit that was asked for, so a model need not go on fitting the
  // targets that it merely happens to fit. A warning says if it does not.
  bool may_leave_targets = false;
};

// One rule of a pass, whatever it is written in.
struct RuleInfo {
  // The names of the driver's own rules. A RuleSet says which of them it wants.
  static constexpr std::string_view kFoldConstants = "FoldConstants";
  static constexpr std::string_view kInferShapes = "InferShapes";
  static constexpr std::string_view kMergeCommonSubexpressions =
      "MergeCommonSubexpressions";

  // Several rules can share a name.
  std::string_view name;
  std::string_view summary;
  // "file.td:line". Empty for a pattern and for the driver's own rules.
  std::string_view place = {};
  Fidelity fidelity = Fidelity::kExact;
  // It is set->rules[index]. Null for a pattern and for the driver's own rules.
  const RuleSet* set = nullptr;
  int index = -1;
  bool enabled = true;
};

}  // namespace graft

#endif  // GRAFT_ENGINE_DRIVER_PASS_H_
