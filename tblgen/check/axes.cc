#include "graft/tblgen/check/axes.h"

#include "graft/tblgen/records/text.h"

namespace graft::tblgen {
namespace {

// The operand or attribute that a bare name stands for, or null.
const OpPart* PartNamedBy(const Argument& argument, const OpSpec& op) {
  for (const OpPart* part : op.arguments) {
    if (argument.IsBare() && part->variable.name == argument.name) return part;
  }
  return nullptr;
}

// For the statements that only list arguments of the op.
void MarkParts(const DagInit* statement, StringRef use, OpBehavior& behavior,
               ExprChecker& checker) {
  const bool is_data = use == "kData";
  for (const Argument& argument : ArgumentsOf(statement)) {
    const OpPart* part = PartNamedBy(argument, *behavior.spec);
    if (part == nullptr || (is_data ? part->kind != OpPart::kOperand
                                    : part->arity == Arity::kVariadic)) {
      checker.Error(Cat(OperatorOf(statement)->getName(), " takes names of ",
                        is_data ? "operands" : "single arguments",
                        " of the op"));
    } else {
      behavior.axis_uses[part] = use;
    }
  }
  if (!is_data || statement->getNumArgs() > 0) return;
  for (const OpPart& part : behavior.spec->operands)
    behavior.axis_uses[&part] = use;
}

// graft::DataOf gives them as one run.
bool HasAdjacentData(const OpBehavior& behavior) {
  int runs = 0;
  bool in_run = false;
  for (const OpPart& part : behavior.spec->operands) {
    const bool is_data = behavior.axis_uses.lookup(&part) == "kData";
    if (is_data && !in_run) ++runs;
    in_run = is_data;
  }
  return runs == 1;
}

}  // namespace

void CheckAxes(OpBehavior& behavior, ExprChecker& checker, Scope scope) {
  const auto statements = ListField(behavior.spec->record, "axisFacts");
  if (statements.empty()) return;
  const Expr* roles = checker.Call("AllBatchAxes", {scope["_op"]});
  for (const Init* init : statements) {
    const Record* kind = OperatorOf(init);
    if (!IsA(kind, "AxisStatement")) {
      checker.Error("its axisFacts must be statements of base/axes.td");
      return;
    }
    const auto* statement = llvm::cast<DagInit>(init);
    if (IsDef(kind, "DataAxes") || IsDef(kind, "EntryPerAxis")) {
      MarkParts(statement, IsDef(kind, "DataAxes") ? "kData" : "kEntryPerAxis",
                behavior, checker);
      continue;
    }
    for (const Argument& argument : ArgumentsOf(statement)) {
      const Expr* given = checker.Check(argument, scope);
      if (IsDef(kind, "OnlyIf")) {
        roles = checker.Call("AxisRolesIf", {roles, given});
        continue;
      }
      const Expr* role =
          checker.Literal(Type::kInt, std::to_string(IntField(kind, "role")));
      roles = checker.Call("WithAxisRole", {roles, given, role});
      if (const OpPart* part = PartNamedBy(argument, *behavior.spec))
        behavior.axis_uses[part] = "kNamesAxes";
    }
  }
  if (!HasAdjacentData(behavior))
    checker.Error(
        "its axisFacts need a DataAxes, with operands that are adjacent");
  behavior.axis_roles = roles;
}

}  // namespace graft::tblgen
