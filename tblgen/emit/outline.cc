#include "graft/tblgen/emit/outline.h"

#include "llvm/ADT/SmallPtrSet.h"

namespace graft::tblgen {
namespace {

// A body with fewer calls is no longer than a call of it.
constexpr int kMinCalls = 6;

// The parts of an expansion that are the Define's own.
void CollectBody(const Expr& part, const Expr& expansion,
                 llvm::SmallPtrSetImpl<const Expr*>& body,
                 llvm::SmallPtrSetImpl<const Expr*>& inputs) {
  const bool is_given =
      llvm::is_contained(llvm::make_second_range(expansion.given), &part);
  if (!(is_given ? inputs : body).insert(&part).second || is_given) return;
  for (const Expr* arg : part.args) CollectBody(*arg, expansion, body, inputs);
}

// An argument is computed before a call, even if a branch would pass it over.
bool HasEffects(const Expr& expr) {
  bool effects = false;
  ForEachPart(expr, [&](const Expr& part) {
    effects |= part.kind == Expr::kNative ||
               (part.kind == Expr::kBuild && !part.op->Has("Pure"));
  });
  return effects;
}

}  // namespace

std::optional<Outline> FindOutline(const Expr& expr) {
  if (expr.define.empty() || expr.size < kMinCalls) return std::nullopt;
  llvm::SmallPtrSet<const Expr*, 32> body;
  llvm::SmallPtrSet<const Expr*, 8> inputs;
  CollectBody(*expr.args[0], expr, body, inputs);
  Outline outline;
  int calls = 0;
  for (const Expr* part : body) {
    calls += part->kind == Expr::kCall ? 1 : 0;
    outline.builds |= part->IsBuild();
  }
  if (calls < kMinCalls || HasEffects(expr)) return std::nullopt;
  for (const auto& input : expr.given) {
    if (inputs.erase(input.second)) outline.inputs.push_back(input);
  }
  return outline;
}

}  // namespace graft::tblgen
