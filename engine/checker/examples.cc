#include "graft/engine/checker/examples.h"

#include <algorithm>
#include <map>
#include <optional>
#include <string_view>
#include <utility>

#include "graft/engine/checker/arguments.h"
#include "graft/engine/checker/referee.h"
#include "graft/engine/text/printer.h"

namespace graft::checker {
namespace {

constexpr size_t kMaxExampleOps = 32;
// For each rule, and each guard that fails.
constexpr int kMaxExamples = 6;

bool IsSmallEnough(Value value) {
  int64_t count = 1;
  for (const int64_t size : value.type().dims())
    count *= IsKnown(size) ? size : 1;
  return count <= kMaxTrialElements &&
         (value.type().kind() == TypeKind::kNone ||
          ByteWidth(value.type().storage_kind()) > 0);
}

bool CanCopy(Op op) {
  if (op.def() == nullptr || op.num_regions() > 0 || op.num_results() == 0)
    return false;
  for (const Values values : {op.operands(), op.results()}) {
    for (const Value value : values) {
      if (!IsSmallEnough(value)) return false;
    }
  }
  return op.Has(kConstantLike) ? static_cast<bool>(Dense::From(op.slots()[0]))
                               : op.def()->kernel != nullptr;
}

// The matched ops, and the nearest of those around them, which guards may see.
std::vector<Op> Neighbourhood(const std::vector<Op>& matched) {
  std::vector<Op> ops;
  const auto add = [&](Op op) {
    if (op && op.block() == matched[0].block() &&
        std::ranges::count(ops, op) == 0 && CanCopy(op))
      ops.push_back(op);
  };
  std::ranges::for_each(matched, add);
  for (size_t i = 0; i < ops.size() && ops.size() < kMaxExampleOps; ++i) {
    for (const Value operand : ops[i].operands()) add(operand.defining_op());
    for (const Value result :
         ops[i].Has(kConstantLike) ? Values() : ops[i].results()) {
      for (const Use* use : result.uses()) {
        if (ops.size() < kMaxExampleOps) add(use->user);
      }
    }
  }
  return ops;
}

// Copies ops into a function of their own, each after those that it uses.
class Excerpt {
 public:
  explicit Excerpt(std::vector<Op> ops)
      : ops_(std::move(ops)), draft_(ops_[0].context()) {}

  Example Print(int failing_guard) && {
    std::vector<Value> results;
    for (const Op op : ops_) {
      for (const Value result : op.results()) {
        const Value copy = Copy(result);
        if ((!op.Has(kConstantLike) || op == ops_[0]) && IsUsedOutside(result))
          results.push_back(copy);
      }
    }
    std::vector<Value> untracked;
    const Op root = Copy(ops_[0].result()).defining_op();
    const Trial trial = std::move(draft_).Finish(root, results, untracked);
    int place = 0;
    for (Op op = trial.body().front(); op != root; op = op.next()) ++place;
    return {ToString(*trial.graph), place, failing_guard};
  }

 private:
  bool IsUsedOutside(Value value) const {
    for (const Use* use : value.uses()) {
      if (std::ranges::count(ops_, use->user) == 0) return true;
    }
    return false;
  }

  Value Copy(Value value) {
    if (copies_.contains(value.storage())) return copies_[value.storage()];
    const Op op = value.defining_op();
    if (std::ranges::count(ops_, op) == 0)
      return copies_[value.storage()] = draft_.AddInput(value.type(), {});
    std::vector<Value> operands;
    for (const Value operand : op.operands()) operands.push_back(Copy(operand));
    std::vector<Type> types;
    for (const Value result : op.results()) types.push_back(result.type());
    const Op copy =
        draft_.graph().Create(op.info(), operands, types, op.slots());
    draft_.body().Append(copy);
    for (const Value result : op.results())
      copies_[result.storage()] = copy.result(result.index());
    return copy.result(value.index());
  }

  std::vector<Op> ops_;  // The root comes first.
  Draft draft_;
  std::map<const ValueStorage*, Value> copies_;
};

void FindExampleAt(Rewriter& rewriter, const RuleModel& model, Op root,
                   std::vector<Example>& examples) {
  const Interpreter interpreter(rewriter, model);
  interpreter.ForEachCandidate(root, [&](Candidate& candidate) {
    const int guard = interpreter.FirstFailingGuard(candidate.bindings);
    if (guard >= 0 &&
        interpreter.FirstFailingGuard(candidate.bindings, guard) >= 0)
      return false;
    if (std::ranges::count(examples, guard, &Example::failing_guard) ==
            kMaxExamples ||
        !std::ranges::all_of(candidate.ops, CanCopy)) {
      return false;
    }
    examples.push_back(Excerpt(Neighbourhood(candidate.ops)).Print(guard));
    return guard < 0;
  });
}

}  // namespace

void FindExamples(Graph& graph, Span<RuleModel> models,
                  std::vector<std::vector<Example>>& examples) {
  IdleHost host;
  Rewriter rewriter(graph, host);
  Walk(graph.module(), [&](Op op) {
    for (int i = 0; i < models.size(); ++i) {
      if (IsRoot(models[i], op))
        FindExampleAt(rewriter, models[i], op, examples[i]);
    }
  });
}

}  // namespace graft::checker
