// The forms of patterns/base/expr.td, which no function could stand for.
#include "graft/tblgen/check/expr_checker.h"
#include "graft/tblgen/records/text.h"
#include "llvm/Support/SaveAndRestore.h"

namespace graft::tblgen {

const Expr* ExprChecker::CheckForm(const Record* form, const DagInit* dag,
                                   Scope& scope) {
  const std::vector<Argument> arguments = ArgumentsOf(dag);
  const StringRef name = form->getName();
  const auto takes = [&](size_t count) {
    if (arguments.size() == count) return true;
    Error(Cat(name, " takes ", Count(count, "argument"), ", but ",
              Spell({dag}, scope), " has ", arguments.size()));
    return false;
  };
  if (name == "All") return CheckLogic(Expr::kAll, arguments, scope);
  if (name == "Any") return CheckLogic(Expr::kAny, arguments, scope);
  if (name == "Not")
    return takes(1) ? CheckLogic(Expr::kNot, arguments, scope) : nullptr;
  if (name == "If") return takes(3) ? CheckIf(arguments, scope) : nullptr;
  if (name == "List" || name == "variadic")
    return CheckList(arguments, scope, name == "variadic");
  if (name == "Every")
    return takes(3) ? CheckLoop(Expr::kEvery, arguments, scope) : nullptr;
  if (name == "Map")
    return takes(3) ? CheckLoop(Expr::kMap, arguments, scope) : nullptr;
  if (name == "Because" && !arguments.empty())
    return CheckBecause(arguments, scope);
  return Error(Cat(Spell({dag}, scope), " is not an expression"));
}

const Expr* ExprChecker::CheckLogic(Expr::Kind kind,
                                    llvm::ArrayRef<Argument> arguments,
                                    Scope& scope) {
  Expr logic = {.kind = kind, .type = Type::kBool};
  for (const Argument& argument : arguments) {
    logic.args.push_back(Check(argument, Type::kBool, "a condition", scope));
  }
  return Make(std::move(logic));
}

const Expr* ExprChecker::CheckIf(llvm::ArrayRef<Argument> arguments,
                                 Scope& scope) {
  const Expr* condition =
      Check(arguments[0], Type::kBool, "the condition of If", scope);
  // What a branch names is not computed when the other one is taken.
  Scope then_scope = scope;
  Scope else_scope = scope;
  const Expr* then = Check(arguments[1], then_scope);
  const Expr* otherwise = Check(arguments[2], else_scope);
  if (then == nullptr || otherwise == nullptr) return nullptr;
  std::vector<Type> types = {then->type, otherwise->type, Type::kValue};
  // Of two types that convert both ways, an attribute says the least.
  if (then->type == Type::kAttr && otherwise->type != Type::kTensor)
    std::swap(types[0], types[1]);
  for (const Type type : types) {
    if (type == Type::kNative) continue;
    const Expr* a = TryConvert(then, type);
    const Expr* b = TryConvert(otherwise, type);
    if (a == nullptr || b == nullptr) continue;
    return Make(
        {.kind = Expr::kIf,
         .type = type,
         .args = {condition, a, b},
         .attr_kind = a->attr_kind == b->attr_kind ? a->attr_kind : nullptr});
  }
  return Error(Cat("the branches of If differ: ", then->text, " is ",
                   Describe(then->type), ", and ", otherwise->text, " is ",
                   Describe(otherwise->type)));
}

const Expr* ExprChecker::CheckList(llvm::ArrayRef<Argument> arguments,
                                   Scope& scope, bool of_values) {
  Exprs parts = CheckEach(arguments, scope);
  if (llvm::is_contained(parts, nullptr)) return nullptr;
  // A list of nothing but values is not read as their constants.
  of_values |= !parts.empty() && llvm::all_of(parts, [](const Expr* part) {
    return part->type == Type::kValue || part->type == Type::kValues ||
           part->type == Type::kOp;
  });
  const Type one = of_values ? Type::kValue : Type::kInt;
  const Type many = of_values ? Type::kValues : Type::kInts;
  for (const Expr*& part : parts) {
    const bool is_list = part->type == Type::kOp || part->num_returns > 1 ||
                         (part->type != Type::kNative && part->type != one &&
                          TryConvert(part, many) != nullptr);
    part = Convert(part, is_list ? many : one, "an entry of the list");
  }
  return Make({.kind = Expr::kList, .type = many, .args = parts});
}

const Expr* ExprChecker::CheckLoop(Expr::Kind kind,
                                   llvm::ArrayRef<Argument> arguments,
                                   Scope& scope) {
  if (!arguments[0].IsBare())
    return Error("Every and Map start with the name of an entry, such as $x");
  const Expr* list = Check(arguments[1], scope);
  if (list == nullptr) return nullptr;
  const bool over_values =
      list->type == Type::kValues || list->type == Type::kOp;
  list = Convert(list, over_values ? Type::kValues : Type::kInts,
                 "what Every or Map goes over");

  const Variable* entry =
      NewVariable(arguments[0].name, over_values ? Type::kValue : Type::kInt);
  Scope inner = scope;
  if (!entry->name.empty()) Bind(entry->name, Reference(entry), inner);
  const llvm::SaveAndRestore loop_depth(loop_depth_, loop_depth_ + 1);
  const Expr* body = Check(arguments[2], inner);
  if (body == nullptr) return nullptr;

  Type type = Type::kBool;
  if (kind == Expr::kEvery) {
    body = Convert(body, Type::kBool, "the condition of Every");
  } else {
    const bool to_values =
        body->type == Type::kValue || body->type == Type::kOp;
    body =
        Convert(body, to_values ? Type::kValue : Type::kInt, "an entry of Map");
    type = to_values ? Type::kValues : Type::kInts;
  }
  return Make(
      {.kind = kind, .type = type, .args = {list, body}, .variable = entry});
}

const Expr* ExprChecker::CheckBecause(llvm::ArrayRef<Argument> arguments,
                                      Scope& scope) {
  const Expr* guard =
      Check(arguments[0], Type::kBool, "the guard of Because", scope);
  const llvm::SaveAndRestore may_build(may_build_, false);
  return Make({.kind = Expr::kAlias,
               .type = Type::kBool,
               .args = {guard},
               .reason = CheckEach(arguments.drop_front(), scope)});
}

}  // namespace graft::tblgen
