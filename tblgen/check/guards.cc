#include "graft/tblgen/check/guards.h"

#include "graft/tblgen/records/text.h"

namespace graft::tblgen {
namespace {

constexpr size_t kMaxFactsShown = 6;

std::string WithoutParentheses(StringRef text) {
  return text.consume_front("(") ? text.drop_back().str() : text.str();
}

bool IsLiteral(const Expr& expr) {
  bool literal = true;
  ForEachPart(expr, [&](const Expr& part) { literal &= !part.IsBound(); });
  return literal;
}

// The numbers, lists and types on which a condition turns.
void CollectFacts(const Expr& expr, Exprs& facts) {
  if (facts.size() == kMaxFactsShown) return;
  const bool is_fact = expr.type != Type::kBool || expr.kind == Expr::kChoose ||
                       (expr.kind == Expr::kCall && expr.args.size() == 1 &&
                        expr.args[0]->text == expr.text);
  if (is_fact) {
    const auto same = [&](const Expr* fact) { return fact->text == expr.text; };
    if (!IsLiteral(expr) && llvm::none_of(facts, same)) facts.push_back(&expr);
    return;
  }
  // The entry of a loop has no value outside it.
  for (const Expr* arg : llvm::ArrayRef(expr.args).take_front(
           expr.kind == Expr::kEvery ? 1 : expr.args.size())) {
    CollectFacts(*arg, facts);
  }
}

Exprs StateFacts(const Expr& condition, ExprChecker& checker) {
  Exprs facts;
  CollectFacts(condition, facts);
  Exprs parts;
  for (const Expr* fact : facts) {
    parts.push_back(checker.Literal(
        Type::kStr, Cat(parts.empty() ? "" : ", ", fact->text, " is ")));
    parts.push_back(fact);
  }
  return parts;
}

// A guard is needed if one of its parts is.
Purpose PurposeOf(const Expr& expr) {
  if (expr.purpose != Purpose::kNeeded) return expr.purpose;
  if (expr.kind == Expr::kEvery) return PurposeOf(*expr.args[1]);
  const bool combines = expr.kind == Expr::kAlias || expr.kind == Expr::kAll ||
                        expr.kind == Expr::kAny;
  if (!combines || expr.args.empty()) return Purpose::kNeeded;
  Purpose purpose = Purpose::kLet;
  for (const Expr* arg : expr.args)
    purpose = std::min(purpose, PurposeOf(*arg));
  return purpose;
}

// Whether its text only wraps the guard that the rule wrote, as Because does.
bool OnlyWraps(const Expr& alias) {
  const StringRef text = alias.text;
  return text.empty() || text.starts_with("(Because ") ||
         text.starts_with("(Profitable ") || text.starts_with("(Supported ") ||
         text.starts_with("(Terminating ") || text.starts_with("(All ");
}

// `outer` holds what the enclosing aliases have said.
void Split(const Expr& expr, Guard outer, const std::string& define,
           ExprChecker& checker, std::vector<Guard>& guards) {
  if (outer.purpose == Purpose::kNeeded) outer.purpose = expr.purpose;
  if (outer.reason.empty()) outer.reason = expr.reason;
  if (outer.text.empty() && !OnlyWraps(expr))
    outer.text = WithoutParentheses(expr.text);
  if (expr.kind == Expr::kAlias && !expr.indivisible) {
    Split(*expr.args[0], outer, define, checker, guards);
  } else if (expr.kind == Expr::kAll) {
    const std::string within = define.empty() ? outer.text : define;
    outer.text.clear();
    for (const Expr* conjunct : expr.args)
      Split(*conjunct, outer, within, checker, guards);
  } else {
    outer.condition = &expr;
    if (outer.purpose == Purpose::kNeeded) outer.purpose = PurposeOf(expr);
    if (!define.empty()) outer.text = Cat(define, ", in its part ", outer.text);
    if (outer.reason.empty()) outer.reason = StateFacts(expr, checker);
    guards.push_back(std::move(outer));
  }
}

}  // namespace

void AddGuards(const Expr* condition, ExprChecker& checker,
               std::vector<Guard>& guards) {
  if (condition == nullptr) return;
  if (condition->size >= kMaxExprSize) {
    checker.Error(Cat("a guard has more than ", kMaxExprSize,
                      " parts once its Defines are expanded"));
    return;
  }
  Split(*condition,
        {.condition = nullptr,
         .text = "",
         .within = checker.context().alternative},
        "", checker, guards);
}

}  // namespace graft::tblgen
