#include "graft/tblgen/tree/shadowing.h"

#include <set>

#include "graft/tblgen/records/text.h"

namespace graft::tblgen {
namespace {

// Whether it replaces the root by a matched value whose type may differ.
bool MayChangeType(const Rule& rule) {
  bool keeps_types = true;
  ForEachOp(rule, [&](const PatternOp& op) {
    keeps_types &= IsAnyConstant(*op.spec) ||
                   (op.spec->InfersResultTypes() &&
                    (op.spec->Has("Elementwise") ||
                     op.spec->Has("SameOperandsAndResultShape")));
  });
  return !keeps_types && llvm::any_of(rule.replacements, [](const Expr* value) {
    return value->Unwrapped().kind == Expr::kVariable;
  });
}

// Whether the rule computes something from what it matched. That can be
// unknown, and the rule then leaves the op to the next one.
bool Computes(const Rule& rule) {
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

// Whether `later` can succeed where `earlier` matches and declines.
bool MayRescue(const Rule& later, const Rule& earlier,
               bool earlier_may_decline) {
  const auto same = [&](StringRef field) {
    return later.record->getValueInit(field) ==
           earlier.record->getValueInit(field);
  };
  return earlier_may_decline &&
         !(same("sourcePattern") && same("resultPatterns"));
}

}  // namespace

void WarnAboutShadowedRules(const RootRows& root, Program& program) {
  const bool protects_quantized =
      !IsSet(program.rule_set, "protectQuantized") ||
      BitField(program.rule_set, "protectQuantized");
  const auto runs_whenever = [&](const Rule& earlier, const Rule& later) {
    return (earlier.fidelity != "FastMath" || later.fidelity == "FastMath") &&
           (!protects_quantized || earlier.keeps_quantization ||
            !later.keeps_quantization);
  };
  // The rows so far, each with whether its rule may match and yet decline.
  std::vector<std::pair<const Row*, bool>> earlier_rows;
  for (llvm::ArrayRef<Row> rest = root.rows; !rest.empty();) {
    const Rule& rule = *rest.front().rule;
    const llvm::ArrayRef<Row> rows =
        rest.take_while([&](const Row& row) { return row.rule == &rule; });
    rest = rest.drop_front(rows.size());
    const Rule* winner = nullptr;
    // A rule for several ops may still fire at another.
    const bool shadowed =
        rule.roots[0].spec->members.empty() &&
        llvm::all_of(rows, [&](const Row& row) {
          return llvm::any_of(earlier_rows, [&](const auto& entry) {
            const auto [earlier, may_decline] = entry;
            winner = earlier->rule;
            return earlier->AsksNoMoreThan(row) &&
                   runs_whenever(*winner, rule) &&
                   !MayRescue(rule, *winner, may_decline);
          });
        });
    // A rule that lowers its own benefit stands in where a target objects.
    const bool is_fallback =
        AsInt(DagField(rule.record, "benefitDelta")->getArg(0)) < 0;
    if (shadowed && !is_fallback) {
      program.sources.Warning(
          rule.record,
          Cat("rule '", rule.name, "' can never fire: '", winner->name, "' (",
              winner->position.file, ":", winner->position.line,
              ") matches all that it does, and is tried first"));
    }
    if (rule.searches) continue;
    const bool may_decline = Computes(rule) || MayChangeType(rule);
    for (const Row& row : rows) earlier_rows.emplace_back(&row, may_decline);
  }
}

}  // namespace graft::tblgen
