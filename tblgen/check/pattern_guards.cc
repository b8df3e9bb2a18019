#include "graft/tblgen/check/pattern_guards.h"

#include <memory>

#include "graft/tblgen/check/guards.h"
#include "graft/tblgen/records/text.h"
#include "llvm/Support/SaveAndRestore.h"

namespace graft::tblgen {
namespace {

ExprChecker::Context ContextOf(const Site& site, bool is_guard = false) {
  return {site.renaming->fragment, site.frame->alternative, is_guard};
}

void CollectLets(const Argument& argument, std::set<std::string>& names) {
  const auto* dag = llvm::dyn_cast<DagInit>(argument.init);
  if (IsDef(OperatorOf(dag), "Let") && !NameOf(dag, argument.name).empty())
    names.insert(NameOf(dag, argument.name));
  for (const Argument& inner : ArgumentsOf(dag)) CollectLets(inner, names);
}

}  // namespace

// Its guards are checked when their turn comes, or one of its Lets is needed.
struct PatternGuards::Where {
  std::vector<Argument> guards;
  std::set<std::string> lets = {};
  bool is_checked = false;
  Scope scope = {};
  Exprs conditions = {};
};

void PatternGuards::Later(const Site& site, std::function<void()> step) {
  steps_.emplace_back([this, site, step = std::move(step)] {
    const llvm::SaveAndRestore context(checker_.context(), ContextOf(site));
    step();
  });
}

void PatternGuards::Finish() {
  names_.CheckSharedNames(names_.top());
  for (const std::function<void()>& step : steps_) step();
}

void PatternGuards::Add(const Expr* condition, const std::string& text) {
  AddGuards(checker_.Alias(condition, text), checker_, rule_.guards);
}

void PatternGuards::Require(const Site& site, const Expr* condition,
                            const std::string& text) {
  Later(site, [=, this] { Add(condition, text); });
}

Definition& PatternGuards::Define(const Site& site, const std::string& renamed,
                                  Definition::Kind kind,
                                  std::function<const Expr*()> value) {
  return names_.Define(
      *site.frame, {renamed, kind, std::move(value), site.root, site.level});
}

void PatternGuards::RequireSame(const Site& site, Definition& definition) {
  const Expr* own = names_.ValueOf(definition);
  const Definition* first = nullptr;
  const Expr* earlier =
      names_.FindEarlier(*site.frame, definition, first).value_or(nullptr);
  if (earlier == nullptr || own == nullptr) return;
  const std::string name = WrittenName(definition.name);
  const bool is_computed = definition.kind == Definition::kComputed;
  if (first != nullptr && first->kind == Definition::kOp &&
      definition.kind == Definition::kOp && first->root == definition.root &&
      site.renaming->fragment == nullptr) {
    checker_.Error(Cat("'$", name, "' is defined twice"));
  } else if ((earlier->type != own->type && !is_computed) ||
             own->type == Type::kRegion || own->type == Type::kOp) {
    checker_.Error(Cat("'$", name, "' is defined twice, as ",
                       Describe(earlier->type), " and as ",
                       Describe(own->type)));
  } else {
    const size_t before = rule_.guards.size();
    Add(checker_.Call("Eq", {checker_.Alias(earlier, "the first"),
                             checker_.Alias(own, "the second")}),
        Cat("both $", name, " are the same"));
    for (Guard& guard : llvm::drop_begin(rule_.guards, before))
      guard.is_identity = true;
  }
}

void PatternGuards::Bind(const Site& site, const std::string& name,
                         const Expr* value) {
  if (name.empty()) return;
  Definition& definition = Define(site, (*site.renaming)(name),
                                  Definition::kMatched, [=] { return value; });
  Later(site, [=, this, &definition] { RequireSame(site, definition); });
}

void PatternGuards::BindAsFaulty(const Site& site, const Argument& argument) {
  std::set<std::string> names;
  CollectNames(argument, names);
  for (const std::string& name : names) Bind(site, name, nullptr);
}

void PatternGuards::BindToExpression(const Site& site,
                                     const std::string& renamed,
                                     const Argument& expression,
                                     std::optional<Type> type) {
  Definition& definition =
      Define(site, renamed, Definition::kComputed, [=, this] {
        const Expr* value = CheckAt(site, expression);
        return type ? checker_.Convert(
                          value, *type,
                          Cat("argument '", WrittenName(renamed), "'"))
                    : value;
      });
  Later(site, [=, this, &definition] { RequireSame(site, definition); });
}

void PatternGuards::BindOp(const Site& site, const std::string& name,
                           const Expr* op, const Expr* value) {
  const auto [base, group] = SplitResultIndex(name);
  if (name.empty()) return;
  const bool is_single = op->op->HasOneResult();
  const Expr* named = is_single && value != nullptr
                          ? checker_.Reference(value->variable, nullptr, op->op)
                          : checker_.OpOrResult(op);
  named = checker_.Alias(named, "$" + base);
  Definition* definition =
      base.empty() ? nullptr
                   : &Define(site, (*site.renaming)(base), Definition::kOp,
                             [=] { return named; });
  const bool picks_result = group >= 0;
  Later(site, [=, this] {
    const Expr* owner = named;
    const Definition* first = nullptr;
    if (definition != nullptr && picks_result && !is_single) {
      // The name may be repeated, for two results of one op.
      owner =
          names_.FindEarlier(*site.frame, *definition, first).value_or(named);
    } else if (definition != nullptr) {
      RequireSame(site, *definition);
    }
    if (picks_result) RequireResult(owner, name, is_single ? nullptr : value);
  });
}

// `name` ends in `__N`. Without a `value`, that result need only exist.
void PatternGuards::RequireResult(const Expr* named, const std::string& name,
                                  const Expr* value) {
  const Expr* result = checker_.ResultOf(named, SplitResultIndex(name).second);
  if (result == nullptr || value == nullptr || result->type != Type::kValue)
    return;
  const Expr* index = checker_.Alias(checker_.Call("ResultNumber", {value}),
                                     "the result's number");
  const Expr* same = checker_.Call("Eq", {value, result});
  if (same == nullptr || index == nullptr) return;
  rule_.guards.push_back(
      {.condition = same,
       .text = "$" + name,
       .reason = {checker_.Literal(Type::kStr, "the operand is result "),
                  index},
       .within = checker_.context().alternative});
}

const Expr* PatternGuards::CheckAt(const Site& site,
                                   const Argument& expression) {
  const llvm::SaveAndRestore context(checker_.context(), ContextOf(site));
  std::set<std::string> names;
  CollectNames(expression, names);
  Scope scope = names_.ScopeOf(*site.frame, *site.renaming, names);
  return checker_.Check(expression, scope);
}

// A number also matches a tensor that holds nothing else.
const Expr* PatternGuards::Equals(const Expr* subject, const Expr* wanted) {
  if (wanted == nullptr || subject->type != Type::kAttr ||
      (wanted->type != Type::kInt && wanted->type != Type::kFloat) ||
      !ReadsAs(subject->attr_kind, Type::kTensor))
    return checker_.Call("Eq", {subject, wanted});
  Exprs ways = {checker_.Call("IsAll", {subject, wanted})};
  if (ReadsAs(subject->attr_kind, wanted->type))
    ways.insert(ways.begin(), checker_.Call("Eq", {subject, wanted}));
  return checker_.Make(
      {.kind = Expr::kAny,
       .type = Type::kBool,
       .args = ways,
       .reason = {checker_.Literal(Type::kStr, "it is "), subject}});
}

void PatternGuards::Constrain(const Site& site, const Init* constraint,
                              const std::function<const Expr*()>& subject) {
  Later(site, [=, this] {
    const Expr* self = subject();
    if (self == nullptr) return;
    const auto found = parameters_.find(self->Unwrapped().variable);
    const Parameter* declared =
        found != parameters_.end() && found->second->kind != OpPart::kOperand
            ? found->second
            : nullptr;
    const Record* record = AsRecord(constraint);
    // The verifier has checked what the op declares.
    if (declared != nullptr && declared->is_uniform &&
        record == declared->constraint && !BitField(record, "isOptional"))
      return;
    const std::string text =
        Cat(checker_.Spell({constraint}, {}), ":", self->text);
    const size_t before = rule_.guards.size();
    if (IsA(record, "Constraint")) {
      Add(checker_.Constrain(record, self, {self}), text);
    } else if (IsA(record, "Callable")) {
      Add(checker_.Convert(checker_.Call(record, {self}, text), Type::kBool,
                           "a constraint"),
          text);
    } else {
      Add(Equals(self, CheckAt(site, {constraint})), text);
    }
    if (declared != nullptr && declared->kind == OpPart::kAttr &&
        rule_.guards.size() == before + 1 && !llvm::isa<DagInit>(constraint))
      AddKey(constraint, &self->Unwrapped(), *declared);
  });
}

void PatternGuards::AddKey(const Init* leaf, const Expr* attr,
                           const Parameter& parameter) {
  const Record* declared = parameter.constraint;
  const Record* constraint = AsRecord(leaf);
  if (constraint != nullptr && !IsA(constraint, "ConstantAttr")) return;
  Scope none;
  const Expr& key = checker_.Check({leaf}, none)->Unwrapped();
  const Record* kind =
      constraint != nullptr ? RecordField(constraint, "attr") : declared;
  const std::vector<std::string> cases = StringsField(declared, "cases");
  if (key.kind != Expr::kLiteral) return;
  if (parameter.is_uniform && !cases.empty() &&
      !llvm::is_contained(cases, key.literal)) {
    checker_.program().sources.Warning(
        rule_.record,
        Cat(checker_.context().alternative.choice != nullptr
                ? "an alternative of "
                : "",
            "rule '", rule_.name, "' can never fire: '", attr->variable->name,
            "' is ", llvm::join(cases, " or "), ", never ", key.text));
  }
  // Only strings and plain integers have a key.
  const bool is_number = key.type == Type::kInt || key.type == Type::kBool;
  const bool is_plain =
      !ReadsAs(kind, Type::kTensor) &&
      TypeOfRecord(RecordField(kind, "builtFrom")) != Type::kFloat &&
      !(key.type == Type::kBool && BitField(kind, "isOptional"));
  if (!is_plain || (!is_number && key.type != Type::kStr)) return;
  rule_.guards.back().keyed_attr = attr->variable;
  rule_.guards.back().key = &key;
  const bool is_present =
      !BitField(declared, "isOptional") ||
      OptionalStringField(declared, "defaultValue").has_value();
  // The key of a string is a hash, which tells apart only a few known strings.
  rule_.guards.back().key_decides =
      parameter.is_uniform && is_present &&
      (is_number ? RecordField(kind, "predicate") ==
                           RecordField(declared, "predicate") &&
                       DagField(declared, "build") != nullptr
                 : llvm::is_contained(cases, key.literal));
}

void PatternGuards::CheckWhere(const Site& site, Where& where) {
  if (std::exchange(where.is_checked, true)) return;
  const llvm::SaveAndRestore context(checker_.context(),
                                     ContextOf(site, /*is_guard=*/true));
  for (const Argument& guard : where.guards) {
    std::set<std::string> names;
    CollectNames(guard, names);
    for (const std::string& let : where.lets) names.erase(let);
    where.scope.merge(names_.ScopeOf(*site.frame, *site.renaming, names));
    where.conditions.push_back(
        checker_.Check(guard, Type::kBool, "a guard", where.scope));
  }
}

void PatternGuards::AddWhere(const Site& site,
                             llvm::ArrayRef<Argument> guards) {
  const auto where = std::make_shared<Where>(Where{guards.vec()});
  for (const Argument& guard : guards) CollectLets(guard, where->lets);
  Later(site, [=, this] {
    CheckWhere(site, *where);
    for (const Expr* condition : where->conditions)
      AddGuards(condition, checker_, rule_.guards);
  });
  for (const std::string& let : where->lets) {
    Definition& definition =
        Define(site, (*site.renaming)(let), Definition::kComputed, [=, this] {
          CheckWhere(site, *where);
          const auto found = where->scope.find(let);
          return found != where->scope.end()
                     ? found->second
                     : checker_.Error(Cat(
                           "'$", let, "' is needed by a guard before its Let"));
        });
    Later(site, [=, this, &definition] { RequireSame(site, definition); });
  }
}

}  // namespace graft::tblgen
