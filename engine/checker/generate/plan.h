// The ops of a graph and how they connect. Shapes, types, attributes and
// numbers are left open: a Recipe supplies those.

#ifndef GRAFT_ENGINE_CHECKER_GENERATE_PLAN_H_
#define GRAFT_ENGINE_CHECKER_GENERATE_PLAN_H_

#include <cstdint>
#include <vector>

#include "graft/engine/checker/generate/op_catalog.h"
#include "graft/engine/checker/generate/random.h"
#include "graft/engine/interpreter/term.h"

namespace graft::checker {

struct Plan {
  static constexpr int kNoNode = -1;

  struct Use {
    static constexpr int kAnyResult = -1;
    static constexpr int kAllResults = -2;

    int node;
    int result = kAnyResult;
  };

  // What stands for one entry of OpDef::operands, or for one attribute.
  struct Argument {
    std::vector<Use> uses;
    // If set, only the first few of the uses are there.
    bool is_open = false;
  };

  struct Node {
    enum Kind : uint8_t {
      kOp,
      kValue,  // An argument of the function, or a constant.
      kAttr,
      kLatest,  // In a follower: the value that the graph has come to.
    };

    Kind kind;
    // A kValue that has one is always a constant.
    const OpInfo* op = nullptr;
    const OpDomains* domains = nullptr;
    std::vector<Argument> arguments = {};
    // Each of these arguments may change places with the next.
    std::vector<int> swappable = {};
    // For each region, the one op in it.
    std::vector<int> regions = {};

    // In the plan of an example, what a seed of 0 stands for.
    bool has_example = false;
    Op example_op = {};
    Value example_value = {};
    Attr example_attr = {};
  };

  // The source pattern. The values that a guard other than `dropped_guard`
  // wants to be the same are one node.
  static Plan OfRule(OpCatalog& catalog, Random& random, const RuleModel& model,
                     int dropped_guard);
  // The one op, with any arguments.
  static Plan OfOp(OpCatalog& catalog, const OpInfo& op);
  // All ops of the function that holds `root`. It must outlive the plan.
  static Plan OfExample(OpCatalog& catalog, Op root);

  // Lets an op follow the root, or the last follower. It is left out of a graph
  // that it does not fit.
  void AddFollower(OpCatalog& catalog, const OpInfo& op);

  // `node`, and all that it is computed from.
  std::vector<int> NodesBehind(int node) const;

  std::vector<Node> nodes;
  int root = kNoNode;
  // The ops to build, with what they need.
  std::vector<int> tops;
  std::vector<int> followers;
};

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_GENERATE_PLAN_H_
