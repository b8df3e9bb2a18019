#include "graft/tblgen/check/results.h"

#include "graft/tblgen/records/text.h"

namespace graft::tblgen {
namespace {

// As DRR counts: a variadic result is one.
size_t NumValues(const Expr& expr) {
  if (expr.type == Type::kNative) return expr.num_returns;
  if (expr.type == Type::kOp && expr.op != nullptr)
    return expr.op->results.size();
  return 1;
}

bool HasAnyNumberOfValues(const Expr& expr) {
  return expr.type == Type::kValues ||
         (expr.type == Type::kOp &&
          (expr.op == nullptr || !expr.op->HasFixedResults()));
}

// Finds the ops whose results `expr` gives as they are.
void FindLastOps(const Expr& expr, Exprs& last) {
  const Expr& plain = expr.Unwrapped();
  if (plain.kind == Expr::kBuild) {
    last.push_back(&plain);
  } else if (plain.kind == Expr::kIf) {
    FindLastOps(*plain.args[1], last);
    FindLastOps(*plain.args[2], last);
  } else if (plain.kind == Expr::kCall && plain.args.size() == 1 &&
             plain.args[0]->type == Type::kOp) {
    FindLastOps(*plain.args[0], last);
  }
}

// In `(If c, $x, (Cast $x))`, the op that gives `$x` may not be the last one.
void MarkReplacing(const Expr& expr, Rule::Replaced replaced, Rule& rule) {
  Exprs last;
  FindLastOps(expr, last);
  for (const Expr* op : last) rule.replaces.emplace(op, replaced);
  for (const Expr* op : last) {
    ForEachPart(*op, [&](const Expr& part) {
      if (&part != op && llvm::is_contained(last, &part))
        rule.replaces.erase(&part);
    });
  }
}

// Takes the patterns that replace one root from the end of `results`.
bool AssignReplacements(int index, llvm::ArrayRef<const Expr*>& results,
                        ExprChecker& checker, Rule& rule, Exprs& replacements) {
  const OpSpec& root = *rule.roots[index].spec;
  // A rule with no result fires only where variadic results come to none.
  const bool erases =
      results.empty() && llvm::none_of(root.results, [](const OpPart& result) {
        return result.arity == Arity::kOne;
      });
  const size_t wanted = erases ? 0 : root.results.size();
  size_t first = results.size();
  size_t given = 0;
  if (wanted > 0 && first > 0 && HasAnyNumberOfValues(*results.back())) {
    --first;
    given = wanted;
  }
  while (given < wanted && first > 0) given += NumValues(*results[--first]);
  if (given != wanted) {
    checker.Error(Cat(
        TitleOf(root), " has ", Count(wanted, "result"),
        ", but the rule gives ", Count(given, "value"),
        rule.roots.size() > 1 ? Cat(" for root ", rule.roots[index].number + 1)
                              : "",
        given > wanted ? "; pick one with a name such as $op__0" : ""));
    return false;
  }
  const llvm::ArrayRef<const Expr*> own = results.drop_front(first);
  results = results.take_front(first);
  int group = 0;
  for (const Expr* result : own) {
    const int count = static_cast<int>(NumValues(*result));
    if (count == 0) {
      rule.auxiliaries.push_back(result);
      continue;
    }
    const bool several =
        count > 1 || HasAnyNumberOfValues(*result) ||
        (result->type == Type::kNative && !root.HasFixedResults());
    const Expr* values =
        checker.Convert(result, several ? Type::kValues : Type::kValue,
                        "the replacement of the root");
    if (values == nullptr) return false;
    replacements.push_back(values);
    MarkReplacing(*values, {index, group, own.size() == 1 ? -1 : count}, rule);
    group += count;
  }
  return true;
}

// The last patterns replace the roots, and those before them are auxiliary.
bool AssignRoles(llvm::ArrayRef<const Expr*> results, ExprChecker& checker,
                 Rule& rule) {
  std::vector<Exprs> by_root(rule.roots.size());
  for (int number = static_cast<int>(by_root.size()); number-- > 0;) {
    const int index = static_cast<int>(
        std::ranges::find(rule.roots, number, &Rule::Root::number) -
        rule.roots.begin());
    if (!AssignReplacements(index, results, checker, rule, by_root[index]))
      return false;
  }
  rule.auxiliaries.insert(rule.auxiliaries.begin(), results.begin(),
                          results.end());
  for (const Exprs& own : by_root) llvm::append_range(rule.replacements, own);
  return true;
}

void CheckResultTypes(const Expr& result, ExprChecker& checker,
                      const Rule& rule) {
  ForEachPart(result, [&](const Expr& part) {
    if (part.kind != Expr::kBuild || !part.recipe->result_types.empty() ||
        rule.replaces.contains(&part) || part.recipe->IsLike() ||
        llvm::all_of(MembersOf(*part.op),
                     std::mem_fn(&OpSpec::InfersResultTypes))) {
      return;
    }
    checker.Error(Cat("the result type of ", part.text,
                      " cannot be inferred; give it a (returnType ...)"));
  });
}

Exprs CheckPatterns(StringRef field, ExprChecker& checker, Scope& scope,
                    const Rule& rule) {
  Exprs exprs;
  for (const Init* pattern : ListField(rule.record, field))
    exprs.push_back(checker.Check({pattern}, scope));
  return exprs;
}

}  // namespace

void ReadResults(ExprChecker& checker, Scope& scope, Rule& rule) {
  checker.AllowBuilding();
  Exprs results = CheckPatterns("resultPatterns", checker, scope, rule);
  rule.supplements =
      CheckPatterns("supplementalPatterns", checker, scope, rule);
  const bool lacks_root = llvm::any_of(
      rule.roots, [](const Rule::Root& root) { return root.spec == nullptr; });
  if (lacks_root || llvm::is_contained(results, nullptr) ||
      llvm::is_contained(rule.supplements, nullptr)) {
    return;
  }
  if (!AssignRoles(results, checker, rule)) return;
  // C++ that gives nothing has effects, so it waits until the rule cannot
  // decline.
  const auto is_void = [](const Expr* expr) {
    return expr->type == Type::kNative && expr->num_returns == 0;
  };
  Exprs effects;
  llvm::copy_if(rule.auxiliaries, std::back_inserter(effects), is_void);
  std::erase_if(rule.auxiliaries, is_void);
  rule.supplements.insert(rule.supplements.begin(), effects.begin(),
                          effects.end());

  for (const Expr* result : rule.Exprs())
    CheckResultTypes(*result, checker, rule);
  rule.inputs = InputsOf(rule.Results());
}

}  // namespace graft::tblgen
