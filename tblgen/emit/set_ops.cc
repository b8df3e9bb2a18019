#include "graft/tblgen/emit/set_ops.h"

#include "llvm/ADT/MapVector.h"

namespace graft::tblgen {

SetOps::SetOps(const std::vector<Rule>& rules, Names& file_names) {
  const auto add = [&](const OpSpec* op) {
    if (names.contains(op)) return;
    names[op] = file_names.Take(Cat("k", op->record->getName()));
    ops.push_back(op);
  };
  for (const Rule& rule : rules) {
    ForEachOp(rule, [&](const PatternOp& op) {
      for (const OpSpec* member : MembersOf(*op.spec)) {
        add(member);
        if (IsAnyConstant(*member) && op.depth > 1) constant = member;
      }
    });
    for (const Expr* expr : rule.Exprs()) {
      ForEachPart(*expr, [&](const Expr& part) {
        if (part.kind == Expr::kBuild) llvm::for_each(MembersOf(*part.op), add);
      });
    }
  }
}

std::string SetOps::CaseLabels(llvm::ArrayRef<const OpSpec*> cases) const {
  return Join(cases, " ", [&](const OpSpec* op) {
    return Cat("case ", names.at(op), ":");
  });
}

std::string SetOps::IsAmong(const std::string& number,
                            llvm::ArrayRef<const OpSpec*> group,
                            FunctionPool& functions) const {
  if (group.size() == 1) return Cat(number, " == ", names.at(group[0]));
  Code body;
  body.Line("switch (op) { ", CaseLabels(group), " return true; }");
  body.Line("return false;");
  const std::string name =
      Cat("Is", group[0]->record->getName(),
          group.size() == 2 ? Cat("Or", group[1]->record->getName())
                            : Cat("Or", group.size() - 1, "Others"));
  return Cat(functions.Define("bool", name, "int op", body), "(", number, ")");
}

Code SetOps::SwitchOnOp(
    llvm::ArrayRef<std::pair<const OpSpec*, std::string>> answers) const {
  llvm::MapVector<StringRef, std::vector<const OpSpec*>> by_answer;
  for (const auto& [op, answer] : answers) by_answer[answer].push_back(op);
  Code body;
  body.Open("switch (rw.OpOf(op))");
  for (const auto& [answer, group] : llvm::drop_end(by_answer))
    body.Line(CaseLabels(group), " return ", answer, ";");
  body.Line("default: return ", by_answer.back().first, ";");
  body.Close();
  return body;
}

}  // namespace graft::tblgen
