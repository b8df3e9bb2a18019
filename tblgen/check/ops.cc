#include "graft/tblgen/check/ops.h"

#include <set>

#include "graft/tblgen/check/axes.h"
#include "graft/tblgen/records/text.h"

namespace graft::tblgen {
namespace {

Reporter ReporterFor(Program& program, const Record* op) {
  return {program.sources, op, Cat("op '", op->getName(), "'")};
}

void AddTraits(const Record* owner, std::vector<const Record*>& traits) {
  for (const Record* trait : RecordsField(owner, "traits")) {
    if (llvm::is_contained(traits, trait)) continue;
    traits.push_back(trait);
    if (IsA(trait, "TraitList")) AddTraits(trait, traits);
  }
}

void AddPart(const Argument& argument, OpPart::Kind kind,
             std::vector<OpPart>& parts) {
  const Record* constraint = AsRecord(argument.init);
  Arity arity =
      BitField(constraint, "isOptional") ? Arity::kOptional : Arity::kOne;
  if (IsA(constraint, "Variadic")) arity = Arity::kVariadic;
  if (IsA(constraint, "Optional")) arity = Arity::kOptional;
  if (const Record* base = RecordField(constraint, "baseType"))
    constraint = base;
  Type type = arity == Arity::kVariadic ? Type::kValues : Type::kValue;
  if (kind == OpPart::kAttr) type = Type::kAttr;
  if (kind == OpPart::kRegion) type = Type::kRegion;
  if (kind == OpPart::kResult && arity != Arity::kVariadic) type = Type::kType;
  const int index = static_cast<int>(parts.size());
  const std::string name =
      argument.name.empty()
          ? Cat(kind == OpPart::kResult ? "result" : "operand", index)
          : argument.name;
  parts.push_back({kind, index, constraint, arity, {name, type}});
}

void ReadParts(OpSpec& op, Reporter& reporter) {
  std::set<std::string> names;
  const auto is = [&](const Argument& argument, StringRef class_name,
                      StringRef noun) {
    if (!argument.name.empty() && !names.insert(argument.name).second) {
      reporter.Error(Cat("'$", argument.name, "' is defined twice"));
    }
    if (IsA(AsRecord(argument.init), class_name)) return true;
    reporter.Error(Cat("'$", argument.name, "' must be declared as ", noun));
    return false;
  };
  std::vector<OpPart::Kind> order;
  for (const Argument& argument :
       ArgumentsOf(DagField(op.record, "arguments"))) {
    const bool is_attr = IsA(AsRecord(argument.init), "Attr");
    if (!is(argument, is_attr ? "Attr" : "TypeConstraint",
            "a type or an attribute"))
      continue;
    if (is_attr && argument.name.empty())
      reporter.Error("an attribute needs a name");
    order.push_back(is_attr ? OpPart::kAttr : OpPart::kOperand);
    AddPart(argument, order.back(), is_attr ? op.attrs : op.operands);
  }
  for (const Argument& result : ArgumentsOf(DagField(op.record, "results"))) {
    if (is(result, "TypeConstraint", "a type"))
      AddPart(result, OpPart::kResult, op.results);
  }
  for (const Argument& region : ArgumentsOf(DagField(op.record, "regions"))) {
    if (is(region, "RegionConstraint", "a region"))
      AddPart(region, OpPart::kRegion, op.regions);
  }
  const OpPart* operand = op.operands.data();
  const OpPart* attr = op.attrs.data();
  for (const OpPart::Kind kind : order)
    op.arguments.push_back(kind == OpPart::kAttr ? attr++ : operand++);
}

// Each stands for a bit that the runtime declares.
void CheckNativeTraits(const OpSpec& op, Sources& sources, Reporter& reporter) {
  const Record* native = sources.records().getClass("NativeTrait");
  for (const Record* trait : op.traits) {
    if (IsA(trait, "NativeTrait") &&
        sources.PositionOf(trait).file != sources.PositionOf(native).file)
      reporter.Error(
          "only Graft can define a NativeTrait; derive yours from Trait");
  }
}

void CheckSignature(const OpSpec& op, Reporter& reporter) {
  const auto runs = llvm::count_if(op.operands, [](const OpPart& part) {
    return part.arity != Arity::kOne;
  });
  if (runs > 1 && !op.Has("SameVariadicOperandSize")) {
    reporter.Error(
        "with more than one variadic or optional operand, it needs the trait "
        "SameVariadicOperandSize");
  }
  if (op.Has("ConstantLike") &&
      (op.attrs.empty() || !op.operands.empty() || !op.HasOneResult())) {
    reporter.Error(
        "a ConstantLike op has an attribute for its value, no operand and one "
        "result");
  } else if (op.Has("ConstantLike") && op.attrs[0].arity != Arity::kOne) {
    reporter.Error(
        Cat("the first attribute of a ConstantLike op is its value, so '$",
            op.attrs[0].variable.name, "' cannot be optional"));
  }
}

// The element type or the shape that the constraints of the results fix.
const Expr* FromResultConstraints(const OpBehavior& behavior,
                                  ExprChecker& checker, bool shape) {
  const Expr* chosen = nullptr;
  for (const OpPart& result : llvm::reverse(behavior.spec->results)) {
    Scope scope;
    const DagInit* whole = DagField(result.constraint, "build");
    const DagInit* element = DagField(result.constraint, "buildElement");
    if (whole == nullptr && (shape || element == nullptr)) return nullptr;
    const Expr* type = checker.Check({whole != nullptr ? whole : element},
                                     Type::kType, "a type's 'build'", scope);
    const Expr* own = checker.Call(shape ? "Shape" : "ElementType", {type});
    if (own == nullptr) return nullptr;
    const Expr* is_own = checker.Call(
        "Eq", {checker.Reference(behavior.index),
               checker.Literal(Type::kInt, std::to_string(result.index))});
    chosen = chosen == nullptr ? own
                               : checker.Make({.kind = Expr::kIf,
                                               .type = own->type,
                                               .args = {is_own, own, chosen}});
  }
  return chosen;
}

void AddChecks(OpBehavior& behavior, ExprChecker& checker, const Scope& scope) {
  const OpSpec& op = *behavior.spec;
  for (const auto& [parts, noun] : {std::pair(&op.operands, "operand"),
                                    {&op.attrs, "attribute"},
                                    {&op.results, "result"},
                                    {&op.regions, "region"}}) {
    for (const OpPart& part : *parts) {
      const bool is_value =
          part.kind == OpPart::kOperand || part.kind == OpPart::kResult;
      const Variable* self = checker.NewVariable(
          "self", is_value ? Type::kType : part.variable.type);
      std::string summary = StringField(part.constraint, "summary");
      if (summary.empty())
        summary = checker.program().sources.Spell(part.constraint);
      behavior.checks.push_back(
          {checker.Predicate(RecordField(part.constraint, "predicate"),
                             checker.Reference(self)),
           Cat(noun, " '", part.variable.name, "' must be ", summary), &part,
           self});
    }
  }
  for (const Record* trait : op.traits) {
    Scope own = scope;
    own.erase("_index");
    const std::string complaint =
        "requires that " + StringField(trait, "summary");
    if (IsA(trait, "Requires") && DagField(trait, "expr") != nullptr) {
      behavior.checks.push_back(
          {checker.Check({DagField(trait, "expr")}, Type::kBool,
                         "a requirement", own),
           complaint});
    } else if (IsA(trait, "PredOpTrait")) {
      behavior.checks.push_back(
          {checker.Predicate(RecordField(trait, "predicate"), own["_op"]),
           complaint});
    }
  }
}

}  // namespace

void ReadOps(Program& program) {
  std::vector<std::pair<std::string, const Record*>> named;
  for (const Record* record : DefinitionsOf(program.sources.records(), "Op")) {
    named.emplace_back(StringField(RecordField(record, "opDialect"), "name") +
                           "." + StringField(record, "opName"),
                       record);
  }
  llvm::stable_sort(named, llvm::less_first());
  std::map<const Record*, int> library_sizes;
  for (const auto& [name, record] : named) {
    Reporter reporter = ReporterFor(program, record);
    if (name.front() == '.' || name.back() == '.' ||
        !llvm::all_of(name, llvm::isPrint)) {
      reporter.Error(
          "it needs a dialect with a name, and a mnemonic, both in printable "
          "ASCII");
    }
    if (!program.ops.empty() && program.ops.back().name == name) {
      reporter.Error(Cat("'", name, "' is already defined by ",
                         program.ops.back().record->getName()));
    }
    OpSpec& op = program.ops.emplace_back(
        OpSpec{record, name, RecordField(record, "library")});
    op.index = library_sizes[op.library]++;
    AddTraits(record, op.traits);
    ReadParts(op, reporter);
    CheckSignature(op, reporter);
    CheckNativeTraits(op, program.sources, reporter);
    if (!reporter.failed()) program.ops_by_record[record] = &op;
  }
}

Scope ScopeOf(const OpBehavior& behavior, ExprChecker& checker) {
  const OpSpec& op = *behavior.spec;
  Scope scope = {{"_op", checker.Reference(behavior.op)},
                 {"_index", checker.Reference(behavior.index)}};
  for (const auto* parts :
       {&op.operands, &op.attrs, &op.results, &op.regions}) {
    for (const OpPart& part : *parts) {
      scope[part.variable.name] = checker.Reference(
          &part.variable,
          part.kind == OpPart::kAttr ? part.constraint : nullptr);
    }
  }
  return scope;
}

std::optional<OpBehavior> CheckBehavior(Program& program, const OpSpec& op) {
  if (program.FindOp(op.record) == nullptr) return std::nullopt;
  Reporter reporter = ReporterFor(program, op.record);
  ExprChecker checker(program, reporter);
  OpBehavior behavior = {&op, checker.NewVariable("_op", Type::kOp),
                         checker.NewVariable("_index", Type::kInt)};
  const Scope scope = ScopeOf(behavior, checker);
  const auto check = [&](StringRef field, Type type, Scope own) -> const Expr* {
    const DagInit* dag = op.Inference(field);
    return dag != nullptr ? checker.Check({dag}, type, Cat("its ", field), own)
                          : nullptr;
  };
  // The results do not exist before they are counted.
  Scope before_results = scope;
  before_results.erase("_index");
  for (const OpPart& result : op.results)
    before_results.erase(result.variable.name);
  behavior.result_count = check("resultCount", Type::kInt, before_results);
  behavior.result_shape = check("resultShape", Type::kInts, scope);
  behavior.result_element = check("resultElement", Type::kType, scope);
  behavior.kernel = check("kernel", Type::kTensor, scope);
  if (behavior.result_shape == nullptr)
    behavior.result_shape =
        FromResultConstraints(behavior, checker, /*shape=*/true);
  if (behavior.result_element == nullptr)
    behavior.result_element =
        FromResultConstraints(behavior, checker, /*shape=*/false);

  for (const OpPart& attr : op.attrs) {
    const std::optional<std::string> value =
        OptionalStringField(attr.constraint, "defaultValue");
    behavior.defaults.push_back(
        value ? checker.ToAttr(
                    checker.AttrValue(attr.constraint, *value, attr.constraint),
                    attr.constraint,
                    Cat("the default of '", attr.variable.name, "'"))
              : nullptr);
  }
  AddChecks(behavior, checker, scope);
  CheckAxes(behavior, checker, scope);
  if (reporter.failed()) return std::nullopt;
  return behavior;
}

}  // namespace graft::tblgen
