#include "graft/tblgen/emit/set_ops.h"

namespace graft::tblgen {

SetOps::SetOps(const std::vector<Rule>& rules, Names& file_names) {
  const auto add = [&](const OpSpec* op) {
    if (names.contains(op)) return;
    names[op] = file_names.Take(Cat("k", op->record->getName()));
    ops.push_back(op);
  };
  for (const Rule& rule : rules) {
    ForEachOp(*rule.pattern, [&](const PatternOp& op) {
      add(op.spec);
      if (op.any_constant && &op != rule.pattern.get()) constant = op.spec;
    });
    for (const Expr* result : rule.Results()) {
      ForEachPart(*result, [&](const Expr& part) {
        if (part.kind == Expr::kBuild) add(part.op);
      });
    }
  }
}

}  // namespace graft::tblgen
