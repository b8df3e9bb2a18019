#include "graft/tblgen/check/ops.h"

#include <set>

#include "graft/tblgen/check/assembly_format.h"
#include "graft/tblgen/check/axes.h"
#include "graft/tblgen/check/type_relations.h"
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

// Past an Arg<...> or a Res<...>.
const Record* ConstraintOf(const Argument& argument) {
  const Record* record = AsRecord(argument.init);
  return IsA(record, "Arg") ? RecordField(record, "constraint") : record;
}

void AddPart(const Argument& argument, OpPart::Kind kind,
             std::vector<OpPart>& parts) {
  const Record* constraint = ConstraintOf(argument);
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
    if (IsA(ConstraintOf(argument), class_name)) return true;
    reporter.Error(Cat("'$", argument.name, "' must be declared as ", noun));
    return false;
  };
  std::vector<OpPart::Kind> order;
  for (const Argument& argument :
       ArgumentsOf(DagField(op.record, "arguments"))) {
    const bool is_attr = IsA(ConstraintOf(argument), "Attr");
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
  const Init* sizes = op.record->getRecords().getGlobal("DenseI32ArrayAttr");
  for (const auto& [trait, name] :
       {std::pair("AttrSizedOperandSegments", "operandSegmentSizes"),
        {"AttrSizedResultSegments", "resultSegmentSizes"}}) {
    if (op.Has(trait) && sizes != nullptr)
      AddPart({sizes, name}, OpPart::kAttr, op.attrs);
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
  if (runs > 1 && !op.Has("SameVariadicOperandSize") &&
      !op.Has("AttrSizedOperandSegments")) {
    reporter.Error(
        "with more than one variadic or optional operand, it needs the trait "
        "SameVariadicOperandSize or AttrSizedOperandSegments");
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

void AddDefaults(OpBehavior& behavior, ExprChecker& checker) {
  for (const OpPart& attr : behavior.spec->attrs) {
    const std::optional<std::string> value =
        OptionalStringField(attr.constraint, "defaultValue");
    behavior.defaults.push_back(
        value && !value->empty()
            ? checker.ToAttr(
                  checker.AttrValue(attr.constraint, *value, attr.constraint),
                  attr.constraint,
                  Cat("the default of '", attr.variable.name, "'"))
            : nullptr);
  }
}

void AddChecks(OpBehavior& behavior, ExprChecker& checker, const Scope& scope) {
  const OpSpec& op = *behavior.spec;
  for (const auto& [parts, noun] :
       {std::pair(&op.operands, "operand"),
        {&op.attrs, IsA(op.record, "AttrDef") ? "part" : "attribute"},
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

// Of two ops with one name, a user's takes the place of a built-in one.
bool MayShareName(const OpSpec& earlier, const Record* record) {
  return IsBuiltIn(earlier.library) !=
             IsBuiltIn(RecordField(record, "library")) &&
         !IsStructuralOp(earlier.name);
}

void CollectAttrDefs(const Record* kind, std::vector<const Record*>& defs) {
  if (kind == nullptr || llvm::is_contained(defs, kind)) return;
  CollectAttrDefs(RecordField(kind, "baseAttr"), defs);
  CollectAttrDefs(RecordField(kind, "elementAttr"), defs);
  if (!IsA(kind, "AttrDef") || BitField(kind, "hasCustomAssemblyFormat"))
    return;
  defs.push_back(kind);
  for (const Argument& part : ArgumentsOf(DagField(kind, "parameters")))
    CollectAttrDefs(AsRecord(part.init), defs);
}

std::optional<AttrSpec> CheckAttrDef(Program& program, const Record* record) {
  const std::string name = StringField(record, "fullName");
  Reporter reporter(program.sources, record, Cat("attribute '#", name, "'"));
  ExprChecker checker(program, reporter);
  if (StringField(record, "mnemonic").empty())
    reporter.Error("it needs a mnemonic");
  auto spec = std::make_unique<OpSpec>(OpSpec{record, name, nullptr});
  for (const Argument& part : ArgumentsOf(DagField(record, "parameters"))) {
    if (IsA(AsRecord(part.init), "Attr") && !part.name.empty()) {
      AddPart(part, OpPart::kAttr, spec->attrs);
    } else {
      reporter.Error(Cat("'$", part.name,
                         "' must be declared as an attribute with a name, such "
                         "as I64Attr:$size"));
    }
  }
  OpBehavior behavior = {spec.get(), nullptr, nullptr};
  AddDefaults(behavior, checker);
  AddChecks(behavior, checker, {});
  behavior.form = CheckFormat(*spec, checker);
  if (!spec->attrs.empty() && spec->OwnerOf("assemblyFormat") == nullptr)
    reporter.Error("with parameters, it needs an assemblyFormat");
  if (reporter.failed()) return std::nullopt;
  return AttrSpec{std::move(spec), std::move(behavior)};
}

}  // namespace

bool IsBuiltIn(const Record* library) {
  return StringRef(StringField(library, "cppNamespace")).starts_with("graft::");
}

std::vector<AttrSpec> CheckAttrDefs(Program& program, const Record* library) {
  std::vector<const Record*> records;
  std::map<const Record*, bool> is_own;  // Of each dialect that has ops.
  for (const OpSpec& op : program.ops) {
    is_own[RecordField(op.record, "opDialect")] |= op.library == library;
    if (op.library != library) continue;
    for (const OpPart& attr : op.attrs)
      CollectAttrDefs(attr.constraint, records);
  }
  for (const Record* def :
       DefinitionsOf(program.sources.records(), "AttrDef")) {
    const auto dialect = is_own.find(RecordField(def, "dialect"));
    if (dialect != is_own.end() ? dialect->second : library == nullptr)
      CollectAttrDefs(def, records);
  }
  std::vector<AttrSpec> specs;
  for (const Record* record : records) {
    if (std::optional<AttrSpec> spec = CheckAttrDef(program, record))
      specs.push_back(std::move(*spec));
  }
  return specs;
}

void ReadOps(Program& program) {
  std::vector<std::pair<std::string, const Record*>> named;
  for (const Record* record : DefinitionsOf(program.sources.records(), "Op")) {
    named.emplace_back(StringField(RecordField(record, "opDialect"), "name") +
                           "." + StringField(record, "opName"),
                       record);
  }
  llvm::stable_sort(named, llvm::less_first());
  std::map<const Record*, std::vector<const Record*>> extensions;
  for (const Record* extension :
       DefinitionsOf(program.sources.records(), "Extend"))
    extensions[RecordField(extension, "op")].push_back(extension);
  std::map<const Record*, int> library_sizes;
  for (const auto& [name, record] : named) {
    Reporter reporter = ReporterFor(program, record);
    if (name.front() == '.' || name.back() == '.' ||
        !llvm::all_of(name, llvm::isPrint)) {
      reporter.Error(
          "it needs a dialect with a name, and a mnemonic, both in printable "
          "ASCII");
    }
    if (!program.ops.empty() && program.ops.back().name == name &&
        !MayShareName(program.ops.back(), record)) {
      reporter.Error(Cat("'", name, "' is already defined by ",
                         program.ops.back().record->getName()));
    }
    OpSpec& op = program.ops.emplace_back(
        OpSpec{record, name, RecordField(record, "library")});
    op.index = library_sizes[op.library]++;
    op.extensions = extensions[record];
    AddTraits(record, op.traits);
    if (!ListField(record, "axisFacts").empty())
      op.traits.push_back(program.sources.records().getDef("HasAxes"));
    for (const Record* extension : op.extensions)
      AddTraits(extension, op.traits);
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
  behavior.multiply_adds = check("multiplyAdds", Type::kInt, scope);
  behavior.inner_loops = check("innerLoops", Type::kInt, scope);
  if (behavior.result_shape == nullptr)
    behavior.result_shape = FromResultTypes(behavior, checker, /*shape=*/true);
  if (behavior.result_element == nullptr)
    behavior.result_element =
        FromResultTypes(behavior, checker, /*shape=*/false);

  AddDefaults(behavior, checker);
  behavior.form = CheckFormat(op, checker);
  AddChecks(behavior, checker, scope);
  CheckTypeRelations(behavior, checker);
  CheckAxes(behavior, checker, scope);
  if (reporter.failed()) return std::nullopt;
  return behavior;
}

}  // namespace graft::tblgen
