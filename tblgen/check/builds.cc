// What only the result of a rule may hold: new ops, and NativeCodeCalls.
#include "graft/tblgen/check/expr_checker.h"
#include "graft/tblgen/records/text.h"

namespace graft::tblgen {
namespace {

bool IsDirective(const Argument& argument) {
  const Record* head = OperatorOf(argument.init);
  return IsDef(head, "returnType") || IsDef(head, "location");
}

// Whether a null attribute means that it is absent, and not that it is unknown.
bool MayBeAbsent(const Expr& given, const Record* kind) {
  return given.type == Type::kNative ||
         (given.type == Type::kAttr &&
          given.Unwrapped().kind == Expr::kVariable) ||
         given.Unwrapped().kind == Expr::kIf ||
         DagField(kind, "build") ==
             DagField(kind->getRecords().getDef("UnitAttr"), "build");
}

}  // namespace

std::optional<std::string> WrongArgumentCount(const OpSpec& op, size_t count,
                                              bool regions_are_optional) {
  const size_t wanted = op.arguments.size() + op.regions.size();
  if (count == wanted || (regions_are_optional && count == op.arguments.size()))
    return std::nullopt;
  std::vector<std::string> names;
  names.reserve(wanted);
  for (const OpPart* part : op.arguments) names.push_back(part->variable.name);
  for (const OpPart& region : op.regions) names.push_back(region.variable.name);
  return Cat(op.record->getName(), " takes ", Count(wanted, "argument"), " (",
             llvm::join(names, ", "), "), but has ", count);
}

const Expr* ExprChecker::CheckOperand(const Argument& argument,
                                      const OpPart& part,
                                      const std::string& role, Scope& scope) {
  if (argument.IsBlank() && part.arity != Arity::kOne)
    return Make({.kind = Expr::kList, .type = Type::kValues});
  const Expr* expr = Check(argument, scope);
  if (expr == nullptr || part.arity == Arity::kOne)
    return Convert(expr, Type::kValue, role);
  if (part.arity == Arity::kOptional &&
      expr->Unwrapped().kind == Expr::kVariable && expr->type == Type::kValue) {
    return Call("UnlessAbsent", {expr});
  }
  return Convert(
      expr, expr->type == Type::kValue ? Type::kValue : Type::kValues, role);
}

const Expr* ExprChecker::CheckBuild(const OpSpec& op, const DagInit* dag,
                                    Scope& scope) {
  const StringRef op_name = op.record->getName();
  if (!may_build_)
    return Error(
        Cat(op_name, " is an op, which only the result of a rule can build"));
  std::vector<Argument> arguments = ArgumentsOf(dag);
  const auto first_directive = llvm::find_if(arguments, IsDirective);
  const std::vector<Argument> directives(first_directive, arguments.end());
  arguments.erase(first_directive, arguments.end());
  if (const auto message = WrongArgumentCount(op, arguments.size(),
                                              /*regions_are_optional=*/false)) {
    Error(*message);
    // The arguments may hold further mistakes, and names that are used later.
    std::erase_if(arguments,
                  [](const Argument& argument) { return argument.IsBlank(); });
    CheckEach(arguments, scope);
    return nullptr;
  }

  OpRecipe& recipe = program_.recipes.emplace_back();
  Expr build = {.kind = Expr::kBuild,
                .type = Type::kOp,
                .text = Spell({dag}, scope),
                .recipe = &recipe,
                .op = &op};
  for (size_t i = 0; i < arguments.size(); ++i) {
    const OpPart& part = i < op.arguments.size()
                             ? *op.arguments[i]
                             : op.regions[i - op.arguments.size()];
    const std::string role = Cat("'", part.variable.name, "' of ", op_name);
    if (part.kind == OpPart::kOperand) {
      build.args.push_back(recipe.operands.emplace_back(
          CheckOperand(arguments[i], part, role, scope)));
    } else if (part.kind == OpPart::kRegion) {
      build.args.push_back(recipe.regions.emplace_back(
          Check(arguments[i], Type::kRegion, role, scope)));
    } else if (arguments[i].IsBlank() && part.arity == Arity::kOptional) {
      recipe.attrs.push_back(nullptr);
    } else {
      const Expr* given = Check(arguments[i], scope);
      const Expr* attr = ToAttr(given, part.constraint, role);
      if (attr != nullptr && part.arity == Arity::kOptional &&
          !MayBeAbsent(*given, part.constraint)) {
        attr = Call("RequiredAttr", {attr});
      }
      build.args.push_back(recipe.attrs.emplace_back(attr));
    }
  }
  for (const Argument& directive : directives) {
    if (!IsDirective(directive))
      return Error(Cat("returnType and location must be the last arguments of ",
                       op_name));
    CheckDirective(llvm::cast<DagInit>(directive.init), recipe, scope);
  }
  const size_t num_types = recipe.result_types.size();
  if (num_types != 0 && op.HasFixedResults() &&
      num_types != op.results.size() && recipe.NativeTypes() == nullptr) {
    return Error(Cat(op_name, " has ", Count(op.results.size(), "result"),
                     ", but its returnType lists ", num_types));
  }
  llvm::append_range(build.args, recipe.result_types);
  llvm::append_range(build.args, recipe.locations);
  return OpOrResult(Make(std::move(build)));
}

void ExprChecker::CheckDirective(const DagInit* directive, OpRecipe& recipe,
                                 Scope& scope) {
  const bool is_location = IsDef(OperatorOf(directive), "location");
  if (directive->arg_empty())
    Error(Cat(Spell({directive}, scope), " needs an argument"));
  for (const Argument& argument : ArgumentsOf(directive)) {
    const auto* string = llvm::dyn_cast<llvm::StringInit>(argument.init);
    if (is_location && string != nullptr) {
      if (!recipe.location_name.empty())
        Error("a location takes only one string");
      recipe.location_name = string->getValue().str();
      continue;
    }
    const Expr* expr =
        string != nullptr
            ? CheckNative(reporter_.record(), string->getValue().str(), 1, {})
            : Check(argument, scope);
    if (!is_location) {
      recipe.result_types.push_back(
          Convert(expr, Type::kType, "an argument of returnType"));
    } else if (expr != nullptr && expr->type == Type::kOp) {
      recipe.locations.push_back(expr);
    } else {
      recipe.locations.push_back(
          Convert(expr, Type::kValue, "an argument of location"));
    }
  }
}

const Expr* ExprChecker::CheckNativeCall(const Record* call,
                                         std::vector<Argument> arguments,
                                         Scope& scope) {
  const DagInit* location = nullptr;
  if (!arguments.empty() &&
      IsDef(OperatorOf(arguments.back().init), "location")) {
    location = llvm::cast<DagInit>(arguments.back().init);
    arguments.pop_back();
  }
  const Expr* native =
      CheckNative(call, StringField(call, "cpp"), IntField(call, "numReturns"),
                  CheckEach(arguments, scope));
  if (native == nullptr || location == nullptr) return native;
  OpRecipe& recipe = program_.recipes.emplace_back();
  CheckDirective(location, recipe, scope);
  Expr located = *native;
  located.recipe = &recipe;
  llvm::append_range(located.args, recipe.locations);
  return Make(std::move(located));
}

const Expr* ExprChecker::CheckNative(const Record* owner,
                                     const std::string& cpp,
                                     int64_t num_returns, Exprs args) {
  if (!may_build_ || loop_depth_ > 0) {
    return Error(
        Cat("NativeCodeCall<\"", OneLine(cpp),
            "\"> cannot stand in a guard, Every or Map; declare an Fn"));
  }
  if (num_returns < 0 || num_returns > UINT16_MAX)
    return Error(Cat("a NativeCodeCall cannot give ", num_returns, " values"));
  for (const Expr*& arg : args) {
    if (arg != nullptr && arg->attr_kind != nullptr)
      arg = Convert(arg, Type::kAttr, "a ConstantAttr");
    if (arg != nullptr && arg->num_returns == 0)
      arg = Error(Cat(arg->text, " gives no value to pass on"));
  }
  // `$_self` is the root.
  Placeholders placeholders = {std::vector<std::string>(args.size()),
                               args.size(), /*has_location=*/true};
  placeholders.names.emplace_back("_self");
  const Snippet& snippet = program_.snippets.emplace_back(ParseSnippet(
      cpp, program_.sources.PositionOf(owner, cpp), placeholders, reporter_));
  return Make({.kind = Expr::kNative,
               .type = Type::kNative,
               .args = std::move(args),
               .text = program_.sources.Spell(owner),
               .snippet = &snippet,
               .num_returns = static_cast<int>(num_returns)});
}

}  // namespace graft::tblgen
