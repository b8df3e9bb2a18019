// DRR's constraints and predicates, as expressions that are never unknown.
#include "graft/tblgen/check/expr_checker.h"
#include "graft/tblgen/records/text.h"
#include "llvm/Support/SaveAndRestore.h"

namespace graft::tblgen {
namespace {

// How far C++ that Graft cannot read is taken to look behind a value.
constexpr int kReachOfCpp = 2;

std::string Edited(std::string cpp, const Record* edit) {
  if (IsA(edit, "Concat"))
    return StringField(edit, "prefix") + cpp + StringField(edit, "suffix");
  const std::string pattern = StringField(edit, "pattern");
  if (pattern.empty()) return cpp;
  llvm::SmallVector<StringRef> between;
  StringRef(cpp).split(between, pattern);
  return llvm::join(between, StringField(edit, "replacement"));
}

}  // namespace

const Expr* ExprChecker::Constrain(const Record* constraint, const Expr* self,
                                   const Exprs& args) {
  if (self == nullptr || llvm::is_contained(args, nullptr)) return nullptr;
  const std::string name = program_.sources.Spell(constraint);
  const bool on_type = IsA(constraint, "TypeConstraint");
  if (on_type && (self->type == Type::kValues || self->type == Type::kOp)) {
    const Variable* entry = NewVariable("entry", Type::kValue);
    return Make({.kind = Expr::kEvery,
                 .type = Type::kBool,
                 .args = {Convert(self, Type::kValues, name),
                          Constrain(constraint, Reference(entry))},
                 .variable = entry});
  }
  const Expr* subject = self;
  if (on_type || IsA(constraint, "AttrConstraint") ||
      IsA(constraint, "RegionConstraint")) {
    if (args.size() > 1)
      return Error(Cat(name, " takes 1 argument, but has ", args.size()));
    const Type type = on_type                             ? Type::kType
                      : IsA(constraint, "AttrConstraint") ? Type::kAttr
                                                          : Type::kRegion;
    subject = Convert(self, type, "the subject of " + name);
    if (subject == nullptr) return nullptr;
  }
  if (subject->type == Type::kAttr) {
    // A predicate may ask anything of an attribute, whatever its kind.
    Expr of_any_kind = *Alias(subject, subject->text);
    of_any_kind.attr_kind = nullptr;
    subject = Make(std::move(of_any_kind));
  }
  const llvm::SaveAndRestore sees_absent(self_may_be_absent_,
                                         !IsA(constraint, "AttrConstraint"));
  const Expr* holds =
      IsA(constraint, "ConstantAttr")
          ? MatchConstantAttr(constraint, subject)
          : Predicate(RecordField(constraint, "predicate"), subject, args);
  Exprs reason;
  for (const Expr* shown : args.empty() ? Exprs{self} : args) {
    if (shown->Unwrapped().kind == Expr::kLiteral) continue;
    reason.push_back(Literal(
        Type::kStr, Cat(reason.empty() ? "" : ", ", shown->text, " is ")));
    reason.push_back(shown);
  }
  return Make({.kind = Expr::kAlias,
               .type = Type::kBool,
               .args = {holds},
               .text = name,
               .purpose = PurposeOf(constraint),
               .indivisible = true,
               .reason = reason});
}

const Expr* ExprChecker::Predicate(const Record* predicate, const Expr* self,
                                   const Exprs& args) {
  return Predicate(predicate, self, args, {});
}

const Expr* ExprChecker::Predicate(const Record* predicate, const Expr* self,
                                   const Exprs& args, Edits edits) {
  if (self == nullptr) return nullptr;
  const llvm::SaveAndRestore depth(depth_, depth_ + 1);
  if (depth_ > kMaxDepth)
    return Error(Cat("a predicate is nested more than ", kMaxDepth, " deep"));
  const Record* child = RecordField(predicate, "child");
  if (IsA(predicate, "CPred")) return CallCpp(predicate, self, args, edits);
  if (IsA(predicate, "Callable")) {
    const Expr* call = Call(predicate, args.size() > 1 ? args : Exprs{self},
                            program_.sources.Spell(predicate));
    return Convert(call, Type::kBool, "a predicate");
  }
  if (IsA(predicate, "Holds")) {
    const Expr* expr =
        Expand(predicate, DagField(predicate, "expr"), {{"_self", self}});
    const Expr* call =
        Call("Surely", {Convert(expr, Type::kBool, "a predicate")});
    if (call == nullptr) return nullptr;
    Expr surely = *call;
    surely.kind = Expr::kSurely;
    return Make(std::move(surely));
  }
  if (IsA(predicate, "And") || IsA(predicate, "Or")) {
    Expr logic = {.kind = IsA(predicate, "And") ? Expr::kAll : Expr::kAny,
                  .type = Type::kBool};
    for (const Record* part : RecordsField(predicate, "children")) {
      logic.args.push_back(Predicate(part, self, args, edits));
      if (logic.args.back() == nullptr) break;
    }
    return Make(std::move(logic));
  }
  if (IsA(predicate, "Neg")) {
    return Make({.kind = Expr::kNot,
                 .type = Type::kBool,
                 .args = {Predicate(child, self, args, edits)}});
  }
  if (IsA(predicate, "On")) {
    return Predicate(
        child,
        Expand(predicate, DagField(predicate, "self"), {{"_self", self}}), args,
        edits);
  }
  if (!IsA(predicate, "SubstLeaves") && !IsA(predicate, "Concat"))
    return Error("a constraint has no predicate");
  edits.push_back(predicate);
  return Predicate(child, self, args, edits);
}

const Expr* ExprChecker::CallCpp(const Record* predicate, const Expr* self,
                                 const Exprs& args, const Edits& edits) {
  const std::string original = StringField(predicate, "cpp");
  std::string cpp = original;
  for (const Record* edit : llvm::reverse(edits)) cpp = Edited(cpp, edit);

  Exprs all = args;
  all.push_back(self);
  Function function = {.name = "CPred",
                       .origin = Function::Origin::kPredicate,
                       .result = Type::kBool,
                       .sees_absent_self = self_may_be_absent_,
                       .sees_users = true,
                       .reach = kReachOfCpp};
  for (const Expr* arg : all) {
    if (arg->type == Type::kNative)
      return Error("a CPred cannot take the result of a NativeCodeCall");
    function.params.push_back({"", arg->type});
  }
  function.params.back().name = "_self";
  Placeholders placeholders = {std::vector<std::string>(args.size()),
                               args.size()};
  placeholders.names.emplace_back("_self");
  function.snippet =
      ParseSnippet(cpp, program_.sources.PositionOf(predicate, original),
                   placeholders, reporter_);

  const std::string key =
      Cat(self_may_be_absent_, cpp) +
      Join(all, ",", [](const Expr* arg) { return NameOf(arg->type); });
  const Function*& known = program_.functions_by_key[{predicate, key}];
  if (known == nullptr)
    known = &program_.functions.emplace_back(std::move(function));
  return Make({.kind = Expr::kCall,
               .type = Type::kBool,
               .args = all,
               .function = known});
}

const Expr* ExprChecker::Match(const Record* call, const Expr* self,
                               const std::vector<Type>& outputs, int output) {
  const std::string cpp = StringField(call, "cpp");
  Placeholders placeholders = {std::vector<std::string>(outputs.size()),
                               outputs.size()};
  placeholders.names.emplace_back("_self");
  Function function = {
      .name = "NativeMatch",
      .origin = Function::Origin::kMatcher,
      .result = output < 0 ? Type::kBool : outputs[output],
      .params = {{"_self", Type::kOp}},
      .snippet = ParseSnippet(cpp, program_.sources.PositionOf(call, cpp),
                              placeholders, reporter_),
      .sees_users = true,
      .reach = kReachOfCpp,
      .outputs = outputs,
      .output = output};
  const Type type = function.result;
  const std::string key =
      Cat(output, Join(outputs, ",", [](Type each) { return NameOf(each); }));
  const Function*& known = program_.functions_by_key[{call, key}];
  if (known == nullptr)
    known = &program_.functions.emplace_back(std::move(function));
  return Make({.kind = Expr::kCall,
               .type = type,
               .args = {Call("DefiningOp", {self})},
               .function = known});
}

}  // namespace graft::tblgen
