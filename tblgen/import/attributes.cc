// Kinds of attributes. A property becomes the attribute that it is printed as.
#include "graft/tblgen/import/importer.h"
#include "llvm/Support/Regex.h"

namespace graft::tblgen {
namespace {

const Record* BaseOf(const Record* attr) {
  return RecordField(attr, IsA(attr, "Property") ? "baseProperty" : "baseAttr");
}

const Record* RootOf(const Record* attr) {
  return BaseOf(attr) != nullptr ? RootOf(BaseOf(attr)) : attr;
}

// The strings of an Or of comparisons with strings. Empty for anything else.
std::vector<std::string> StringCases(const Record* predicate) {
  const std::string cpp = CppOf(predicate);
  const llvm::Regex comparison(
      R"re(cast<StringAttr>\(\$_self\)\.getValue\(\)==("[^"\]*"))re");
  std::vector<std::string> cases;
  for (const StringRef term : llvm::split(cpp, "||")) {
    llvm::SmallVector<StringRef> match;
    if (!comparison.match(term, &match) || match[0] != term) return {};
    cases.push_back(match[1].str());
  }
  return cases;
}

// Whether Graft reads the C++ as a literal of the type that a kind is built
// from.
bool IsLiteralFor(const Record* kind, StringRef cpp) {
  const std::string from =
      StringField(RecordField(kind, "builtFrom"), "typeName");
  const char* pattern = from == "Int" ? "^-?[0-9]+[uUlL]*$"
                        : from == "Float"
                            ? "^-?[0-9]*\\.?[0-9]+\\.?([eE][-+]?[0-9]+)?[fF]?$"
                        : from == "Bool" ? "^(true|false|0|1)$"
                        : from == "Str"  ? "^\"[^\"\\]*\"$"
                        : from == "Ints" ? "^\\{[-0-9, ]*\\}$"
                                         : nullptr;
  return pattern != nullptr && llvm::Regex(pattern).match(cpp.trim());
}

}  // namespace

const Record* EnumOf(const Record* attr) {
  attr = RootOf(attr);
  return IsEnum(attr) ? attr : RecordField(attr, "enum");
}

std::string Importer::StoredKind(const Record* attr) const {
  attr = RootOf(attr);
  if (IsFromMlirBase(attr) && BaseHas(attr->getName(), "Attr"))
    return attr->getName().str();
  const std::string stored = Normalized(StringField(attr, "storageType"));
  if (IsA(attr, "Property")) {
    if (IsA(attr, "_cls_UnitProp")) return "UnitAttr";
    return stored == "int64_t"       ? "I64Attr"
           : stored == "int32_t"     ? "I32Attr"
           : stored == "bool"        ? "BoolAttr"
           : stored == "std::string" ? "StrAttr"
                                     : "AnyAttr";
  }
  if (stored == "IntegerAttr" || stored == "FloatAttr") {
    const Record* type = RecordField(attr, "valueType");
    const std::string name =
        type != nullptr ? Cat(type->getName(), "Attr") : "";
    if (BaseHas(name, "Attr")) return name;
    return stored == "FloatAttr" ? "AnyFloatAttr" : "APIntAttr";
  }
  if (stored == "StringAttr") return "StrAttr";
  if (stored == "SymbolRefAttr") return "AnySymbolRefAttr";
  if (StringRef(stored).ends_with("ElementsAttr")) return "ElementsAttr";
  if (const Record* element = RecordField(attr, "elementAttr")) {
    const std::string kind = StoredKind(element);
    if (kind == "I32Attr" || kind == "I64Attr")
      return kind.substr(0, 3) + "ArrayAttr";
  }
  return BaseHas(stored, "Attr") ? stored : "AnyAttr";
}

std::string Importer::WithDefault(const Record* base, StringRef value) {
  const Record* info = EnumOf(base);
  std::optional<std::string> literal;
  if (info != nullptr && !BitField(RootOf(base), "hasCustomAssemblyFormat")) {
    literal = EnumValue(info, value, IsA(RootOf(base), "EnumAttr"));
  } else if (IsLiteralFor(base_.records().getDef(StoredKind(base)), value)) {
    literal = value.trim().str();
  }
  if (literal)
    return Cat("DefaultValuedAttr<", Refer(base), ", ", Literal(*literal), ">");
  Lose(Loss::kDefault, Literal(value));
  return Cat("OptionalAttr<", Refer(base), ">");
}

std::string Importer::PlainAttr(const Record* attr) {
  const Record* predicate = RecordField(attr, "predicate");
  if (const std::vector<std::string> cases = StringCases(predicate);
      !cases.empty())
    return Cat("AnyStrAttrOf<[", llvm::join(cases, ", "), "]>");
  const std::string kind = StoredKind(attr);
  // Asking only for the class that stores it loses nothing.
  const bool is_exact =
      IsA(attr, "TypedAttrBase") || IsA(attr, "Property") ||
      CppOf(predicate) == Cat("isa<",
                              Normalized(StringField(attr, "storageType")),
                              ">($_self)");
  if (!is_exact || kind == "AnyAttr") LoseConstraint(attr);
  return kind;
}

Importer::Definition Importer::DefineAttr(const Record* attr) {
  const std::string summary = Literal(StringField(attr, "summary"));
  const Record* base = BaseOf(attr);
  if (IsA(attr, "AttrDef") &&
      StringField(RecordField(attr, "dialect"), "name") != "builtin" &&
      !StringField(attr, "mnemonic").empty())
    return DefineAttrDef(attr);
  if (IsA(attr, "ConstantAttr")) {
    const Record* kind = RecordField(attr, "attr");
    const std::string value = StringField(attr, "value");
    const std::optional<std::string> member =
        EnumOf(kind) != nullptr
            ? EnumValue(EnumOf(kind), value, IsA(RootOf(kind), "EnumAttr"))
            : std::nullopt;
    return {Cat("ConstantAttr<", Refer(kind), ", ",
                Literal(member.value_or(value)), ">")};
  }
  if (IsA(attr, "OptionalAttr") || IsA(attr, "OptionalProp"))
    return {Cat("OptionalAttr<",
                IsA(attr, "OptionalAttr") ? Refer(base) : "AnyAttr", ">")};
  if (IsA(attr, "DefaultValuedAttr") ||
      IsA(attr, "DefaultValuedOptionalAttr") || IsA(attr, "DefaultValuedProp"))
    return {WithDefault(base, StringField(attr, "defaultValue"))};
  if (IsA(attr, "ConfinedAttr")) {
    // Older releases of MLIR keep only the conjunction.
    const std::string constraints =
        attr->getValue("attrConstraints") != nullptr
            ? ReferToEach(RecordsField(attr, "attrConstraints"))
            : Cat("[AttrConstraint<", PredicateOf(attr), ", ", summary, ">]");
    return {Cat("ConfinedAttr<", Refer(base), ", ", constraints, ">")};
  }
  if (IsA(attr, "ConfinedProp"))
    return {Cat("ConfinedProp<", Refer(base), ", ", PredicateOf(attr), ", ",
                summary, ">")};
  if (IsA(attr, "AnyAttrOf"))
    return {Cat("AnyAttrOf<",
                ReferToEach(RecordsField(attr, "allowedAttributes")), ">")};
  if (IsA(attr, "EnumProp") && !IsA(attr, "NamedEnumProp") &&
      !IsA(attr, "EnumPropWithAttrForm"))
    return {Refer(EnumOf(attr))};
  if (IsA(attr, "Attr") || IsA(attr, "Property")) {
    const std::string kind = base != nullptr ? Refer(base) : PlainAttr(attr);
    const std::string value = StringField(attr, "defaultValue");
    const bool is_optional =
        (BitField(attr, "isOptional") || !value.empty()) && kind != "UnitAttr";
    return {is_optional ? "OptionalAttr<" + kind + ">" : kind};
  }
  const std::string predicate = PredicateOf(attr);
  StringRef other = predicate;
  return {other.consume_back(".predicate")
              ? other.str()
              : Cat("AttrConstraint<", predicate, ", ", summary, ">")};
}

}  // namespace graft::tblgen
