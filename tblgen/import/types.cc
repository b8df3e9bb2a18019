// Constraints on types, and the types that a dialect defines.
#include "graft/tblgen/import/importer.h"

namespace graft::tblgen {
namespace {

void AppendConjuncts(const Record* predicate, std::vector<const Record*>& all) {
  if (!IsA(predicate, "And") || !predicate->isAnonymous())
    return all.push_back(predicate);
  for (const Record* child : RecordsField(predicate, "children"))
    AppendConjuncts(child, all);
}

// How the class for a kind of container begins, or nothing.
StringRef ContainerFor(StringRef predicate) {
  predicate.consume_back(".predicate");
  if (predicate == "AnyTensor") return "TensorOf<";
  if (predicate == "AnyRankedTensor") return "RankedTensorOf<";
  if (predicate == "AnyUnrankedTensor") return "UnrankedTensorOf<";
  if (predicate == "AnyVectorOfAnyRank") return R"(ShapedOf<["Vector"], )";
  if (predicate == "AnyMemRef") return R"(ShapedOf<["MemRef"], )";
  if (predicate.starts_with("ShapedOf<"))
    return predicate.drop_back(strlen("[AnyType]>"));
  return "";
}

}  // namespace

std::string Importer::ElementType(const Record* predicate,
                                  const Record* owner) {
  if (const Record* other = OtherOwner(predicate, owner)) return Refer(other);
  const Predicate translated = Translate(predicate, owner);
  return translated.text.empty() ? "AnyType" : "Type<" + translated.text + ">";
}

// Its predicate is And<[container, Concat<SubstLeaves<Or<elements>>>]>.
std::optional<std::string> Importer::ShapedType(const Record* type) {
  const auto children = [](const Record* of) {
    return RecordsField(of, "children");
  };
  const std::vector<const Record*> halves =
      children(RecordField(type, "predicate"));
  if (halves.size() != 2 || !IsA(halves[1], "Concat")) return std::nullopt;
  const std::string elements =
      Join(children(children(children(halves[1])[0])[0]), ", ",
           [&](const Record* element) { return ElementType(element, type); });

  std::vector<const Record*> conjuncts;
  AppendConjuncts(halves[0], conjuncts);
  std::string head;
  std::vector<std::string> more;
  for (const Record* conjunct : conjuncts) {
    const Predicate predicate = Translate(conjunct, type);
    const std::string container = ContainerFor(predicate.text).str();
    if (head.empty()) head = container;
    const bool adds =
        container.empty() ? !predicate.text.empty() : container != head;
    if (adds && !llvm::is_contained(more, predicate.text))
      more.push_back(predicate.text);
  }
  if (head == "RankedTensorOf<") std::erase(more, "HasRankPred");
  if (head.empty()) head = R"(ShapedOf<["Tensor", "Vector", "MemRef"], )";
  const std::string summary = StringField(type, "summary");
  const bool is_plain =
      more.empty() && !StringRef(head).starts_with("ShapedOf");
  return Cat(head, "[", elements, "]",
             is_plain ? ""
                      : Cat(", [", llvm::join(more, ", "), "], ",
                            Literal(StringRef(summary).split(" of ").first)),
             ">");
}

Importer::Definition Importer::DefineType(const Record* type) {
  const std::string summary = Literal(StringField(type, "summary"));
  if (IsA(type, "Variadic") || IsA(type, "Optional")) {
    return {Cat(IsA(type, "Variadic") ? "Variadic<" : "Optional<",
                Refer(RecordField(type, "baseType")), ">")};
  }
  const Record* dialect = RecordField(type, "dialect");
  if (IsA(type, "TypeDef") && StringField(dialect, "name") != "builtin" &&
      !StringField(type, "mnemonic").empty()) {
    Definition definition = {
        Cat("TypeDef<", Refer(dialect), ", ",
            Literal(StringField(type, "cppClassName")), ">"),
        {{"mnemonic", Literal(StringField(type, "mnemonic"))}}};
    if (!ArgumentsOf(DagField(type, "parameters")).empty() ||
        BitField(type, "hasCustomAssemblyFormat") ||
        !StringField(type, "assemblyFormat").empty())
      definition.fields.emplace_back("hasCustomAssemblyFormat", "1");
    return definition;
  }
  if (IsA(type, "AnyTypeOf") || IsA(type, "AllOfType")) {
    const std::vector<const Record*> types = RecordsField(type, "allowedTypes");
    const bool has_own_summary = StringField(type, "summary") !=
                                 Join(types, " or ", [](const Record* each) {
                                   return StringField(each, "summary");
                                 });
    return {Cat(IsA(type, "AnyTypeOf") ? "AnyTypeOf<" : "AllOfType<",
                ReferToEach(types), has_own_summary ? ", " + summary : "",
                ">")};
  }
  if (IsA(type, "Complex"))
    return {"Complex<" + Refer(RecordField(type, "elementType")) + ">"};
  if (IsA(type, "TypeOrValueSemanticsContainer")) {
    const Record* scalar =
        RecordsField(RecordField(type, "predicate"), "children")[0];
    return {Cat("TypeOrValueSemanticsContainer<", ElementType(scalar, type),
                ", ", summary, ">")};
  }
  if (IsA(type, "ShapedContainerType")) {
    if (std::optional<std::string> shaped = ShapedType(type)) return {*shaped};
  }
  const std::string predicate = PredicateOf(type);
  // One that is just another type can be built if that can.
  StringRef other = predicate;
  if (other.consume_back(".predicate") && !other.starts_with("HasRank"))
    return {other.str()};
  return {Cat("Type<", predicate, ", ", summary, ">")};
}

}  // namespace graft::tblgen
