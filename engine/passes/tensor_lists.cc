#include "graft/engine/passes/tensor_lists.h"

#include <algorithm>

#include "absl/container/flat_hash_set.h"
#include "graft/engine/tflite/record.h"
#include "graft/runtime/ir/dense.h"

namespace graft {
namespace {

// All the values that one list is on its way through the graph.
class ListFamily {
 public:
  ListFamily(const TensorListOps& names, const ControlFlowOps& control_flow)
      : names_(names), control_flow_(control_flow) {}

  void Retype(Op source) {
    Add(source.result());
    for (size_t i = 0; i < members_.size(); ++i) {
      for (const Use* use : members_[i].uses()) {
        if (!Follow(use->user, use->index())) return;
      }
    }
    // A loop could put another list in its place.
    for (Value next : fed_back_) {
      if (!known_.contains(next.storage())) return;
    }
    const Type type = TensorFor(source);
    if (!type) return;
    for (Value member : members_) member.set_type(type);
  }

 private:
  void Add(Value value) {
    if (known_.insert(value.storage()).second) members_.push_back(value);
  }

  // Items may differ in a size that the list leaves open, so that one is known
  // only if every item that is stored has it. Items that are stacked agree.
  Ints ItemShape(Op reserve) const {
    const Dense given = Dense::From(reserve.operand(0).constant());
    Ints declared =
        given && given.type().rank() == 1 ? given.ToInts() : Ints::Unknown();
    std::ranges::replace(declared, -1, kDynamic);
    Ints common = declared;
    for (const Type item : stored_) {
      const Ints shape = MergeShapes(declared, item.shape());
      if (!shape.IsStatic() && is_indexed_) return shape;
      common = MergeShapes(common, shape);
    }
    return common;
  }

  // False if the op needs a real list.
  bool Follow(Op user, int index) {
    const Op parent = user.parent();
    if (IsLoop(user, control_flow_)) {
      Add(user.result(index));
      Add(user.region(0).front()->arguments()[index]);
      Add(user.region(1).front()->arguments()[index]);
      fed_back_.push_back(user.region(1).front()->back().operand(index));
      return true;
    }
    if (IsLoop(parent, control_flow_) &&
        user == parent.region(1).front()->back()) {
      fed_back_.push_back(parent.operand(index));
      return true;
    }
    const std::string_view name = user.name();
    if (index != 0 || user.def() == nullptr) return false;
    if (name == names_.set_item) {
      if (tflite::IntOr(user.FindAttr(names_.grows), 0) != 0) return false;
      element_ = stored_.emplace_back(user.operand(2).type()).element();
    }
    if (name == names_.set_item || name == control_flow_.identity) {
      Add(user.result());
      return true;
    }
    if (name == names_.get_item) {
      element_ = user.result().type().element();
      is_indexed_ = true;
    }
    return name == names_.get_item || name == names_.stack ||
           name == names_.length;
  }

  Type TensorFor(Op source) const {
    if (source.name() == names_.from_tensor) return source.operand(0).type();
    const Ints item_shape = ItemShape(source);
    if (!element_ || !item_shape || (is_indexed_ && !item_shape.IsStatic()))
      return {};
    const Dense length = Dense::From(source.operand(1).constant());
    Ints shape = {length && length.size() == 1 ? length.IntAt(0) : kDynamic};
    for (const int64_t size : item_shape) shape.push_back(size);
    return Type::Tensor(shape, element_);
  }

  const TensorListOps& names_;
  const ControlFlowOps& control_flow_;
  std::vector<Value> members_;
  absl::flat_hash_set<const ValueStorage*> known_;
  // What shares a slot of a loop with a member.
  std::vector<Value> fed_back_;
  Type element_;
  std::vector<Type> stored_;
  bool is_indexed_ = false;  // Whether single items are read.
};

}  // namespace

void RetypeTensorLists(Graph& graph, const TensorListOps& lists,
                       const ControlFlowOps& control_flow) {
  Walk(graph.module(), [&](Op op) {
    if (op.def() != nullptr &&
        (op.name() == lists.from_tensor || op.name() == lists.reserve)) {
      ListFamily(lists, control_flow).Retype(op);
    }
  });
}

}  // namespace graft
