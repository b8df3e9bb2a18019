// The forms of patterns/base/expr.td, which no function could stand for.
#include <set>

#include "graft/tblgen/check/expr_checker.h"
#include "graft/tblgen/check/op_groups.h"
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
  if (name == "Filter")
    return takes(3) ? CheckLoop(Expr::kFilter, arguments, scope) : nullptr;
  if (name == "Find" || name == "Some") {
    if (!takes(3)) return nullptr;
    return name == "Some"
               ? Negate(CheckLoop(Expr::kEvery, arguments, scope,
                                  /*negates=*/true))
               : Call("At", {CheckLoop(Expr::kFilter, arguments, scope),
                             Literal(Type::kInt, "0")});
  }
  if (name == "IsOp") return takes(2) ? CheckIsOp(arguments, scope) : nullptr;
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

const Expr* ExprChecker::Negate(const Expr* condition) {
  return Make({.kind = Expr::kNot, .type = Type::kBool, .args = {condition}});
}

const Expr* ExprChecker::CheckLoop(Expr::Kind kind,
                                   llvm::ArrayRef<Argument> arguments,
                                   Scope& scope, bool negates) {
  if (!arguments[0].IsBare())
    return Error("a loop starts with the name of an entry, such as $x");
  const Expr* list = Check(arguments[1], scope);
  if (list == nullptr) return nullptr;
  const bool over_values =
      list->type == Type::kValues || list->type == Type::kOp;
  list = Convert(list, over_values ? Type::kValues : Type::kInts,
                 "what a loop goes over");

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
    if (negates) body = Negate(body);
  } else if (kind == Expr::kFilter) {
    body = Convert(body, Type::kBool, "the condition of Filter or Find");
    type = over_values ? Type::kValues : Type::kInts;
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

const Expr* ExprChecker::CheckLet(const DagInit* dag, const std::string& name,
                                  Scope& scope) {
  const Expr* value = nullptr;
  if (name.empty() || dag->getNumArgs() != 1) {
    Error("Let takes a name and one expression, as in (Let:$n (Rank $x))");
  } else if (!context_.is_guard || may_build_ || loop_depth_ > 0 ||
             !expanding_.empty()) {
    Error(Cat("(Let:$", name,
              " ...) belongs among the guards of a rule or of a where, outside "
              "any loop"));
  } else {
    const llvm::SaveAndRestore may_build(may_build_, true);
    // What it names inside may hold ops, which only the Let computes.
    Scope inner = scope;
    value = Check(ArgumentsOf(dag)[0], inner);
  }
  if (value == nullptr) {
    scope.emplace(name, nullptr);
    return nullptr;
  }
  if (value->Unwrapped().kind == Expr::kLiteral) {
    Bind(name, value, scope);
    return Make({.kind = Expr::kAll, .type = Type::kBool});
  }
  const Expr* let = Make({.kind = Expr::kLet,
                          .type = value->type,
                          .args = {value},
                          .text = "$" + name,
                          .op = value->op,
                          .attr_kind = value->attr_kind,
                          .name = name,
                          .within = context_.alternative});
  Bind(name, let, scope);
  const bool is_plain = !llvm::is_contained(
      {Type::kBool, Type::kValues, Type::kRegion, Type::kOp}, let->type);
  return Make({.kind = Expr::kAlias,
               .type = Type::kBool,
               .args = {Call(is_plain ? "IsKnown" : "IsComputed", {let})},
               .text = Cat("(Let:$", name, " ", value->text, ")"),
               .purpose = Purpose::kLet,
               .indivisible = true});
}

const Expr* ExprChecker::CheckEntries(const DagInit* dag, Scope& scope) {
  const std::vector<Argument> words = ArgumentsOf(dag);
  const Expr* entries = Call("NoEntries", {});
  std::set<StringRef> keys;
  for (size_t i = 0; i < words.size(); i += 2) {
    const auto* key = llvm::dyn_cast<llvm::StringInit>(words[i].init);
    if (key == nullptr || i + 1 == words.size() ||
        !keys.insert(key->getValue()).second) {
      return Error(
          Cat(program_.sources.Spell(OperatorOf(dag)),
              " takes pairs of a key in quotes and a value, each key once"));
    }
    entries =
        Call("WithEntry", {entries, Check(words[i], scope),
                           Call("AsEntry", {Check(words[i + 1], scope)})});
  }
  return Call(RecordField(OperatorOf(dag), "function"), {entries},
              Spell({dag}, scope));
}

const Expr* ExprChecker::CheckIsOp(llvm::ArrayRef<Argument> arguments,
                                   Scope& scope) {
  const Expr* subject = Check(arguments[0], scope);
  const Record* kinds = AsRecord(arguments[1].init);
  if (!IsA(kinds, "OpOrGroup"))
    return Error("the second argument of IsOp must be an op or a group");
  if (subject == nullptr) return nullptr;
  const bool is_value = subject->type == Type::kValue;
  const Expr* name = Call(
      "OpName", {is_value && subject->op == nullptr
                     ? Call("DefiningOp", {subject})
                     : Convert(subject, Type::kOp, "the subject of IsOp")});
  Expr any = {.kind = Expr::kAny, .type = Type::kBool};
  for (const OpSpec* op : OpsOf(kinds, *this)) {
    any.args.push_back(is_value && IsAnyConstant(*op)
                           ? Call("IsConstant", {subject})
                           : Call("Eq", {name, Literal(Type::kStr, op->name)}));
  }
  const Expr* surely = Call("Surely", {Make(std::move(any))});
  if (surely == nullptr) return nullptr;
  Expr test = *surely;
  test.kind = Expr::kSurely;
  return Make(std::move(test));
}

const Expr* ExprChecker::Choose(const Variable* choice, const std::string& name,
                                const Exprs& alternatives) {
  if (llvm::is_contained(alternatives, nullptr)) return nullptr;
  std::vector<const Record*> kinds;
  std::vector<const OpSpec*> ops;
  // The types to try. An attribute says the least, unless all are of one kind.
  std::vector<Type> types;
  for (const Expr* each : alternatives) {
    kinds.push_back(each->attr_kind);
    if (each->op != nullptr) llvm::append_range(ops, MembersOf(*each->op));
    if (each->type != Type::kAttr) types.push_back(each->type);
  }
  const Record* kind = CommonAttrKind(kinds);
  if (types.empty() && kind == nullptr) {
    if (const auto type = TypeOfRecord(RecordField(kinds[0], "builtFrom")))
      types.push_back(*type);
  }
  types.push_back(Type::kAttr);
  const bool are_ops = llvm::all_of(alternatives, [&](const Expr* each) {
    return each->op != nullptr && each->type == alternatives[0]->type;
  });
  for (const Type type : types) {
    Expr chosen = {.kind = Expr::kChoose,
                   .type = type,
                   .text = "$" + name,
                   .variable = choice,
                   .op = are_ops ? GroupOf(program_, ops) : nullptr,
                   .attr_kind = kind,
                   .name = name};
    for (const Expr* each : alternatives)
      chosen.args.push_back(TryConvert(each, type));
    if (const Expr* made = Make(std::move(chosen))) return made;
  }
  return Error(Cat("'$", name, "' differs between alternatives: it is ",
                   Join(alternatives, ", then ", [](const Expr* each) {
                     return Describe(each->type);
                   })));
}

}  // namespace graft::tblgen
