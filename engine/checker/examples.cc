#include "graft/engine/checker/examples.h"

#include <algorithm>

#include "graft/engine/checker/generate/excerpt.h"
#include "graft/engine/checker/generate/partial_op.h"
#include "graft/engine/checker/judge/referee.h"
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
  if (op.def() == nullptr || op.num_results() == 0) return false;
  for (const auto& [user, place] : FindCaptures(op)) {
    if (!user.operand(place).constant()) return false;
  }
  for (const Values values : {op.operands(), op.results()}) {
    for (const Value value : values) {
      if (!IsSmallEnough(value)) return false;
    }
  }
  return op.Has(kConstantLike) ? static_cast<bool>(Dense::Of(op.slots()[0]))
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

Example CutOut(const std::vector<Op>& matched, int failing_guard) {
  const Trial trial =
      Excerpt(Neighbourhood(matched), [](Value) { return Dense(); });
  return {ToString(*trial.graph), trial.PlaceOfRoot(), failing_guard};
}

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
    examples.push_back(CutOut(candidate.ops, guard));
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
