// Watches a Driver at work. --trace, --explain and --check-each are observers.

#ifndef GRAFT_ENGINE_DRIVER_OBSERVER_H_
#define GRAFT_ENGINE_DRIVER_OBSERVER_H_

#include "absl/status/status.h"
#include "graft/engine/driver/pass.h"
#include "graft/runtime/rewrite/bound_rules.h"

namespace graft {

// An op at which rules are tried.
struct Attempt {
  Op op;
  // An observer may Use any of `sets`, Begin, Build and ask CanReplace: that
  // leaves no trace. It must not call Replace.
  Rewriter& rewriter;
  // The rule sets of the pass, in order.
  Span<const BoundRules*> sets;
};

struct Rewrite {
  const RuleInfo& rule;
  // The roots, and then the other ops of the rule's pattern.
  Span<Op> matched;
  // The new ops, each after those that it uses.
  Span<Op> built;
  // What the roots' results become, in turn. InferShapes changes types in
  // place, so there these are the root's own results.
  Values replacements;
  int num_roots = 1;

  Span<Op> roots() const { return {matched.data(), num_roots}; }
  Op root() const { return matched[0]; }
};

// An observer does not change the graph. An error that it returns ends the run.
class Observer {
 public:
  virtual ~Observer() = default;

  virtual void BeforeRun(const Graph& /*graph*/) {}
  virtual void AfterRun(const Graph& /*graph*/) {}

  // Either BeforeRewrite or NoMatch follows. An op can be tried many times, so
  // it is the last NoMatch that says why it stayed.
  virtual void BeforeMatch(const Attempt& /*attempt*/) {}
  virtual void NoMatch(const Attempt& /*attempt*/) {}

  // The graph is still as it was. The new ops have their operands, attributes,
  // regions and types, but are in no block and count as no use.
  virtual absl::Status BeforeRewrite(const Rewrite& /*rewrite*/) {
    return absl::OkStatus();
  }
  // The new ops are in place and the root is unused, but nothing is erased yet.
  virtual absl::Status AfterRewrite(const Rewrite& /*rewrite*/) {
    return absl::OkStatus();
  }

  // Another op may reuse its memory. The ops inside it go too.
  virtual void BeforeErase(Op /*op*/) {}
};

}  // namespace graft

#endif  // GRAFT_ENGINE_DRIVER_OBSERVER_H_
