#include "graft/engine/checker/generate/excerpt.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace graft::checker {
namespace {

class Excerpter {
 public:
  Excerpter(const std::vector<Op>& ops,
            const std::function<Dense(Value)>& tensor_of)
      : ops_(ops), tensor_of_(tensor_of), draft_(ops[0].context()) {}

  Trial Finish() && {
    const Op root = Copy(ops_[0].result()).defining_op();
    std::vector<Value> results;
    for (const Op op : ops_) {
      if (op.Has(kConstantLike) && op != ops_[0]) continue;
      for (const Value result : op.results()) {
        if (result.type().is_tensor() && IsUsedOutside(result))
          results.push_back(Copy(result));
      }
    }
    std::vector<Value> untracked;
    return std::move(draft_).Finish(root, results, untracked);
  }

 private:
  bool IsInside(Op op) const { return std::ranges::count(ops_, op) > 0; }

  bool IsUsedOutside(Value value) const {
    for (const Use* use : value.uses()) {
      if (!IsInside(use->user)) return true;
    }
    return false;
  }

  Value Copy(Value value) {
    if (copies_.contains(value.storage())) return copies_[value.storage()];
    const Op op = value.defining_op();
    if (!IsInside(op))
      return copies_[value.storage()] =
                 draft_.AddInput(value.type(), tensor_of_(value));
    std::vector<Value> operands;
    for (const Value operand : op.operands()) operands.push_back(Copy(operand));
    std::vector<Type> types;
    for (const Value result : op.results()) types.push_back(result.type());
    const Op copy =
        draft_.graph().Create(op.info(), operands, types, op.slots(),
                              Location::kUnknown, op.num_regions());
    for (int i = 0; i < op.num_regions(); ++i)
      draft_.graph().CloneInto(op.region(i), copy.region(i));
    for (const auto& [user, place] : FindCaptures(copy)) {
      const Op source = user.operand(place).defining_op();
      const Op constant = draft_.graph().Create(
          source.info(), {}, {source.result().type()}, source.slots());
      user.block()->InsertBefore(user, constant);
      user.set_operand(place, constant.result());
    }
    draft_.body().Append(copy);
    for (const Value result : op.results())
      copies_[result.storage()] = copy.result(result.index());
    return copy.result(value.index());
  }

  const std::vector<Op>& ops_;
  const std::function<Dense(Value)>& tensor_of_;
  Draft draft_;
  std::map<const ValueStorage*, Value> copies_;
};

}  // namespace

std::vector<std::pair<Op, int>> FindCaptures(Op op) {
  std::vector<Op> inner;
  std::set<const ValueStorage*> defined;
  Walk(op, [&](Op each) {
    if (each == op) return;
    inner.push_back(each);
    for (const Values values : {each.results(), each.block()->arguments()}) {
      for (const Value value : values) defined.insert(value.storage());
    }
  });
  std::vector<std::pair<Op, int>> captures;
  for (const Op user : inner) {
    for (int i = 0; i < user.num_operands(); ++i) {
      if (!defined.contains(user.operand(i).storage()))
        captures.emplace_back(user, i);
    }
  }
  return captures;
}

Trial Excerpt(const std::vector<Op>& ops,
              const std::function<Dense(Value)>& tensor_of) {
  return Excerpter(ops, tensor_of).Finish();
}

}  // namespace graft::checker
