#include "graft/engine/driver/census.h"

#include "graft/runtime/rewrite/target_gate.h"

namespace graft {

std::vector<OpKind> CountOpsByKind(const Graph& graph,
                                   const std::function<bool(Op)>& counts) {
  std::vector<OpKind> kinds;
  std::vector<int> places;  // By OpInfo::id: one past the index in `kinds`.
  Walk(graph.module(), [&](Op op) {
    if (counts && !counts(op)) return;
    const uint32_t id = op.info().id;
    if (id >= places.size()) places.resize(id + 1);
    if (places[id] == 0) {
      kinds.push_back({op, 0});
      places[id] = static_cast<int>(kinds.size());
    }
    ++kinds[places[id] - 1].count;
  });
  return kinds;
}

GraphCost EstimateCost(const Graph& graph) {
  Builder builder(graph.context());
  Cost cost;
  Walk(graph.module(), [&](Op op) { cost += CostOf(builder, op); });
  int64_t left = 0;
  for (const OpKind& kind : CountOpsLeft(graph)) left += kind.count;
  return {cost, left};
}

std::vector<OpKind> CountOpsLeft(const Graph& graph) {
  TargetGate gate(graph.context());
  return CountOpsByKind(graph, [&](Op op) {
    return op.num_operands() > 0 && gate.IsLeftByAccelerator(op);
  });
}

}  // namespace graft
