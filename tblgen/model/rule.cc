#include "graft/tblgen/model/rule.h"

#include "llvm/ADT/SetVector.h"

namespace graft::tblgen {
namespace {

void Walk(const Binding& binding,
          llvm::function_ref<void(const Binding&)> visit) {
  visit(binding);
  const auto walk_each = [&](const std::vector<Binding>& bindings) {
    for (const Binding& inner : bindings) Walk(inner, visit);
  };
  if (binding.op != nullptr) {
    walk_each(binding.op->arguments);
    walk_each(binding.op->any_operands);
  }
  if (binding.elements) walk_each(*binding.elements);
  if (binding.one_of != nullptr) walk_each(binding.one_of->alternatives);
  for (const auto& next : binding.continuations) Walk(next->binding, visit);
}

}  // namespace

std::vector<const Expr*> Rule::Results() const {
  std::vector<const Expr*> all = auxiliaries;
  llvm::append_range(all, replacements);
  llvm::append_range(all, supplements);
  return all;
}

std::vector<const Expr*> Rule::Exprs() const {
  std::vector<const Expr*> all = Results();
  for (const Guard& guard : guards) all.push_back(guard.condition);
  return all;
}

void ForEachBinding(const Rule& rule,
                    llvm::function_ref<void(const Binding&)> visit) {
  for (const Rule::Root& root : rule.roots) Walk(root.binding, visit);
}

void ForEachOp(const Rule& rule,
               llvm::function_ref<void(const PatternOp&)> visit) {
  ForEachBinding(rule, [&](const Binding& binding) {
    if (binding.op != nullptr) visit(*binding.op);
  });
}

std::vector<const OpSpec*> OpsAt(const Binding& binding) {
  if (binding.op != nullptr) return MembersOf(*binding.op->spec);
  if (binding.one_of == nullptr) return {};
  llvm::SetVector<const OpSpec*> ops;
  for (const Binding& alternative : binding.one_of->alternatives) {
    const std::vector<const OpSpec*> own = OpsAt(alternative);
    if (own.empty()) return {};
    ops.insert(own.begin(), own.end());
  }
  return {ops.begin(), ops.end()};
}

std::vector<const Variable*> VariablesOf(const Rule& rule) {
  llvm::SetVector<const Variable*> variables;
  ForEachBinding(rule, [&](const Binding& binding) {
    variables.insert(binding.variable);
    if (binding.op != nullptr) variables.insert(binding.op->variable);
    if (binding.one_of != nullptr) variables.insert(binding.one_of->choice);
  });
  return {variables.begin(), variables.end()};
}

}  // namespace graft::tblgen
