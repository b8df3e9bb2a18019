// Enumerations, and the attributes that a dialect defines.
#include "graft/tblgen/import/importer.h"
#include "llvm/Support/Regex.h"

namespace graft::tblgen {
namespace {

StringRef WithoutNamespace(StringRef name) {
  return name.substr(name.rfind(':') + 1);
}

std::string IntegerKind(int64_t width) {
  return Cat("I", llvm::is_contained({8, 16, 32}, width) ? width : 64, "Attr");
}

// The `T` of `name<T>`, or nothing.
StringRef ArgumentOf(StringRef name, StringRef type) {
  return type.consume_front(name) && type.consume_front("<") &&
                 type.consume_back(">")
             ? type
             : "";
}

bool IsFlags(const Record* info) {
  return IsA(info, "BitEnumBase") || IsA(info, "BitEnumAttr");
}

// Of an enumeration or a case. Where it has no such field, it is an attribute.
int64_t WidthOf(const Record* record, StringRef field) {
  return record->getValue(field) != nullptr
             ? IntField(record, field)
             : IntField(RecordField(record, "valueType"), "bitwidth");
}

}  // namespace

bool IsEnum(const Record* record) {
  return IsA(record, "EnumInfo") || IsA(record, "EnumAttrInfo");
}

bool IsEnumCase(const Record* record) {
  return IsA(record, "EnumCase") || IsA(record, "EnumAttrCaseInfo");
}

std::optional<std::string> EnumValue(const Record* info, StringRef cpp,
                                     bool as_text) {
  const std::vector<const Record*> members = RecordsField(info, "enumerants");
  int64_t value = 0;
  for (const StringRef term : llvm::split(cpp, '|')) {
    const auto member = llvm::find_if(members, [&](const Record* each) {
      return StringField(each, "symbol") == WithoutNamespace(term.trim()) ||
             std::to_string(IntField(each, "value")) == term.trim();
    });
    if (member == members.end()) return std::nullopt;
    if (as_text && !IsFlags(info)) return Literal(StringField(*member, "str"));
    value |= IntField(*member, "value");
  }
  return std::to_string(value);
}

Importer::Definition Importer::DefineCase(const Record* member) const {
  const std::string kind = IntegerKind(WidthOf(member, "width"));
  const std::string symbol = StringField(member, "symbol");
  const std::string text = StringField(member, "str");
  return {Cat(kind == "I32Attr"   ? "I32EnumAttrCase<"
              : kind == "I64Attr" ? "I64EnumAttrCase<"
                                  : "IntEnumAttrCase<" + kind + ", ",
              Literal(symbol), ", ", IntField(member, "value"),
              text != symbol ? ", " + Literal(text) : "", ">")};
}

Importer::Definition Importer::DefineEnum(const Record* info) {
  const bool is_flags = IsFlags(info);
  Definition definition = {Cat(is_flags ? "BitEnumAttr<" : "IntEnumAttr<",
                               IntegerKind(WidthOf(info, "bitwidth")), ", ",
                               Literal(StringField(info, "className")), ", ",
                               ReferToEach(RecordsField(info, "enumerants")),
                               ">")};
  const std::string separator = StringField(info, "separator");
  if (is_flags && separator != "|" &&
      separator.find_first_not_of(" ,|") == std::string::npos)
    definition.fields.emplace_back("separator", "\"" + separator + "\"");
  return definition;
}

std::optional<std::string> Importer::ParameterOfType(StringRef cpp_type) {
  if (llvm::Regex("^(u?int(8|16|32)_t|int64_t|int|unsigned|size_t)$")
          .match(cpp_type))
    return "I64Attr";
  if (cpp_type == "uint64_t") return "UI64Attr";
  if (cpp_type == "bool") return "BoolAttr";
  if (cpp_type == "double" || cpp_type == "float") return "F64Attr";
  if (llvm::is_contained({"StringRef", "std::string", "StringAttr"}, cpp_type))
    return "StrAttr";
  if (cpp_type == "Type") return "TypeAttr";
  if (llvm::is_contained(
          {"Attribute", "IntegerAttr", "FloatAttr", "SymbolRefAttr"}, cpp_type))
    return "AnyAttr";
  if (BaseHas(cpp_type, "Attr")) return cpp_type.str();
  if (const StringRef element = ArgumentOf("ArrayRef", cpp_type);
      !element.empty()) {
    const std::optional<std::string> kind = ParameterOfType(element);
    if (kind == "I64Attr") return "NumbersParameter<I64>";
    return kind ? std::optional("ListParameter<" + *kind + ">") : std::nullopt;
  }
  if (const StringRef value = ArgumentOf("std::optional", cpp_type);
      !value.empty())
    return ParameterOfType(value);
  const StringRef class_name = WithoutNamespace(cpp_type);
  for (const auto& [name, def] : ods_.records().getDefs()) {
    const Record* info = def.get();
    if (IsEnum(info) && StringField(info, "className") == class_name)
      return Cat(IsFlags(info) ? "FlagsParameter<" : "CaseParameter<",
                 Refer(info), ">");
  }
  // Only one that was written before, since an attribute may hold its own kind.
  for (const Record* def : DefinitionsOf(ods_.records(), "AttrDef")) {
    if (StringField(def, "cppClassName") == class_name && names_.contains(def))
      return Refer(def);
  }
  return std::nullopt;
}

std::optional<std::string> Importer::Parameter(const Init* parameter) {
  const Record* record = AsRecord(parameter);
  if (record == nullptr)
    return ParameterOfType(Normalized(parameter->getAsUnquotedString()));
  if (IsA(record, "Attr")) return Refer(record);
  const bool has_own_syntax =
      IsA(record, "AttributeSelfTypeParameter") ||
      (!IsA(record, "EnumParameter") && !StringField(record, "parser").empty());
  const std::string type = Normalized(StringField(record, "cppType"));
  std::optional<std::string> kind =
      has_own_syntax ? std::nullopt : ParameterOfType(type);
  std::string value = StringField(record, "defaultValue");
  if (!kind || value.empty()) return kind;
  if (StringRef(value).ends_with("()") || value == "std::nullopt" ||
      value == "nullptr") {
    if (StringRef(*kind).starts_with("NumbersParameter"))
      return Cat("DefaultValuedAttr<", *kind, ", \"{}\">");
    const bool is_number = !StringRef(type).starts_with("std::") &&
                           (kind == "I64Attr" || kind == "BoolAttr");
    if (!is_number) return "OptionalAttr<" + *kind + ">";
    value = "0";
  }
  const bool is_literal =
      llvm::Regex("^(-?[0-9.]+|true|false|\"[^\"]*\")$").match(value);
  return is_literal ? std::optional(Cat("DefaultValuedAttr<", *kind, ", ",
                                        Literal(value), ">"))
                    : std::nullopt;
}

Importer::Definition Importer::DefineAttrDef(const Record* def) {
  const std::string dialect = Refer(RecordField(def, "dialect"));
  const std::string mnemonic = Literal(StringField(def, "mnemonic"));
  const std::string format = StringField(def, "assemblyFormat");
  const std::vector<Argument> parameters =
      ArgumentsOf(DagField(def, "parameters"));
  bool has_parts = !BitField(def, "hasCustomAssemblyFormat") &&
                   !StringRef(format).contains("custom<") &&
                   (parameters.empty() || !format.empty());
  if (has_parts && IsA(def, "EnumAttr")) {
    Definition definition = {Cat("EnumAttr<", dialect, ", ",
                                 Refer(RecordField(def, "enum")), ", ",
                                 mnemonic, ">")};
    if (format != "$value")
      definition.fields.emplace_back("assemblyFormat", Literal(format));
    return definition;
  }
  const std::string parts =
      Join(parameters, ", ", [&](const Argument& parameter) {
        const std::optional<std::string> kind = Parameter(parameter.init);
        has_parts &= kind.has_value();
        return Cat(kind.value_or(""), ":$", parameter.name);
      });
  Definition definition = {Cat("AttrDef<", dialect, ", ",
                               Literal(StringField(def, "cppClassName")), ">"),
                           {{"mnemonic", mnemonic}}};
  if (!has_parts) {
    Lose(Loss::kCarried, "#" + StringField(def, "attrName"));
    definition.fields.emplace_back("hasCustomAssemblyFormat", "1");
    return definition;
  }
  if (!parts.empty())
    definition.fields.emplace_back("parameters", "(ins " + parts + ")");
  if (!format.empty())
    definition.fields.emplace_back("assemblyFormat", Literal(format));
  return definition;
}

}  // namespace graft::tblgen
