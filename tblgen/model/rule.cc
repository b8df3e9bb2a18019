#include "graft/tblgen/model/rule.h"

#include <set>

namespace graft::tblgen {
namespace {

using VisitOp = llvm::function_ref<void(const PatternOp&)>;
using VisitBinding = llvm::function_ref<void(const Binding&)>;

void Walk(const PatternOp& op, VisitOp visit_op, VisitBinding visit_binding);

void Walk(const std::vector<Binding>& bindings, VisitOp visit_op,
          VisitBinding visit_binding) {
  for (const Binding& binding : bindings) {
    visit_binding(binding);
    if (binding.op != nullptr) Walk(*binding.op, visit_op, visit_binding);
    if (binding.elements) Walk(*binding.elements, visit_op, visit_binding);
  }
}

void Walk(const PatternOp& op, VisitOp visit_op, VisitBinding visit_binding) {
  visit_op(op);
  for (const auto* bindings : {&op.operands, &op.attrs, &op.regions}) {
    Walk(*bindings, visit_op, visit_binding);
  }
}

}  // namespace

std::vector<const Expr*> Rule::Results() const {
  std::vector<const Expr*> all = auxiliaries;
  llvm::append_range(all, replacements);
  llvm::append_range(all, supplements);
  return all;
}

void ForEachOp(const PatternOp& op, VisitOp visit) {
  Walk(op, visit, [](const Binding&) {});
}

std::vector<const Variable*> VariablesOf(const PatternOp& pattern) {
  std::vector<const Variable*> variables;
  const auto add = [&](const auto& part) {
    variables.push_back(part.variable);
  };
  Walk(pattern, add, add);
  return variables;
}

std::vector<const Variable*> VariablesUsed(const PatternOp& pattern,
                                           llvm::ArrayRef<const Expr*> exprs) {
  std::set<const Variable*> used;
  for (const Expr* expr : exprs) {
    ForEachPart(*expr, [&](const Expr& part) { used.insert(part.variable); });
  }
  std::vector<const Variable*> variables = VariablesOf(pattern);
  std::erase_if(variables, [&](const Variable* variable) {
    return !used.contains(variable);
  });
  return variables;
}

}  // namespace graft::tblgen
