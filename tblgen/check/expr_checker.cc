// Names, literals, and the choice of what a dag is.
#include "graft/tblgen/check/expr_checker.h"

#include "graft/tblgen/records/text.h"
#include "llvm/Support/SaveAndRestore.h"

namespace graft::tblgen {
namespace {

using llvm::dyn_cast;

constexpr size_t kMaxSpelling = 240;
constexpr int kMaxSpellingDepth = 32;
// Defines that use one another can grow without nesting deeply.
constexpr int kMaxSteps = 200000;

std::string Suggestion(StringRef name, const Scope& scope) {
  const StringRef nearest = Nearest(name, llvm::make_first_range(scope));
  if (!nearest.empty()) return Cat("; did you mean '$", nearest, "'?");
  if (scope.empty()) return "";
  return "; the names are " +
         Join(scope, ", ", [](const auto& entry) { return "$" + entry.first; });
}

}  // namespace

std::pair<std::string, int64_t> SplitResultIndex(StringRef name) {
  const auto [base, digits] = name.rsplit("__");
  uint16_t index = 0;
  if (digits.getAsInteger(10, index)) return {name.str(), -1};
  return {base.str(), index};
}

std::nullptr_t ExprChecker::Error(const std::string& message) {
  const Record* owner =
      expanding_.empty() ? context_.fragment : expanding_.back();
  if (owner == nullptr) return reporter_.Error(message);
  return reporter_.Error(
      Cat("in '", program_.sources.Spell(owner), "': ", message));
}

const Expr* ExprChecker::Make(Expr expr) {
  expr.size = 1;
  for (const Expr* arg : expr.args) {
    if (arg == nullptr) return nullptr;
    expr.size = std::min(expr.size + arg->size, kMaxExprSize);
  }
  if (expr.kind == Expr::kLet && Builds(*expr.args[0])) {
    // It is one call, wherever it is used.
    expr.size = 1;
    for (const Expr* input : InputsOf(expr.args))
      expr.size = std::min(expr.size + input->size, kMaxExprSize);
  }
  if (llvm::is_contained(expr.reason, nullptr)) return nullptr;
  return &program_.exprs.emplace_back(std::move(expr));
}

const Variable* ExprChecker::NewVariable(std::string name, Type type) {
  return &program_.variables.emplace_back(Variable{std::move(name), type});
}

const Expr* ExprChecker::Reference(const Variable* variable,
                                   const Record* attr_kind, const OpSpec* op) {
  return Make({.kind = Expr::kVariable,
               .type = variable->type,
               .text = "$" + (variable->name.empty() ? "_" : variable->name),
               .variable = variable,
               .op = op,
               .attr_kind = attr_kind});
}

const Expr* ExprChecker::Literal(Type type, std::string literal) {
  std::string text = type == Type::kStr ? Cat('"', literal, '"') : literal;
  return Make({.kind = Expr::kLiteral,
               .type = type,
               .text = std::move(text),
               .literal = std::move(literal)});
}

const Expr* ExprChecker::Alias(const Expr* expr, std::string text) {
  if (expr == nullptr) return nullptr;
  return Make({.kind = Expr::kAlias,
               .type = expr->type,
               .args = {expr},
               .text = std::move(text),
               .op = expr->op,
               .attr_kind = expr->attr_kind,
               .num_returns = expr->num_returns});
}

std::string ExprChecker::Spell(const Argument& argument, const Scope& scope,
                               int depth) const {
  if (depth > kMaxSpellingDepth) return "...";
  if (argument.IsBare()) {
    const auto found = scope.find(argument.name);
    if (found != scope.end() && found->second != nullptr)
      return found->second->text;
    if (argument.name.empty()) return may_build_ ? "?" : "$_";
    return "$" + argument.name;
  }
  if (const Record* record = AsRecord(argument.init)) {
    return IsA(record, "F") ? StringField(record, "text")
                            : program_.sources.Spell(record);
  }
  const auto* dag = dyn_cast<DagInit>(argument.init);
  if (dag == nullptr) return argument.init->getAsString();
  std::string text = "(" + Spell({dag->getOperator()}, scope);
  llvm::ListSeparator comma(",");
  for (const Argument& inner : ArgumentsOf(dag)) {
    if (text.size() > kMaxSpelling)
      return text.substr(0, kMaxSpelling) + "...)";
    text += Cat(StringRef(comma), " ", Spell(inner, scope, depth + 1));
  }
  return text + ")";
}

void ExprChecker::Bind(const std::string& name, const Expr* expr,
                       Scope& scope) {
  if (!scope.emplace(name, expr).second) {
    Error(Cat("'$", name, "' is defined twice"));
  }
}

const Expr* ExprChecker::Lookup(const std::string& name, Scope& scope) {
  if (const auto found = scope.find(name); found != scope.end())
    return found->second;
  const auto [base, index] = SplitResultIndex(name);
  if (const auto found = scope.find(base); found != scope.end()) {
    return Alias(ResultOf(found->second, index), "$" + name);
  }
  return Error(Cat("'$", base, "' is not bound", Suggestion(base, scope)));
}

const Expr* ExprChecker::Name(const Expr* expr, const std::string& name,
                              Scope& scope) {
  const auto [base, index] = SplitResultIndex(name);
  const Expr* named = Alias(expr, "$" + base);
  if (named != nullptr) program_.exprs.back().name = base;
  if (!base.empty()) Bind(base, named, scope);
  return index < 0 ? named : ResultOf(named, index);
}

const Expr* ExprChecker::Check(const Argument& argument, Scope& scope) {
  const llvm::SaveAndRestore depth(depth_, depth_ + 1);
  if (depth_ > kMaxDepth || ++steps_ > kMaxSteps) {
    // Unwinds at once, with one message.
    steps_ = kMaxSteps;
    return reporter_.Error(Cat("an expression is nested more than ", kMaxDepth,
                               " deep or has more than ", kMaxSteps,
                               " parts; does a Define use itself?"));
  }
  if (argument.IsBlank())
    return Error(
        "'?' and '$_' can stand only for an optional operand or attribute");
  if (argument.IsBare()) return Lookup(argument.name, scope);
  if (const auto* dag = dyn_cast<DagInit>(argument.init)) {
    return CheckDag(dag, NameOf(dag, argument.name), scope);
  }
  const Expr* leaf = CheckLeaf(argument, scope);
  // DRR lets a constant repeat the name of the attribute that it replaces.
  const bool is_label = IsA(AsRecord(argument.init), "ConstantAttr") &&
                        scope.contains(argument.name);
  return argument.name.empty() || is_label ? leaf
                                           : Name(leaf, argument.name, scope);
}

const Expr* ExprChecker::Check(const Argument& argument, Type type,
                               const std::string& role, Scope& scope) {
  return Convert(Check(argument, scope), type, role);
}

Exprs ExprChecker::CheckEach(llvm::ArrayRef<Argument> arguments, Scope& scope) {
  Exprs exprs;
  for (const Argument& argument : arguments)
    exprs.push_back(Check(argument, scope));
  return exprs;
}

const Expr* ExprChecker::Expand(const Record* owner, const DagInit* body,
                                Scope scope) {
  expanding_.push_back(owner);
  const Expr* expr =
      body != nullptr ? Check({body}, scope) : Error("it has no expression");
  expanding_.pop_back();
  return expr;
}

const Expr* ExprChecker::CheckLeaf(const Argument& argument, Scope& scope) {
  if (const std::optional<int64_t> number = AsInt(argument.init)) {
    return Literal(Type::kInt, std::to_string(*number));
  }
  if (const auto* string = dyn_cast<llvm::StringInit>(argument.init)) {
    return Literal(Type::kStr, string->getValue().str());
  }
  const std::string text = Spell(argument, scope);
  if (const auto* list = dyn_cast<llvm::ListInit>(argument.init)) {
    std::vector<Argument> entries;
    for (const Init* entry : *list) entries.push_back({entry});
    return Alias(CheckList(entries, scope, /*of_values=*/false), text);
  }
  const Record* record = AsRecord(argument.init);
  if (IsA(record, "F")) {
    double number = 0;
    if (llvm::to_float(text, number) && !text.empty())
      return Literal(Type::kFloat, text);
    return Error(Cat("F<\"", text, "\"> is not a number"));
  }
  if (IsA(record, "ConstantAttr")) {
    return Alias(AttrValue(RecordField(record, "attr"),
                           StringField(record, "value"), record),
                 text);
  }
  if (IsA(record, "Type") && DagField(record, "build") != nullptr) {
    return Alias(Expand(record, DagField(record, "build"), {}), text);
  }
  if (IsA(record, "Callable")) return Call(record, {}, text);
  if (IsA(record, "NativeCodeCall")) return CheckNativeCall(record, {}, scope);
  if (IsA(record, "Constraint")) {
    return Error(Cat(text,
                     " is a constraint, which stands for no one thing; it "
                     "belongs in the source pattern or a guard"));
  }
  return Error(Cat(text, " is not an expression"));
}

const Expr* ExprChecker::CheckDag(const DagInit* dag, const std::string& name,
                                  Scope& scope) {
  const Record* head = OperatorOf(dag);
  if (IsDef(head, "Let")) return CheckLet(dag, name, scope);
  const std::string text = Spell({dag}, scope);
  // DRR writes `(Constraint:$x)` for a constraint on `$x`.
  const bool names_subject =
      !name.empty() && (IsA(head, "Constraint") ||
                        (IsA(head, "Callable") && dag->arg_empty() &&
                         (IsA(head, "Overloaded") ||
                          !ArgumentsOf(DagField(head, "params")).empty())));
  if (names_subject) {
    const Expr* self = Lookup(name, scope);
    const Exprs args = CheckEach(ArgumentsOf(dag), scope);
    const std::string spelling =
        Cat("(", program_.sources.Spell(head), " $", name, ")");
    return IsA(head, "Callable") ? Call(head, {self}, spelling)
                                 : Alias(Constrain(head, self, args), spelling);
  }
  const Expr* expr = CheckOperation(dag, scope);
  if (expr != nullptr && expr->text != text) expr = Alias(expr, text);
  return name.empty() ? expr : Name(expr, name, scope);
}

const Expr* ExprChecker::CheckOperation(const DagInit* dag, Scope& scope) {
  const Record* head = OperatorOf(dag);
  if (IsA(head, "OfEntries")) return CheckEntries(dag, scope);
  if (IsA(head, "Form") || IsDef(head, "variadic"))
    return CheckForm(head, dag, scope);
  if (IsA(head, "Op") || IsA(head, "OpTable") || IsDef(head, "like"))
    return CheckBuild(dag, scope);
  if (IsA(head, "NativeCodeCall"))
    return CheckNativeCall(head, ArgumentsOf(dag), scope);
  const std::string text = Spell({dag}, scope);
  if (IsDef(head, "returnType") || IsDef(head, "location") ||
      IsDef(head, "with")) {
    return Error(
        Cat(text, " must follow the arguments of an op that is built"));
  }
  if (IsDef(head, "allOperands"))
    return Error(Cat(text, " must follow the first argument of like"));
  if (IsA(head, "OpOrGroup")) {
    return Error(Cat(program_.sources.Spell(head),
                     " is a group, so it does not say which op to build; write "
                     "(like $op, ...) for the kind that was matched"));
  }
  if (IsDef(head, "either") || IsDef(head, "region") || IsDef(head, "oneOf") ||
      IsDef(head, "where") || IsDef(head, "anyOperand") ||
      IsA(head, "Fragment")) {
    return Error(Cat(text, " belongs in a source pattern"));
  }
  const Exprs args = CheckEach(ArgumentsOf(dag), scope);
  if (IsA(head, "Callable")) return Call(head, args, text);
  if (IsA(head, "Constraint")) {
    return Constrain(head, args.empty() ? Literal(Type::kBool, "1") : args[0],
                     args);
  }
  if (IsDef(head, "replaceWithValue")) {
    if (args.size() != 1)
      return Error(
          Cat("replaceWithValue takes 1 argument, but has ", args.size()));
    const bool several =
        args[0] != nullptr &&
        (args[0]->type == Type::kValues || args[0]->type == Type::kOp);
    return several ? args[0]
                   : Convert(args[0], Type::kValue,
                             "the argument of replaceWithValue");
  }
  return Error(
      Cat(text, " does not start with an op, a function or a constraint"));
}

}  // namespace graft::tblgen
