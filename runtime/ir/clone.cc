// Graph's copying of regions.
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "graft/runtime/ir/graph.h"

namespace graft {
namespace {

class Cloner {
 public:
  explicit Cloner(Graph& graph) : graph_(graph) {}

  void CopyRegion(const Region& from, Region& to) {
    for (Block* block : from.blocks()) {
      std::vector<Type> types;
      std::vector<Location> locations;
      for (Value argument : block->arguments()) {
        types.push_back(argument.type());
        locations.push_back(argument.location());
      }
      Block* copy = graph_.AddBlock(to, types, locations);
      Map(block->arguments(), copy->arguments());
      for (Op op : block->ops()) copy->Append(CopyOp(op));
    }
  }

  // Comes last, since an op may use a value that is defined later.
  void LinkOperands() {
    for (const auto& [op, copy] : ops_) {
      for (int i = 0; i < op.num_operands(); ++i) {
        const auto found = copies_.find(op.operand(i).storage());
        copy.set_operand(
            i, found != copies_.end() ? found->second : op.operand(i));
      }
    }
  }

 private:
  void Map(Values from, Values to) {
    for (int i = 0; i < from.size(); ++i) {
      to[i].set_type(from[i].type());
      copies_[from[i].storage()] = to[i];
    }
  }

  Op CopyOp(Op op) {
    Op copy = graph_.Allocate(op.info(), op.num_operands(), op.num_results(),
                              op.num_regions());
    copy.set_location(op.location());
    copy.set_discardable(op.discardable());
    for (int i = 0; i < op.slots().size(); ++i) copy.set_attr(i, op.slots()[i]);
    Map(op.results(), copy.results());
    for (int i = 0; i < op.num_regions(); ++i) {
      CopyRegion(op.region(i), copy.region(i));
    }
    ops_.emplace_back(op, copy);
    return copy;
  }

  Graph& graph_;
  absl::flat_hash_map<const ValueStorage*, Value> copies_;
  std::vector<std::pair<Op, Op>> ops_;
};

}  // namespace

void Graph::CloneInto(const Region& from, Region& to) {
  Cloner cloner(*this);
  cloner.CopyRegion(from, to);
  cloner.LinkOperands();
}

std::unique_ptr<Graph> Graph::Clone() const {
  auto copy = std::make_unique<Graph>(context_, source_);
  Op module = copy->module_;
  module.region() = Region(module);
  copy->CloneInto(module_.region(), module.region());
  for (int i = 0; i < module.slots().size(); ++i) {
    module.set_attr(i, module_.slots()[i]);
  }
  module.set_discardable(module_.discardable());
  module.set_location(module_.location());
  for (const SpelledLocation& location : locations_) {
    copy->AddLocation(location.text, location.place);
  }
  copy->preamble = preamble;
  copy->postamble = postamble;
  copy->is_deployed = is_deployed;
  return copy;
}

}  // namespace graft
