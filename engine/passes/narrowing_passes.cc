#include "graft/engine/passes/narrowing_passes.h"

#include <map>

#include "graft/engine/passes/narrow_weights.h"

namespace graft {
namespace {

void SpareSmallestWeights(Graph& graph) {
  constexpr int64_t kMaxSpared = 8191;
  constexpr int64_t kShare = 12;  // As f32, they add a quarter to the bytes.
  std::map<int64_t, std::vector<Op>> by_size;
  int64_t total = 0;
  Walk(graph.module(), [&](Op op) {
    const Dense weights =
        op.Has(kConstantLike) ? Dense::From(op.result().constant()) : Dense();
    if (!weights || !IsFloat(weights.type().element_kind()) ||
        weights.type().rank() < 2) {
      return;
    }
    total += weights.size();
    if (weights.size() <= kMaxSpared) by_size[weights.size()].push_back(op);
  });
  int64_t spared = 0;
  for (const auto& [size, ops] : by_size) {
    spared += size * std::ssize(ops);
    if (spared > total / kShare) return;
    for (Op op : ops) op.SetAttr(kSparedAttr, Attr::Unit(graph.context()));
  }
}

absl::Status FinishNarrowing(Graph& graph) {
  Walk(graph.module(), [](Op op) {
    if (op.Has(kConstantLike)) op.SetAttr(kSparedAttr, {});
  });
  ShareNarrowedWeights(graph);
  return absl::OkStatus();
}

}  // namespace

std::vector<Pass> NarrowingPasses(const RuleSet& rules, Sparing sparing) {
  const auto spare = [sparing](Graph& graph) {
    if (sparing == Sparing::kSmallest) SpareSmallestWeights(graph);
    return absl::OkStatus();
  };
  return {{.rule_sets = {&rules}, .prepare = spare, .may_leave_targets = true},
          {.prepare = FinishNarrowing}};
}

}  // namespace graft
