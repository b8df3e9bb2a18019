#include "graft/engine/driver/census.h"

namespace graft {
namespace {

double BytesOf(Values values) {
  double total = 0;
  for (Value value : values) {
    double bytes = ByteWidth(value.type().storage_kind());
    for (int64_t size : value.type().dims()) {
      if (IsKnown(size)) bytes *= static_cast<double>(size);
    }
    total += bytes;
  }
  return total;
}

}  // namespace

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

double EstimateCost(const Graph& graph) {
  double bytes = 0;
  Walk(graph.module(), [&](Op op) {
    if (op.Has(kCostsNothing) || op.Has(kTerminator)) return;
    bytes += BytesOf(op.operands()) + BytesOf(op.results());
  });
  return bytes;
}

}  // namespace graft
