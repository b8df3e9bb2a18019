// What only the result of a rule may hold: new ops, and NativeCodeCalls.
#include <functional>
#include <set>

#include "graft/tblgen/check/expr_checker.h"
#include "graft/tblgen/check/op_groups.h"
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
         (given.type == Type::kAttr && given.Unwrapped().IsBound()) ||
         given.Unwrapped().kind == Expr::kIf ||
         DagField(kind, "build") ==
             DagField(kind->getRecords().getDef("UnitAttr"), "build");
}

// How many values each operand is, where null is none.
const Expr* LengthsOf(const Exprs& operands, ExprChecker& checker) {
  Expr list = {.kind = Expr::kList, .type = Type::kInts};
  for (const Expr* operand : operands) {
    list.args.push_back(
        operand != nullptr && operand->type == Type::kValues
            ? checker.Call("Length", {operand})
            : checker.Literal(Type::kInt, operand != nullptr ? "1" : "0"));
  }
  return checker.Make(std::move(list));
}

}  // namespace

const Expr* ExprChecker::CheckOperand(const Argument& argument, Arity arity,
                                      const std::string& role, Scope& scope) {
  if (argument.IsBlank() && arity != Arity::kOne)
    return Make({.kind = Expr::kList, .type = Type::kValues});
  const Expr* expr = Check(argument, scope);
  if (expr == nullptr || arity == Arity::kOne)
    return Convert(expr, Type::kValue, role);
  if (arity == Arity::kOptional && expr->Unwrapped().IsBound() &&
      expr->type == Type::kValue) {
    return Call("UnlessAbsent", {expr});
  }
  return Convert(
      expr, expr->type == Type::kValue ? Type::kValue : Type::kValues, role);
}

std::optional<const Expr*> ExprChecker::CheckGiven(const GivenArgument& given,
                                                   const OpSpec& op,
                                                   Scope& scope) {
  const auto& [parameter, argument] = given;
  const std::string role = Cat("'", parameter->name, "' of ", TitleOf(op));
  if (parameter->kind == OpPart::kOperand)
    return CheckOperand(argument, parameter->arity, role, scope);
  if (parameter->kind == OpPart::kRegion)
    return Check(argument, Type::kRegion, role, scope);
  const bool is_optional = parameter->arity == Arity::kOptional;
  if (argument.IsBlank() && is_optional) return std::nullopt;
  const Expr* value = Check(argument, scope);
  const Expr* attr = ToAttr(value, parameter->constraint, role);
  if (attr == nullptr || !is_optional ||
      MayBeAbsent(*value, parameter->constraint))
    return attr;
  return Call("RequiredAttr", {attr});
}

// Takes the op that `like` or a table starts with from `arguments`.
const OpSpec* ExprChecker::CheckKindToBuild(const Record* head,
                                            std::vector<Argument>& arguments,
                                            OpRecipe& recipe, Scope& scope) {
  if (IsA(head, "Op")) return GroupOf(program_, OpsOf(head, *this));
  const std::string name = program_.sources.Spell(head);
  if (arguments.empty())
    return Error(Cat(name, " starts with the name of a matched op"));
  const Expr* model = Check(arguments[0], scope);
  arguments.erase(arguments.begin());
  if (model == nullptr) return nullptr;
  if (model->op == nullptr) {
    return Error(Cat(name, " starts with the name of a matched op, but ",
                     model->text, " is ", Describe(model->type)));
  }
  recipe.model = Convert(model, Type::kOp, name);
  if (IsDef(head, "like")) return model->op;
  if (OpsOf(head, *this).empty()) return nullptr;

  std::vector<const OpSpec*> twins;
  const std::vector<const Init*> rows = ListField(head, "pairs");
  const auto entry = [](const Init* row, unsigned column) {
    return AsRecord(llvm::cast<llvm::ListInit>(row)->getElement(column));
  };
  for (const OpSpec* kind : MembersOf(*model->op)) {
    const auto row = llvm::find_if(
        rows, [&](const Init* each) { return entry(each, 0) == kind->record; });
    if (row == rows.end())
      return Error(Cat(name, " has no row for ", TitleOf(*kind)));
    const OpSpec* twin = GroupOf(program_, OpsOf(entry(*row, 1), *this));
    if (twin == nullptr) return nullptr;
    recipe.twins.emplace_back(kind, twin);
    twins.push_back(twin);
  }
  return GroupOf(program_, twins, name);
}

// Moves the recipe's `changes` to their places among its arguments.
bool ExprChecker::LayOutArguments(const OpSpec& op, OpRecipe& recipe) {
  std::set<std::pair<OpPart::Kind, int>> given;
  for (const auto& [parameter, expr] : std::exchange(recipe.changes, {})) {
    if (parameter->lookup != nullptr) {
      Error(Cat("the ops that ", op.name, " builds have '", parameter->name,
                "' in different places"));
      return false;
    }
    Exprs& list = parameter->kind == OpPart::kOperand ? recipe.operands
                  : parameter->kind == OpPart::kAttr  ? recipe.attrs
                                                      : recipe.regions;
    list.resize(std::max<size_t>(list.size(), parameter->index + 1));
    list[parameter->index] = expr;
    given.emplace(parameter->kind, parameter->index);
  }
  if (const OpPart* sizes = op.FindPart("operandSegmentSizes")) {
    recipe.operands.resize(op.operands.size());
    recipe.attrs.resize(op.attrs.size());
    recipe.attrs[sizes->index] =
        ToAttr(LengthsOf(recipe.operands, *this), sizes->constraint, "");
  }
  std::erase(recipe.operands, nullptr);
  for (const OpSpec* member : MembersOf(op)) {
    for (size_t i = 0; const OpPart* part = PartAt(*member, i); ++i) {
      if (part->arity != Arity::kOne ||
          given.contains({part->kind, part->index}))
        continue;
      Error(Cat("'", part->variable.name, "' of ", TitleOf(*member),
                " has no default, so it must be given"));
      return false;
    }
  }
  return true;
}

const Expr* ExprChecker::CheckBuild(const DagInit* dag, Scope& scope) {
  const Record* head = OperatorOf(dag);
  if (!may_build_) {
    return Error(Cat(program_.sources.Spell(head),
                     " is an op, which only the result of a rule can build"));
  }
  std::vector<Argument> arguments = ArgumentsOf(dag);
  // `with` may stand on either side of the directives.
  if (!arguments.empty() && IsDef(OperatorOf(arguments.back().init), "with")) {
    std::ranges::stable_partition(arguments, std::not_fn(IsDirective));
  }
  const auto first_directive = llvm::find_if(arguments, IsDirective);
  const std::vector<Argument> directives(first_directive, arguments.end());
  arguments.erase(first_directive, arguments.end());

  OpRecipe& recipe = program_.recipes.emplace_back();
  const OpSpec* kind = CheckKindToBuild(head, arguments, recipe, scope);
  if (kind == nullptr) return nullptr;
  const OpSpec& op = *kind;
  const std::string op_name = TitleOf(op);
  const DagInit* operands = nullptr;
  if (recipe.IsLike() && !arguments.empty() &&
      IsDef(OperatorOf(arguments[0].init), "allOperands")) {
    operands = llvm::cast<DagInit>(arguments[0].init);
    arguments.erase(arguments.begin());
  }
  const WrittenArguments written = SplitArguments(arguments, *this);
  const auto assigned = AssignArguments(
      op, written, /*may_be_partial=*/recipe.model != nullptr, *this);
  if (!assigned) {
    // The arguments may hold further mistakes, and names that are used later.
    for (const Argument& argument : written.by_place) {
      if (!argument.IsBlank()) Check(argument, scope);
    }
    return nullptr;
  }

  Expr build = {.kind = Expr::kBuild,
                .type = Type::kOp,
                .text = Spell({dag}, scope),
                .recipe = &recipe,
                .op = &op};
  if (recipe.model != nullptr) build.args.push_back(recipe.model);
  if (operands != nullptr) {
    build.args.push_back(recipe.all_operands = CheckList(
                             ArgumentsOf(operands), scope, /*of_values=*/true));
  }
  for (const GivenArgument& given : *assigned) {
    if (operands != nullptr && given.parameter->kind == OpPart::kOperand)
      return Error(
          "after (allOperands ...), like takes only attributes, by name");
    if (recipe.IsLike() && given.parameter->kind == OpPart::kRegion)
      return Error("like copies an op's regions, so it cannot be given one");
    if (recipe.IsLike() && given.parameter->kind == OpPart::kOperand &&
        given.parameter->arity != Arity::kOne &&
        op.Has("AttrSizedOperandSegments"))
      return Error(
          "like copies an op's segment sizes, so it can be given only single "
          "operands");
    const std::optional<const Expr*> expr = CheckGiven(given, op, scope);
    recipe.changes.emplace_back(given.parameter, expr.value_or(nullptr));
    if (expr) build.args.push_back(*expr);
  }
  if (!recipe.IsLike() && !LayOutArguments(op, recipe)) return nullptr;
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
  if (!may_build_ || context_.is_guard || loop_depth_ > 0) {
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
