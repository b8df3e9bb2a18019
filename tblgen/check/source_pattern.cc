#include "graft/tblgen/check/source_pattern.h"

#include <set>

#include "graft/tblgen/check/guards.h"
#include "graft/tblgen/records/text.h"

namespace graft::tblgen {
namespace {

constexpr int kMaxPatternDepth = 64;
// Each one doubles the cases in the matcher.
constexpr int kMaxEithers = 8;

class PatternReader {
 public:
  PatternReader(ExprChecker& checker, Scope& scope, Rule& rule)
      : checker_(checker), scope_(scope), rule_(rule) {}

  // `value` is the operand at which a nested op stands.
  std::unique_ptr<PatternOp> ReadOp(const Argument& argument, const Expr* value,
                                    int depth);

 private:
  void ReadArguments(const std::vector<Argument>& arguments, PatternOp& op,
                     int depth);
  Binding ReadOperand(const Argument& argument, const OpPart& part, Type type,
                      int depth);
  Binding ReadAttr(const Argument& argument, const OpPart& part);
  Binding ReadRegion(const Argument& argument, const OpPart& part, int depth);
  void ReadNative(const DagInit* call, const Expr* value);
  void NameOp(const std::string& name, const Expr* op, const Expr* value);
  // Applies the constraint of `Constraint:$name`, and binds the name.
  void ReadLeaf(const Argument& leaf, const Expr* subject,
                const Record* declared);
  void AddKey(const Argument& leaf, const Expr* attr, const Record* declared);
  void Bind(const std::string& name, const Expr* expr);
  // Binds the names in a faulty part, so that their uses raise no more errors.
  void BindAsFaulty(const Argument& argument);
  void Require(const Expr* condition, const std::string& text);
  const Expr* NewSlot(const std::string& name, Type type,
                      const Record* attr_kind = nullptr);

  ExprChecker& checker_;
  Scope& scope_;
  Rule& rule_;
  std::set<std::string> op_names_;
};

// The name that an argument of a pattern gives to what it matches.
std::string NameGiven(const Argument& argument) {
  const auto* dag = llvm::dyn_cast<DagInit>(argument.init);
  return dag != nullptr ? NameOf(dag, argument.name) : argument.name;
}

const Expr* PatternReader::NewSlot(const std::string& name, Type type,
                                   const Record* attr_kind) {
  return checker_.Reference(checker_.NewVariable(name, type), attr_kind);
}

void PatternReader::Require(const Expr* condition, const std::string& text) {
  AddGuards(checker_.Alias(condition, text), checker_, rule_.guards);
}

void PatternReader::BindAsFaulty(const Argument& argument) {
  const std::string name = NameGiven(argument);
  if (!name.empty())
    scope_.emplace(StringRef(name).split("__").first.str(), nullptr);
  for (const Argument& inner :
       ArgumentsOf(llvm::dyn_cast<DagInit>(argument.init)))
    BindAsFaulty(inner);
}

void PatternReader::Bind(const std::string& name, const Expr* expr) {
  if (name.empty()) return;
  const auto [entry, is_new] = scope_.emplace(name, expr);
  const Expr* first = entry->second;
  if (is_new || first == nullptr || expr == nullptr) return;
  if (first->type != expr->type || first->type == Type::kRegion ||
      first->type == Type::kOp) {
    checker_.Error(Cat("'$", name, "' is defined twice, as ",
                       Describe(first->type), " and as ",
                       Describe(expr->type)));
    return;
  }
  const Expr* equal = checker_.Call("Eq", {checker_.Alias(first, "the first"),
                                           checker_.Alias(expr, "the second")});
  Require(equal, Cat("both $", name, " are the same"));
}

void PatternReader::NameOp(const std::string& name, const Expr* op,
                           const Expr* value) {
  if (name.empty()) return;
  auto [base, digits] = StringRef(name).rsplit("__");
  uint16_t group = 0;
  const bool picks_result = !digits.getAsInteger(10, group);
  if (!picks_result) base = name;
  const bool is_single = op->op->HasOneResult();
  const Expr* named = checker_.Alias(checker_.OpOrResult(op), Cat("$", base));
  if (is_single && value != nullptr)
    named = checker_.Reference(value->variable, nullptr, op->op);

  if (picks_result && op_names_.contains(base.str()) && !is_single) {
    // Two results of one op.
    named = scope_[base.str()];
  } else if (!base.empty()) {
    if (!op_names_.insert(base.str()).second)
      checker_.Error(Cat("'$", base, "' is defined twice"));
    else
      Bind(base.str(), named);
  }
  if (!picks_result) return;
  const Expr* result = checker_.ResultOf(named, group);
  if (result == nullptr || value == nullptr || result->type != Type::kValue ||
      is_single)
    return;
  const Expr* index = checker_.Alias(checker_.Call("ResultNumber", {value}),
                                     "the result's number");
  const Expr* same = checker_.Call("Eq", {value, result});
  if (same == nullptr || index == nullptr) return;
  rule_.guards.push_back(
      {same,
       Cat("$", name),
       false,
       {checker_.Literal(Type::kStr, "the operand is result "), index}});
}

std::unique_ptr<PatternOp> PatternReader::ReadOp(const Argument& argument,
                                                 const Expr* value, int depth) {
  const Record* record = OperatorOf(argument.init);
  const OpSpec* spec = checker_.program().FindOp(record);
  if (spec == nullptr || depth > kMaxPatternDepth) {
    if (spec != nullptr)
      checker_.Error(
          Cat("its pattern is more than ", kMaxPatternDepth, " ops deep"));
    else if (IsA(record, "Op"))
      checker_.Error(
          Cat("the definition of ", record->getName(), " has a mistake"));
    else
      checker_.Error(
          Cat(checker_.Spell(argument, {}),
              " cannot stand there in a source pattern: it is not an op"));
    BindAsFaulty(argument);
    return nullptr;
  }
  if (value != nullptr && spec->results.empty())
    checker_.Error(Cat(record->getName(), " has no result to be an operand"));
  rule_.depth = std::max(rule_.depth, depth);
  const bool any_constant =
      depth > 1 ? spec->Has("ConstantLike") && spec->arguments.size() == 1
                : IsDef(record, "Arith_ConstantOp");
  if (any_constant) {
    const OpSpec* constant = checker_.program().FindOp(
        record->getRecords().getDef("Arith_ConstantOp"));
    if (constant != nullptr) spec = constant;
  }
  const std::string name = NameGiven(argument);
  auto op = std::make_unique<PatternOp>(
      PatternOp{spec,
                checker_.NewVariable(
                    name.empty() || !spec->HasOneResult() ? name : name + "_op",
                    Type::kOp),
                any_constant});
  NameOp(name, checker_.Reference(op->variable, nullptr, spec), value);
  ReadArguments(ArgumentsOf(llvm::cast<DagInit>(argument.init)), *op, depth);
  return op;
}

void PatternReader::ReadArguments(const std::vector<Argument>& arguments,
                                  PatternOp& op, int depth) {
  const OpSpec& spec = *op.spec;
  std::vector<Argument> flat;
  std::set<size_t> either_starts;
  for (const Argument& argument : arguments) {
    if (!IsDef(OperatorOf(argument.init), "either")) {
      flat.push_back(argument);
      continue;
    }
    const std::vector<Argument> pair =
        ArgumentsOf(llvm::cast<DagInit>(argument.init));
    if (pair.size() != 2)
      checker_.Error(Cat("either takes 2 operands, but has ", pair.size()));
    else
      either_starts.insert(flat.size());
    if (++rule_.num_eithers == kMaxEithers + 1)
      checker_.Error(
          Cat("a pattern can hold at most ", kMaxEithers, " eithers"));
    llvm::append_range(flat, pair);
  }
  if (const auto message = WrongArgumentCount(spec, flat.size(),
                                              /*regions_are_optional=*/true)) {
    checker_.Error(*message);
    for (const Argument& argument : flat) BindAsFaulty(argument);
    return;
  }
  const auto is_single_operand = [&](size_t i) {
    return i < spec.arguments.size() &&
           spec.arguments[i]->kind == OpPart::kOperand &&
           spec.arguments[i]->arity == Arity::kOne;
  };
  for (const size_t start : either_starts) {
    if (is_single_operand(start) && is_single_operand(start + 1)) continue;
    checker_.Error(Cat("either in ", spec.record->getName(),
                       " must stand for two single operands"));
  }
  for (size_t i = 0; i < spec.arguments.size(); ++i) {
    const OpPart& part = *spec.arguments[i];
    if (part.kind == OpPart::kAttr) {
      op.attrs.push_back(ReadAttr(flat[i], part));
    } else {
      op.operands.push_back(
          ReadOperand(flat[i], part, part.variable.type, depth));
      op.operands.back().starts_either = either_starts.contains(i);
    }
  }
  for (const OpPart& region : spec.regions) {
    const size_t i = spec.arguments.size() + region.index;
    op.regions.push_back(
        i < flat.size() ? ReadRegion(flat[i], region, depth)
                        : Binding{checker_.NewVariable("", Type::kRegion)});
  }
}

Binding PatternReader::ReadOperand(const Argument& argument, const OpPart& part,
                                   Type type, int depth) {
  const Expr* value = NewSlot(NameGiven(argument), type);
  Binding binding = {value->variable};
  const auto* dag = llvm::dyn_cast<DagInit>(argument.init);
  const Record* head = OperatorOf(dag);
  if (dag == nullptr) {
    const Record* constraint = AsRecord(argument.init);
    if (IsA(constraint, "AttrConstraint") ||
        (constraint == nullptr && !argument.IsBare())) {
      checker_.Error(Cat("'", part.variable.name, "' is an operand, but ",
                         checker_.Spell({argument.init}, {}),
                         " matches an attribute; for a constant, write "
                         "(Arith_ConstantOp ...)"));
      BindAsFaulty(argument);
    } else {
      ReadLeaf(argument, value, nullptr);
    }
  } else if (type == Type::kValues && IsA(head, "Op")) {
    binding.op = ReadOp(argument, nullptr, depth + 1);
    if (binding.op == nullptr) return binding;
    const Expr* results =
        checker_.Call("Results", {checker_.Reference(binding.op->variable)});
    Require(checker_.Call("Eq", {checker_.Alias(value, "the operands"),
                                 checker_.Alias(results, "the results")}),
            Cat("'", part.variable.name, "' is all the results of ",
                head->getName(), ", in order"));
  } else if (IsDef(head, "variadic") != (type == Type::kValues)) {
    checker_.Error(
        Cat("'", part.variable.name,
            type == Type::kValues
                ? "' is variadic, so match its operands with (variadic ...)"
                : "' is one operand, so (variadic ...) cannot match it"));
    BindAsFaulty(argument);
  } else if (IsDef(head, "variadic")) {
    Bind(NameGiven(argument), value);
    binding.elements.emplace();
    for (const Argument& element : ArgumentsOf(dag)) {
      binding.elements->push_back(
          ReadOperand(element, part, Type::kValue, depth));
    }
  } else if (IsA(head, "NativeCodeCall")) {
    Bind(NameGiven(argument), value);
    ReadNative(dag, value);
  } else {
    binding.op = ReadOp(argument, value, depth + 1);
  }
  return binding;
}

void PatternReader::ReadNative(const DagInit* call, const Expr* value) {
  const Record* record = OperatorOf(call);
  const std::vector<Argument> leaves = ArgumentsOf(call);
  std::vector<Type> outputs;
  outputs.reserve(leaves.size());
  for (const Argument& leaf : leaves) {
    if (llvm::isa<DagInit>(leaf.init))
      checker_.Error(
          "a NativeCodeCall in a source pattern takes only names and "
          "constraints");
    outputs.push_back(IsA(AsRecord(leaf.init), "AttrConstraint")
                          ? Type::kAttr
                          : Type::kValue);
  }
  Require(checker_.Match(record, value, outputs, -1),
          checker_.Spell({call}, {}));
  for (size_t i = 0; i < leaves.size(); ++i) {
    const Expr* output =
        checker_.Match(record, value, outputs, static_cast<int>(i));
    if (llvm::isa<DagInit>(leaves[i].init) || output == nullptr)
      BindAsFaulty(leaves[i]);
    else
      ReadLeaf(leaves[i], checker_.Alias(output, "$" + leaves[i].name),
               nullptr);
  }
}

Binding PatternReader::ReadAttr(const Argument& argument, const OpPart& part) {
  const Record* constraint = AsRecord(argument.init);
  const Expr* attr = NewSlot(
      argument.name.empty() ? part.variable.name : argument.name, Type::kAttr,
      IsA(constraint, "Attr") ? constraint : part.constraint);
  if (llvm::isa<DagInit>(argument.init) || IsA(constraint, "TypeConstraint")) {
    checker_.Error(Cat("'", part.variable.name, "' is an attribute, but ",
                       checker_.Spell({argument.init}, {}),
                       " matches a value"));
    BindAsFaulty(argument);
    return {attr->variable};
  }
  const size_t before = rule_.guards.size();
  ReadLeaf({argument.init}, attr, part.constraint);
  if (rule_.guards.size() == before + 1)
    AddKey(argument, attr, part.constraint);
  Bind(argument.name, attr);
  return {attr->variable};
}

void PatternReader::AddKey(const Argument& leaf, const Expr* attr,
                           const Record* declared) {
  const Record* constraint = AsRecord(leaf.init);
  if (constraint != nullptr && !IsA(constraint, "ConstantAttr")) return;
  Scope none;
  const Expr& key = checker_.Check({leaf.init}, none)->Unwrapped();
  const Record* kind =
      constraint != nullptr ? RecordField(constraint, "attr") : declared;
  const std::vector<std::string> cases = StringsField(declared, "cases");
  if (key.kind != Expr::kLiteral) return;
  if (!cases.empty() && !llvm::is_contained(cases, key.literal)) {
    checker_.program().sources.Warning(
        rule_.record,
        Cat("rule '", rule_.name, "' can never fire: '", attr->variable->name,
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
      is_present && (is_number ? RecordField(kind, "predicate") ==
                                         RecordField(declared, "predicate") &&
                                     DagField(declared, "build") != nullptr
                               : llvm::is_contained(cases, key.literal));
}

Binding PatternReader::ReadRegion(const Argument& argument, const OpPart& part,
                                  int depth) {
  const Expr* region = NewSlot(NameGiven(argument), Type::kRegion);
  Binding binding = {region->variable};
  const auto* dag = llvm::dyn_cast<DagInit>(argument.init);
  if (dag == nullptr) {
    ReadLeaf(argument, region, part.constraint);
  } else if (IsDef(OperatorOf(dag), "region") && dag->getNumArgs() == 1) {
    Bind(NameGiven(argument), region);
    binding.op = ReadOp(ArgumentsOf(dag)[0], nullptr, depth + 1);
  } else {
    checker_.Error(Cat(
        "'", part.variable.name,
        "' is a region: match it with a name, or with (region (SomeOp ...))"));
    BindAsFaulty(argument);
  }
  return binding;
}

void PatternReader::ReadLeaf(const Argument& leaf, const Expr* subject,
                             const Record* declared) {
  const Record* constraint = AsRecord(leaf.init);
  // The verifier has checked what the op declares.
  const bool implied = constraint != nullptr && constraint == declared &&
                       !BitField(declared, "isOptional");
  if (!leaf.IsBare() && !implied) {
    Scope none;
    const std::string text =
        Cat(checker_.Spell({leaf.init}, {}), ":", subject->text);
    if (IsA(constraint, "Constraint")) {
      Require(checker_.Constrain(constraint, subject, {subject}), text);
    } else if (IsA(constraint, "Callable")) {
      Require(checker_.Convert(checker_.Call(constraint, {subject}, text),
                               Type::kBool, "a constraint"),
              text);
    } else {
      Require(checker_.Call("Eq", {subject, checker_.Check({leaf.init}, none)}),
              text);
    }
  }
  Bind(leaf.name, subject);
}

}  // namespace

void ReadSourcePattern(const DagInit* source, ExprChecker& checker,
                       Scope& scope, Rule& rule) {
  rule.pattern =
      PatternReader(checker, scope, rule).ReadOp({source}, nullptr, 1);
}

}  // namespace graft::tblgen
