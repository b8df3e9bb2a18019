#include "graft/tblgen/emit/rule_model.h"

namespace graft::tblgen {
namespace {

StringRef NodeKind(Expr::Kind kind) {
  switch (kind) {
    case Expr::kAll:
      return "kAll";
    case Expr::kAny:
      return "kAny";
    case Expr::kNot:
      return "kNot";
    case Expr::kIf:
      return "kIf";
    case Expr::kList:
      return "kList";
    case Expr::kEvery:
      return "kEvery";
    case Expr::kMap:
      return "kMap";
    case Expr::kVariable:
      return "kVariable";
    case Expr::kLiteral:
      return "kLiteral";
    default:
      return "kCall";
  }
}

}  // namespace

size_t ModelEncoder::AddString(const std::string& text) {
  const auto [entry, is_new] = offsets_.emplace(text, strings_size_);
  if (is_new) {
    strings_.push_back(Quote(text + '\0'));
    strings_size_ += text.size() + 1;
  }
  return entry->second;
}

size_t ModelEncoder::AddFunction(const Function& function) {
  const auto [entry, is_new] =
      function_indices_.emplace(&function, called_.size());
  if (is_new) called_.push_back(&function);
  return entry->second;
}

void ModelEncoder::AddNode(StringRef kind, Type type, size_t num_children,
                           const std::string& payload) {
  nodes_.push_back(Cat("{Node::", kind, ", ExprType::k", NameOf(type), ", ",
                       num_children, ", ", payload, "}"));
}

void ModelEncoder::EncodeBinding(const Binding& binding) {
  const Variable& variable = *binding.variable;
  AddNode("kBind", variable.type,
          binding.op != nullptr || binding.elements ? 1 : 0,
          Cat(AddString(variable.name)));
  if (binding.op != nullptr) EncodeOp(*binding.op);
  if (!binding.elements) return;
  AddNode("kVariadic", Type::kValues, binding.elements->size(), "0");
  for (const Binding& element : *binding.elements) EncodeBinding(element);
}

void ModelEncoder::EncodeOp(const PatternOp& op) {
  const size_t eithers = llvm::count_if(
      op.operands,
      [](const Binding& operand) { return operand.starts_either; });
  AddNode("kOp", Type::kOp,
          op.operands.size() - eithers + op.attrs.size() + op.regions.size(),
          ops_.names.at(op.spec));
  for (const auto* bindings : {&op.operands, &op.attrs, &op.regions}) {
    for (const Binding& binding : *bindings) {
      if (binding.starts_either) AddNode("kEither", Type::kValues, 2, "0");
      EncodeBinding(binding);
    }
  }
}

void ModelEncoder::EncodeExpr(const Expr& aliased) {
  const Expr& expr = aliased.Unwrapped();
  size_t payload = 0;
  if (expr.variable != nullptr)
    payload = slots_.emplace(expr.variable, slots_.size()).first->second;
  if (expr.function != nullptr) payload = AddFunction(*expr.function);
  if (expr.kind == Expr::kLiteral) payload = AddString(expr.literal);
  AddNode(NodeKind(expr.kind), expr.type, expr.args.size(), Cat(payload));
  for (const Expr* arg : expr.args) EncodeExpr(*arg);
}

void ModelEncoder::EncodeGuard(const Guard& guard) {
  AddNode(guard.advisory ? "kAdvisoryGuard" : "kGuard", Type::kBool,
          1 + guard.reason.size(), Cat(AddString(guard.text)));
  EncodeExpr(*guard.condition);
  for (const Expr* part : guard.reason) EncodeExpr(*part);
}

size_t ModelEncoder::Encode(const Rule& rule) {
  slots_.clear();
  for (const Variable* variable : VariablesOf(*rule.pattern))
    slots_.emplace(variable, slots_.size());
  const size_t first = nodes_.size();
  AddNode("kRule", Type::kBool, rule.guards.size() + 2, "0");
  EncodeOp(*rule.pattern);
  for (const Guard& guard : rule.guards) EncodeGuard(guard);
  AddNode("kList", Type::kValues, rule.inputs.size(), "0");
  for (const Variable* input : rule.inputs)
    AddNode("kVariable", input->type, 0, Cat(slots_.at(input)));
  return first;
}

std::vector<std::string> ModelEncoder::Emit(Code& out) {
  std::vector<std::string> functions;
  for (const auto [i, function] : llvm::enumerate(called_)) {
    out.Line("constexpr CallableOf kFunction", i, "(",
             functions_.NameOf(*function), ");");
    functions.push_back(
        Cat("{", AddString(function->name), ", ",
            FunctionPool::TakesBuilder(*function) ? "true" : "false",
            ", &kFunction", i, "}"));
  }
  std::vector<std::string> fields = {
      ".nodes = " + out.Table("Node", "kNodes", nodes_),
      ".functions = " + out.Table("RuleSet::Function", "kFunctions", functions),
      ".strings = kStrings"};
  out.Line("constexpr char kStrings[] =");
  for (const std::string& text : strings_) out.Line("    ", text);
  out.Line("    \"\";");
  return fields;
}

}  // namespace graft::tblgen
