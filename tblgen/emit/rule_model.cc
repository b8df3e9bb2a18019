#include "graft/tblgen/emit/rule_model.h"

#include <array>
#include <set>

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
    case Expr::kFilter:
      return "kFilter";
    case Expr::kChoose:
      return "kChoose";
    case Expr::kVariable:
      return "kVariable";
    case Expr::kLiteral:
      return "kLiteral";
    default:
      return "kCall";
  }
}

// The numbers in C++, as far as they can be told without parsing it.
void CollectNumbers(const Snippet& snippet, std::set<std::string>& numbers) {
  for (const Snippet::Piece& piece : snippet.pieces) {
    for (StringRef rest = piece.text; !rest.empty();) {
      const StringRef word = rest.take_while(
          [](char c) { return llvm::isAlnum(c) || c == '_' || c == '.'; });
      double number = 0;
      if (!word.empty() && llvm::isDigit(word[0]) &&
          llvm::to_float(word, number))
        numbers.insert(word.str());
      rest = rest.drop_front(std::max<size_t>(word.size(), 1));
    }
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

std::string ModelEncoder::AddFunction(const std::string& name,
                                      const std::string& cpp_name,
                                      StringRef takes) {
  const auto [entry, is_new] =
      function_indices_.emplace(std::pair(name, cpp_name), functions_.size());
  if (is_new) {
    callables_.push_back(Cat("constexpr CallableOf kFunction", entry->second,
                             "(", cpp_name, ");"));
    functions_.push_back(Cat("{", AddString(name), ", RuleSet::Function::",
                             takes, ", &kFunction", entry->second, "}"));
  }
  return Cat(entry->second);
}

ModelEncoder::Tree* ModelEncoder::Make(StringRef kind, Type type,
                                       const std::string& payload,
                                       const Trees& children) {
  const std::string head = Cat("{N::", kind, ", T::k", NameOf(type), ", ",
                               children.size(), ", ", payload, "}");
  return &trees_.try_emplace({head, children}, Tree{head, children})
              .first->second;
}

void ModelEncoder::Write(Tree& tree) {
  if (tree.index >= 0 && !tree.children.empty()) {
    nodes_.push_back(Cat("{N::kAgain, {}, 0, ", tree.index, "}"));
    return;
  }
  tree.index = std::ssize(nodes_);
  nodes_.push_back(tree.head);
  for (Tree* child : tree.children) Write(*child);
}

ModelEncoder::Trees ModelEncoder::EncodePatterns(const Binding& binding) {
  Trees patterns;
  if (binding.op != nullptr) patterns.push_back(EncodeOp(*binding.op));
  if (binding.elements) {
    Trees elements;
    for (const Binding& element : *binding.elements)
      elements.push_back(EncodeBinding(element));
    patterns.push_back(Make("kVariadic", Type::kValues, "0", elements));
  }
  if (const OneOf* one_of = binding.one_of.get()) {
    Trees alternatives;
    for (const auto [each, text] :
         llvm::zip_equal(one_of->alternatives, one_of->texts)) {
      alternatives.push_back(Make("kAlternative", Type::kBool, StringAt(text),
                                  EncodePatterns(each)));
    }
    patterns.push_back(
        Make("kOneOf", Type::kInt, StringAt(one_of->name), alternatives));
  }
  for (const auto& next : binding.continuations) {
    patterns.push_back(
        Make("kAt", Type::kBool, "0",
             {EncodeExpr(*next->subject), EncodeBinding(next->binding)}));
  }
  return patterns;
}

ModelEncoder::Tree* ModelEncoder::EncodeBinding(const Binding& binding) {
  return Make("kBind", binding.variable->type, StringAt(binding.variable->name),
              EncodePatterns(binding));
}

ModelEncoder::Tree* ModelEncoder::EncodeOp(const PatternOp& op) {
  const auto& names = rules_.ops().names;
  const bool is_group = !op.spec->members.empty();
  Trees children;
  for (const OpSpec* member : op.spec->members)
    children.push_back(Make("kMember", Type::kOp, names.at(member)));
  for (size_t i = 0; i < op.arguments.size(); ++i) {
    const Parameter& at = *op.arguments[i].parameter;
    Tree* argument = EncodeBinding(op.arguments[i]);
    if (op.arguments[i].starts_either) {
      argument = Make("kEither", Type::kValues, "0",
                      {argument, EncodeBinding(op.arguments[++i])});
    }
    if (is_group) {
      argument =
          Make("kArgument", at.type,
               at.lookup != nullptr ? "~" + StringAt(at.name) : Cat(at.index),
               {argument});
    }
    children.push_back(argument);
  }
  for (const Binding& operand : op.any_operands)
    children.push_back(
        Make("kAnyOperand", Type::kValue, "0", {EncodeBinding(operand)}));
  return is_group ? Make("kGroup", Type::kOp, StringAt(op.spec->name), children)
                  : Make("kOp", Type::kOp, names.at(op.spec), children);
}

ModelEncoder::Trees ModelEncoder::EncodeEach(
    llvm::ArrayRef<const Expr*> exprs) {
  Trees trees;
  for (const Expr* expr : exprs) trees.push_back(EncodeExpr(*expr));
  return trees;
}

ModelEncoder::Tree* ModelEncoder::EncodeExpr(const Expr& aliased) {
  const Expr& expr = aliased.Unwrapped();
  if (expr.kind == Expr::kLet) {
    if (!Builds(*expr.args[0])) return EncodeExpr(*expr.args[0]);
    const RuleFunction& builder = rules_.BuilderOf(*rule_, expr);
    return Make("kCall", expr.type,
                AddFunction(expr.text, builder.name, "kRewriter"),
                EncodeEach(builder.inputs));
  }
  std::string payload = "0";
  if (expr.variable != nullptr)
    payload = Cat(slots_.emplace(expr.variable, slots_.size()).first->second);
  if (const Function* function = expr.function) {
    payload = AddFunction(
        function->name, rules_.functions().NameOf(*function),
        FunctionPool::TakesBuilder(*function) ? "kBuilder" : "kNothing");
  }
  if (expr.kind == Expr::kLiteral) payload = StringAt(expr.literal);
  return Make(NodeKind(expr.kind), expr.type, payload, EncodeEach(expr.args));
}

ModelEncoder::Tree* ModelEncoder::EncodeGuard(const Guard& guard) {
  static constexpr std::array kKinds = {"kGuard", "kProfitable", "kSupported",
                                        "kTerminating", "kLet"};
  Trees children = {EncodeExpr(*guard.condition)};
  llvm::append_range(children, EncodeEach(guard.reason));
  Tree* tree = Make(kKinds[static_cast<int>(guard.purpose)], Type::kBool,
                    StringAt(guard.text), children);
  const auto [choice, number] = guard.within;
  if (choice == nullptr) return tree;
  return Make("kWithin", Type::kBool, Cat(number),
              {Make("kVariable", Type::kInt, Cat(slots_.at(choice))), tree});
}

ModelEncoder::Tree* ModelEncoder::EncodeNumbers() {
  std::set<std::string> numbers;
  for (const Expr* result : rule_->Results()) {
    ForEachPart(*result, [&](const Expr& part) {
      if (part.kind == Expr::kLiteral &&
          (part.type == Type::kInt || part.type == Type::kFloat))
        numbers.insert(part.literal);
      if (part.snippet != nullptr) CollectNumbers(*part.snippet, numbers);
      if (part.function != nullptr)
        CollectNumbers(part.function->snippet, numbers);
    });
  }
  Trees literals;
  for (const std::string& number : numbers)
    literals.push_back(Make("kLiteral", Type::kFloat, StringAt(number)));
  return Make("kList", Type::kFloat, "0", literals);
}

size_t ModelEncoder::Encode(const Rule& rule) {
  rule_ = &rule;
  slots_.clear();
  for (const Variable* variable : VariablesOf(rule))
    slots_.emplace(variable, slots_.size());
  Trees roots;
  for (const Rule::Root& root : rule.roots) {
    roots.push_back(EncodeBinding(root.binding));
    if (root.anchor == nullptr) continue;
    roots.back() = Make("kAround", Type::kOp,
                        Cat(root.min_level, " << 8 | ", root.max_level),
                        {EncodeExpr(*root.anchor), roots.back()});
  }
  Trees guards;
  for (const Guard& guard : rule.guards) guards.push_back(EncodeGuard(guard));
  const size_t first = nodes_.size();
  Write(*Make("kRule", Type::kBool, "0",
              {Make("kList", Type::kOp, "0", roots),
               Make("kList", Type::kBool, "0", guards),
               Make("kList", Type::kValues, "0", EncodeEach(rule.inputs)),
               EncodeNumbers()}));
  return first;
}

std::vector<std::string> ModelEncoder::Emit(Code& out) {
  out.Line("using N = Node;\nusing T = ExprType;");
  for (const std::string& callable : callables_) out.Line(callable);
  std::vector<std::string> fields = {
      ".nodes = " + out.PackedTable("Node", "kNodes", nodes_),
      ".functions = " +
          out.PackedTable("RuleSet::Function", "kFunctions", functions_),
      ".strings = kStrings"};
  out.Line("constexpr char kStrings[] =");
  for (const std::string& line : Pack(strings_, " ")) out.Line("    ", line);
  out.Line("    \"\";");
  return fields;
}

}  // namespace graft::tblgen
