#include "graft/tblgen/check/equation.h"

#include "graft/tblgen/check/op_groups.h"
#include "graft/tblgen/records/text.h"

namespace graft::tblgen {
namespace {

constexpr int kMaxLevelsShown = 6;

// The arguments of a dag that an equation shows. `op` may be null.
std::vector<Argument> OperandsOf(const DagInit* dag, const OpSpec* op) {
  std::vector<Argument> operands;
  size_t place = 0;
  for (const Argument& argument : ArgumentsOf(dag)) {
    const Record* head = OperatorOf(argument.init);
    const OpPart* part = op != nullptr ? PartAt(*op, place) : nullptr;
    place += IsDef(head, "either") ? 2 : 1;
    if (!IsDef(head, "with") && !IsDef(head, "returnType") &&
        !IsDef(head, "location") &&
        (part == nullptr || part->kind == OpPart::kOperand))
      operands.push_back(argument);
  }
  return operands;
}

class EquationWriter {
 public:
  explicit EquationWriter(ExprChecker& checker) : checker_(checker) {}

  std::string Write(const Argument& argument, int level) {
    const auto* dag = llvm::dyn_cast<DagInit>(argument.init);
    if (dag == nullptr) return WriteLeaf(argument);
    const Record* head = OperatorOf(dag);
    if (level > kMaxLevelsShown || IsA(head, "NativeCodeCall")) return "...";
    const std::string name = NameOf(dag, argument.name);
    const OpSpec* op = checker_.program().FindOp(head);
    if (op != nullptr && op->Has("ConstantLike") && level > 0) {
      const std::string value =
          name.empty() && !dag->arg_empty() ? ArgumentsOf(dag)[0].name : name;
      return value.empty() ? "constant" : value;
    }
    std::vector<std::string> parts;
    for (const Argument& operand : OperandsOf(dag, op))
      parts.push_back(Write(operand, level + 1));
    if (IsDef(head, "where") || IsDef(head, "replaceWithValue"))
      return parts[0];
    if (IsDef(head, "anyOperand")) return Cat("..., ", parts[0], ", ...");
    if (IsDef(head, "oneOf")) return llvm::join(parts, " | ");
    if (IsDef(head, "either") || IsDef(head, "variadic") ||
        IsDef(head, "allOperands"))
      return llvm::join(parts, ", ");

    const bool is_twin = IsA(head, "OpTable") && is_result_;
    std::string function = NameOfFunction(head, is_twin);
    if (IsDef(head, "like"))
      function = kinds_.try_emplace(parts[0], parts[0]).first->second;
    if (IsDef(head, "like") || is_twin) parts.erase(parts.begin());
    if (IsA(head, "OpOrGroup")) kinds_[name] = function;
    return Cat(function, "(", parts.empty() ? "..." : llvm::join(parts, ", "),
               ")");
  }

  void StartResults() { is_result_ = true; }

 private:
  static std::string WriteLeaf(const Argument& leaf) {
    if (!leaf.name.empty()) return leaf.name;
    const Record* record = AsRecord(leaf.init);
    if (IsA(record, "F")) return StringField(record, "text");
    return record != nullptr || leaf.IsBare() ? "_" : leaf.init->getAsString();
  }

  // "add", "add|mul"
  std::string NameOfFunction(const Record* head, bool is_twin) const {
    if (!IsA(head, "OpOrGroup")) return checker_.program().sources.Spell(head);
    if (IsA(head, "OpsWith")) return "op";
    std::vector<const Record*> ops;
    for (const OpSpec* op : OpsOf(head, checker_)) ops.push_back(op->record);
    if (is_twin) {
      ops.clear();
      for (const Init* row : ListField(head, "pairs"))
        ops.push_back(AsRecord(llvm::cast<llvm::ListInit>(row)->getElement(1)));
    }
    return Join(ops, "|",
                [](const Record* op) { return StringField(op, "opName"); });
  }

  ExprChecker& checker_;
  bool is_result_ = false;
  // What is written for each op that has a name.
  std::map<std::string, std::string> kinds_;
};

}  // namespace

std::string WriteEquation(llvm::ArrayRef<const Init*> sources,
                          llvm::ArrayRef<const Init*> results,
                          ExprChecker& checker) {
  EquationWriter writer(checker);
  const auto write = [&](const Init* dag) { return writer.Write({dag}, 0); };
  const std::string before = Join(sources, "; ", write);
  writer.StartResults();
  return OneLine(Cat(before, " -> ",
                     results.empty() ? "nothing" : Join(results, "; ", write)));
}

}  // namespace graft::tblgen
