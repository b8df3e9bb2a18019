#include "graft/engine/interpreter/failure.h"

#include "absl/strings/str_cat.h"

namespace graft {
namespace {

// A failing guard counts for more than any number of ops.
constexpr int kPatternMatched = 1 << 20;

std::string KindOf(Value value) {
  const Op op = value.defining_op();
  return op ? absl::StrCat("comes from ", std::string(op.name()))
            : "is an argument";
}

// "alternative 3 of Widened, (TFL_TileOp $x, $times)"
std::string NameClosest(const std::vector<Taken>& taken) {
  std::string text;
  for (const auto [one_of, number] : taken) {
    absl::StrAppend(&text, text.empty() ? "; closest is " : ", with ",
                    "alternative ", number + 1, " of ",
                    std::string(one_of->text), ", ",
                    std::string(one_of->children[number].text));
  }
  return text;
}

std::string ExplainMismatch(const Mismatch& mismatch) {
  const Term& bind = *mismatch.bind;
  const Term& wanted = *mismatch.wanted;
  const Op op = mismatch.op;
  const std::string names = NamesOfOps(wanted);
  if (bind.type == ExprType::kOp)
    return absl::StrCat("no further ", names,
                        " shares a value with it as a root must");
  if (mismatch.position < 0) {
    return absl::StrCat(
        "$", std::string(bind.text), " of a fragment should ",
        wanted.kind == Node::kVariadic
            ? absl::StrCat("hold ", wanted.children.size(), " values")
            : "come from " + names);
  }
  const std::string owner = absl::StrCat(
      " of ", std::string(op.name()),
      bind.text.empty() ? ""
                        : absl::StrCat(" ($", std::string(bind.text), ")"));
  if (wanted.kind == Node::kVariadic) {
    const int others = op.def()->operands.size() - 1;
    return absl::StrCat("the variadic operand", owner, " should hold ",
                        wanted.children.size(), " values, but holds ",
                        op.num_operands() - others);
  }
  if (bind.type == ExprType::kRegion) {
    return absl::StrCat("region ", mismatch.position, owner,
                        " should only apply ", names, " to its arguments");
  }
  return absl::StrCat(
      "operand ", mismatch.position, owner, " should ",
      wanted.any_constant ? "be a constant" : "come from " + names, ", but ",
      mismatch.position < op.num_operands()
          ? KindOf(op.operand(mismatch.position))
          : "is absent");
}

}  // namespace

std::string ExplainGuard(const Interpreter& interpreter, const Guard& guard,
                         Bindings& bindings) {
  std::string text(guard.text);
  if (!IsKnown(interpreter.Evaluate(guard.condition, bindings).As<Truth>()))
    text += " is unknown";
  if (!guard.reason.empty()) text += ": ";
  for (const Term& part : guard.reason)
    text += Describe(interpreter.Evaluate(part, bindings), part.type);
  return text;
}

Failure FindFailure(Rewriter& rewriter, const RuleModel& model, Op root) {
  const Interpreter interpreter(rewriter, model);
  Failure failure;
  Mismatch mismatch;
  interpreter.ForEachCandidate(
      root,
      [&](Candidate& candidate) {
        const int guard = interpreter.FirstFailingGuard(candidate.bindings);
        if (guard < 0) {
          failure = {"", 2 * kPatternMatched};
        } else if (kPatternMatched + guard > failure.progress) {
          failure = {ExplainGuard(interpreter, model.guards[guard],
                                  candidate.bindings) +
                         NameClosest(candidate.taken),
                     kPatternMatched + guard};
        }
        return guard < 0;
      },
      &mismatch);
  return failure.progress > 0
             ? failure
             : Failure{ExplainMismatch(mismatch) + NameClosest(mismatch.taken),
                       mismatch.ops_matched};
}

}  // namespace graft
