#include "graft/engine/passes/tensor_lists.h"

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

  void NoteItem(Type type) {
    element_ = type.element();
    item_shape_ = MergeShapes(item_shape_, type.shape());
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
      NoteItem(user.operand(2).type());
    }
    if (name == names_.set_item || name == control_flow_.identity) {
      Add(user.result());
      return true;
    }
    if (name == names_.get_item) NoteItem(user.result().type());
    return name == names_.get_item || name == names_.stack ||
           name == names_.length;
  }

  Type TensorFor(Op source) const {
    if (source.name() == names_.from_tensor) return source.operand(0).type();
    if (!element_ || !item_shape_ || !item_shape_.IsStatic()) return {};
    const Dense length = Dense::From(source.operand(1).constant());
    Ints shape = {length && length.size() == 1 ? length.IntAt(0) : kDynamic};
    for (const int64_t size : item_shape_) shape.push_back(size);
    return Type::Tensor(shape, element_);
  }

  const TensorListOps& names_;
  const ControlFlowOps& control_flow_;
  std::vector<Value> members_;
  absl::flat_hash_set<const ValueStorage*> known_;
  // What shares a slot of a loop with a member.
  std::vector<Value> fed_back_;
  Type element_;
  Ints item_shape_ = Ints::Unknown();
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
