#include "graft/tblgen/emit/form_tables.h"

#include "graft/tblgen/emit/expr_printer.h"

namespace graft::tblgen {

std::string FormTables::Table(StringRef type,
                              const std::vector<std::string>& rows) {
  functions_.Include("graft/runtime/ir/form.h");
  std::string& name = names_[rows];
  if (name.empty())
    name = out_.Table(type, functions_.names().Take(Cat("k", type, "s")), rows);
  return name;
}

std::string FormTables::Syntax(const Record* kind) {
  while (StringField(kind, "syntax") == "Full" &&
         RecordField(kind, "baseAttr") != nullptr) {
    kind = RecordField(kind, "baseAttr");
  }
  std::string syntax = StringField(kind, "syntax");
  const std::string type =
      StringField(RecordField(kind, "valueType"), "kindName");
  std::vector<std::string> cases;
  for (const Record* each : RecordsField(kind, "enumerants")) {
    cases.push_back(Cat("{", Quote(StringField(each, "str")), ", ",
                        IntField(each, "number"), "}"));
  }
  const bool has_numbers = !llvm::is_contained(
      {"String", "SymbolName", "CaseText", "Dialect", "BareList"},
      StringRef(syntax));
  const bool has_cases = IsA(kind, "EnumInfo");
  if ((has_numbers && type.empty()) || (has_cases && cases.empty()))
    syntax = "Full";

  std::string row = "{.kind = AttrSyntax::k" + Identifier(syntax);
  if (!type.empty()) row += ", .type = TypeKind::k" + Identifier(type);
  const std::string text =
      StringField(kind, has_cases ? "separator" : "fullName");
  if (!text.empty()) row += ", .text = " + Quote(text);
  if (!cases.empty()) row += ", .cases = " + Table("EnumCase", cases);
  if (const Record* element = RecordField(kind, "elementAttr")) {
    row += ", .element = " + Syntax(element);
  } else if (syntax == "BareList") {
    row += ", .element = " +
           Table("AttrSyntax", {Cat("{AttrSyntax::kNumber, TypeKind::k",
                                    Identifier(type), "}")});
  }
  return Table("AttrSyntax", {row + "}"});
}

std::string FormTables::Step(const FormStep& step) {
  std::string row = Cat("{.kind = FormStep::", step.kind);
  if (step.arity != Arity::kOne) {
    row += step.arity == Arity::kOptional ? ", .arity = Arity::kOptional"
                                          : ", .arity = Arity::kVariadic";
  }
  for (const auto& [name, number] : {std::pair("subject", step.subject),
                                     {"other", step.other},
                                     {"size", step.size}}) {
    if (number != 0) row += Cat(", .", name, " = ", number);
  }
  if (!step.text.empty()) row += ", .text = " + Quote(step.text);
  if (step.attr_kind != nullptr) row += ", .syntax = " + Syntax(step.attr_kind);
  if (step.derive != nullptr) {
    Code body;
    const std::string type =
        ExprPrinter(functions_, {{step.self, "self"}}, &body)
            .Print(*step.derive);
    body.Line("return ", type, ";");
    row += ", .derive = " + functions_.Define("Type", "DerivedType",
                                              "Builder& rw, Type self", body);
  }
  const auto call = [&](StringRef field, const std::string& params,
                        StringRef first,
                        const std::vector<std::string>& arguments) {
    const std::string function = StringField(step.directive, field);
    if (function.empty()) return;
    functions_.Include("graft/runtime/forms/directive.h");
    functions_.Include(StringField(step.directive, "header"));
    Code body;
    body.Line(
        OneLine(function), "(", first,
        Join(arguments, "", [](const std::string& cpp) { return ", " + cpp; }),
        ");");
    row += Cat(
        ", .", field, " = ",
        functions_.Define("void", StringField(step.directive, "directiveName"),
                          params, body));
  };
  call("read", "FormReader& in", "in", step.read_arguments);
  if (step.is_written)
    call("write", "FormWriter& out, Span<Attr> parts", "out",
         step.write_arguments);
  return row + "}";
}

std::string FormTables::Steps(const Form& form) {
  std::vector<std::string> rows;
  rows.reserve(form.steps.size());
  for (const FormStep& step : form.steps) rows.push_back(Step(step));
  return Table("FormStep", rows);
}

std::string FormTables::OpForm(const Form& form) {
  return Table("OpForm",
               {Cat("{", form.fault.empty() ? Steps(form) : "{}", ", ",
                    form.infers_results ? "true" : "false", ", ",
                    Quote(form.terminator), ", ", Quote(form.fault), "}")});
}

}  // namespace graft::tblgen
