#include "graft/tblgen/tree/shadowing.h"

#include <set>

#include "graft/tblgen/records/text.h"

namespace graft::tblgen {
namespace {

// Whether the rule computes something from what it matched. That can be
// unknown, and the rule then leaves the op to the next one.
bool MayDecline(const Rule& rule) {
  std::set<const Expr*> matched;
  bool computes = false;
  const auto visit = [&](const Expr& part) {
    const bool on_matched = llvm::any_of(
        part.args, [&](const Expr* arg) { return matched.contains(arg); });
    const bool passes_on = part.kind == Expr::kAlias ||
                           part.kind == Expr::kList ||
                           (part.kind == Expr::kCall && !part.args.empty() &&
                            part.args[0]->type == Type::kOp);
    if (part.kind == Expr::kVariable || (on_matched && passes_on))
      matched.insert(&part);
    computes |= part.kind == Expr::kNative ||
                (on_matched && !passes_on && part.kind != Expr::kBuild);
  };
  for (const Expr* result : rule.Results()) ForEachPart(*result, visit);
  return computes;
}

bool AsksNoMore(const Row& earlier, const Row& later) {
  return llvm::all_of(earlier.tests, [&](const Test& test) {
    return llvm::any_of(later.tests, [&](const Test& other) {
      return test.question == other.question && test.answer == other.answer;
    });
  });
}

}  // namespace

void WarnAboutShadowedRules(const RootRows& root, Program& program) {
  const bool protects_quantized =
      BitField(program.rule_set, "protectQuantized");
  const auto runs_whenever = [&](const Rule& earlier, const Rule& later) {
    return (earlier.fidelity != "FastMath" || later.fidelity == "FastMath") &&
           (!protects_quantized || earlier.keeps_quantization ||
            !later.keeps_quantization);
  };
  // The rows so far whose rules are sure to fire once they match.
  std::vector<const Row*> certain;
  for (llvm::ArrayRef<Row> rest = root.rows; !rest.empty();) {
    const Rule& rule = *rest.front().rule;
    const llvm::ArrayRef<Row> rows =
        rest.take_front(size_t{1} << rule.num_eithers);
    rest = rest.drop_front(rows.size());
    const Rule* winner = nullptr;
    const bool shadowed = llvm::all_of(rows, [&](const Row& row) {
      return llvm::any_of(certain, [&](const Row* earlier) {
        winner = earlier->rule;
        return AsksNoMore(*earlier, row) && runs_whenever(*winner, rule);
      });
    });
    if (shadowed) {
      program.sources.Warning(
          rule.record,
          Cat("rule '", rule.name, "' can never fire: '", winner->name, "' (",
              winner->position.file, ":", winner->position.line,
              ") matches all that it does, and is tried first"));
    }
    if (MayDecline(rule)) continue;
    for (const Row& row : rows) certain.push_back(&row);
  }
}

}  // namespace graft::tblgen
