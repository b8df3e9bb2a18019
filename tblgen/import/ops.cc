// Ops, with the traits that Graft has.
#include "graft/tblgen/import/importer.h"
#include "graft/tblgen/model/op.h"
#include "llvm/Support/Regex.h"

namespace graft::tblgen {
namespace {

std::string FullName(const Record* op) {
  return StringField(RecordField(op, "opDialect"), "name") + "." +
         StringField(op, "opName");
}

// The constraints of an op's `arguments`, `results` or `regions`.
std::vector<const Record*> ConstraintsIn(const Record* op, StringRef field) {
  std::vector<const Record*> constraints;
  for (const Argument& argument : ArgumentsOf(DagField(op, field))) {
    const Record* record = AsRecord(argument.init);
    constraints.push_back(
        IsA(record, "OpVariable") ? RecordField(record, "constraint") : record);
  }
  return constraints;
}

bool HasAny(const Record* op, StringRef field, StringRef class_name) {
  return llvm::any_of(ConstraintsIn(op, field), [&](const Record* each) {
    return IsA(each, class_name);
  });
}

bool FitsConstantLike(const Record* op) {
  const std::vector<const Record*> arguments = ConstraintsIn(op, "arguments");
  return !arguments.empty() && !HasAny(op, "arguments", "TypeConstraint") &&
         !BitField(arguments[0], "isOptional") &&
         StringField(arguments[0], "defaultValue").empty() &&
         ConstraintsIn(op, "results").size() == 1 &&
         !HasAny(op, "results", "Variadic");
}

// The common transforms of TypesMatchWith, as expressions. Empty for another.
StringRef TransformFor(const std::string& cpp) {
  const auto is = [&](const char* pattern) {
    return llvm::Regex(pattern).match(cpp);
  };
  if (is(R"(^[A-Za-z:]*getI1SameShape\(\$_self\)$)"))
    return "(WithElement $_self, I1)";
  if (is(R"(^cast<ComplexType>\(\$_self\)\.getElementType\(\)$)"))
    return "(ComplexPart $_self)";
  const bool is_element =
      is(R"(^cast<(Shaped|(Ranked)?Tensor|Vector|(Base)?MemRef)Type>\(\$_self\)\.getElementType\(\)$)") ||
      is(R"(^SmallVector<Type[,0-9]*>\(.*,cast<[A-Za-z]+>\(\$_self\)\.getElementType\(\)\)$)") ||
      cpp == "getElementTypeOrSelf($_self)";
  return is_element ? "(ElementType $_self)" : "";
}

}  // namespace

std::string Importer::TypeRelation(const Record* trait, const Record* op) {
  const std::string names = Cat(Literal(StringField(trait, "lhs")), ", ",
                                Literal(StringField(trait, "rhs")));
  const std::string cpp = Normalized(StringField(trait, "transformer"));
  // With a comparison of its own, the trait may allow other types too.
  const std::string predicate =
      StringField(RecordField(trait, "predicate"), "predExpr");
  const bool is_equality = StringRef(predicate).contains("equal");
  if (is_equality && cpp == "$_self") return "AllTypesMatch<[" + names + "]>";
  if (const StringRef transform = TransformFor(cpp);
      is_equality && !transform.empty())
    return Cat("TypesMatchWith<", Literal(StringField(trait, "summary")), ", ",
               names, ", ", transform, ">");
  Lose(Loss::kTransform,
       Cat("'", StringField(trait, "rhs"), "' of ", FullName(op)));
  return "";
}

void Importer::AddTrait(const Record* trait, const Record* op,
                        std::vector<std::string>& traits) {
  const auto add = [&](const std::string& text) {
    if (!text.empty() && !llvm::is_contained(traits, text))
      traits.push_back(text);
  };
  const StringRef name = trait->getName();
  for (const StringRef kind :
       {"AllTypesMatch", "AllElementTypesMatch", "AllElementCountsMatch",
        "AllRanksMatch", "AllShapesMatch"}) {
    if (IsA(trait, kind))
      return add(Cat(kind, "<[",
                     Join(StringsField(trait, "values"), ", ", Literal), "]>"));
  }
  // Graft's Pure looks into regions too.
  if (name == "RecursiveMemoryEffects" || name == "NoMemoryEffect" ||
      (IsA(trait, "MemoryEffects") && ListField(trait, "effects").empty())) {
    add("Pure");
  } else if (name == "ConstantLike" && !FitsConstantLike(op)) {
    Lose(Loss::kConstant, FullName(op));
  } else if (IsA(trait, "TypesMatchWith")) {
    add(TypeRelation(trait, op));
  } else if (IsA(trait, "SingleBlockImplicitTerminatorImpl")) {
    const std::string cpp = StringField(trait, "trait");
    add(Cat("SingleBlockImplicitTerminator<",
            Literal(StringRef(cpp).split('<').second.rsplit('>').first), ">"));
  } else if (IsFromMlirBase(trait) && BaseHas(name, "Trait") &&
             !BaseHas(name, "NativeOpTrait") && !BaseHas(name, "OpInterface")) {
    add(name.str());
  } else if (IsA(trait, "TraitList")) {
    for (const Record* each : RecordsField(trait, "traits"))
      AddTrait(each, op, traits);
  } else if (IsA(trait, "PredOpTrait")) {
    LoseConstraint(trait);
  }
}

std::string Importer::Parts(StringRef head, const Record* op, StringRef field) {
  return Cat("(", head, " ",
             Join(ArgumentsOf(DagField(op, field)), ", ",
                  [&](const Argument& part) {
                    return Refer(AsRecord(part.init)) +
                           (part.name.empty() ? "" : ":$" + part.name);
                  }),
             ")");
}

std::optional<std::string> Importer::FormatOf(const Record* op) {
  const std::optional<std::string> format =
      OptionalStringField(op, "assemblyFormat");
  const bool has_own_parser =
      llvm::any_of(ConstraintsIn(op, "arguments"), [&](const Record* each) {
        return IsA(each, "VariadicOfVariadic") ||
               (IsA(each, "Property") &&
                StringRef(Refer(each)).contains("AnyAttr"));
      });
  if (BitField(op, "hasCustomAssemblyFormat") || (format && has_own_parser)) {
    Lose(Loss::kForm, FullName(op));
    return std::nullopt;
  }
  if (!format) return std::nullopt;
  const std::vector<const Record*> known =
      DefinitionsOf(base_.records(), "Directive");
  for (StringRef rest = StringRef(*format).split("custom<").second;
       !rest.empty(); rest = rest.split("custom<").second) {
    const StringRef name = rest.split('>').first;
    if (llvm::none_of(known, [&](const Record* each) {
          return StringField(each, "directiveName") == name;
        }))
      Lose(Loss::kDirective, name.str());
  }
  return Literal(*format);
}

std::optional<Importer::Definition> Importer::DefineOp(const Record* op) {
  // Graft's own stay, since the engine knows how they are laid out.
  for (const Record* own : DefinitionsOf(base_.records(), "Op")) {
    if (FullName(own) == FullName(op) && IsStructuralOp(FullName(op)))
      return Definition{own->getName().str()};
  }
  if (!ArgumentsOf(DagField(op, "successors")).empty() ||
      HasAny(op, "regions", "VariadicRegion")) {
    Lose(Loss::kOp, FullName(op));
    return std::nullopt;
  }
  if (BitField(op, "hasVerifier") || BitField(op, "hasRegionVerifier"))
    Lose(Loss::kVerifier, FullName(op));
  std::vector<std::string> traits;
  for (const Record* trait : RecordsField(op, "traits"))
    AddTrait(trait, op, traits);
  // A terminator has no uses, and must stay all the same.
  if (llvm::is_contained(traits, "Terminator")) std::erase(traits, "Pure");

  Definition definition = {
      Cat("Op<", Refer(RecordField(op, "opDialect")), ", ",
          Literal(StringField(op, "opName")),
          traits.empty() ? "" : ", [" + llvm::join(traits, ", ") + "]", ">")};
  if (const std::string summary = OneLine(StringField(op, "summary"));
      !summary.empty())
    definition.fields.emplace_back("summary", Literal(summary));
  for (const auto& [field, head] : {std::pair("arguments", "ins"),
                                    {"results", "outs"},
                                    {"regions", "region"}}) {
    if (!ArgumentsOf(DagField(op, field)).empty())
      definition.fields.emplace_back(field, Parts(head, op, field));
  }
  if (const std::optional<std::string> format = FormatOf(op))
    definition.fields.emplace_back("assemblyFormat", *format);
  return definition;
}

}  // namespace graft::tblgen
