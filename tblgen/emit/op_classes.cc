#include "graft/tblgen/emit/op_classes.h"

namespace graft::tblgen {
namespace {

std::string NamespaceOf(const OpSpec& op, const std::string& library) {
  const Record* dialect = RecordField(op.record, "opDialect");
  const std::string given =
      StringRef(StringField(dialect, "cppNamespace")).ltrim(':').str();
  if (IsNamespace(given)) return given;
  return library + "::" + Names().Take(StringField(dialect, "name"));
}

StringRef CppTypeOf(const OpPart& part) {
  if (part.kind == OpPart::kAttr) return "graft::Attr";
  if (part.kind == OpPart::kRegion) return "graft::Region&";
  return part.arity == Arity::kOne ? "graft::Value" : "graft::Values";
}

std::string Access(const OpSpec& op, const OpPart& part) {
  if (part.kind == OpPart::kAttr) return Cat("attr(", part.index, ")");
  if (part.kind == OpPart::kRegion) return Cat("region(", part.index, ")");
  const bool is_operand = part.kind == OpPart::kOperand;
  const StringRef noun = is_operand ? "operand" : "result";
  if (is_operand ? op.HasFixedOperands() : op.HasFixedResults())
    return Cat(noun, "(", part.index, ")");
  return Cat(noun, "_group(", part.index, ")",
             part.arity == Arity::kOne ? "[0]" : "");
}

void EmitBuilder(const OpSpec& op, const std::string& name,
                 std::map<const OpPart*, std::string>& names, Code& out) {
  const std::string params = Join(op.arguments, "", [&](const OpPart* part) {
    return Cat(CppTypeOf(*part), " ", names[part], ", ");
  });
  const std::string operands = Join(op.operands, ", ", [&](const OpPart& part) {
    const bool needs_list = part.arity == Arity::kOne && !op.HasFixedOperands();
    return needs_list ? Cat("graft::Values{", names[&part], "}") : names[&part];
  });
  const std::string attrs = Join(op.attrs, ", ", [&](const OpPart& part) {
    if (llvm::is_contained(op.arguments, &part)) return names[&part];
    if (part.variable.name != "operandSegmentSizes")
      return Cat("graft::Attr()");
    return Cat("rw.SizesAttr({",
               Join(op.operands, ", ",
                    [&](const OpPart& operand) {
                      return operand.arity == Arity::kOne
                                 ? "1"
                                 : names[&operand] + ".size()";
                    }),
               "})");
  });
  out.Open("static ", name, " Build(graft::Rewriter& rw, ", params,
           "const graft::BuildOptions& options = {})");
  out.Line("return ", name, "(rw.Build(graft::InfoOf(rw, kRef), ",
           op.HasFixedOperands() ? "{" : "graft::Join(rw, {", operands,
           op.HasFixedOperands() ? "}" : "})", ", {", attrs, "}, options));");
  out.Close();
}

void EmitClass(const OpSpec& op, const std::string& name,
               const std::string& library, Code& out) {
  out.Comment(op.name + ": " + StringField(op.record, "summary"));
  out.Open("class ", name, " : public graft::TypedOp");
  out.Line("public:");
  out.Line("static constexpr graft::OpRef kRef = {&::", library, "::kOps, ",
           op.index, "};");
  out.Line("using TypedOp::TypedOp;");
  Names members = {"op", "rw", "options", "kRef"};
  std::map<const OpPart*, std::string> names;
  for (const auto* parts :
       {&op.operands, &op.attrs, &op.results, &op.regions}) {
    for (const OpPart& part : *parts) {
      names[&part] = members.TakeLocal(part.variable.name);
      out.Line(CppTypeOf(part), " ", names[&part], "() const { return op().",
               Access(op, part), "; }");
    }
  }
  EmitBuilder(op, name, names, out);
  out.Close(";");
  out.Line();
}

}  // namespace

void EmitOpClasses(const std::vector<OpBehavior>& ops,
                   const std::string& library, Code& out) {
  std::map<std::string, std::vector<const OpSpec*>> by_namespace;
  for (const OpBehavior& op : ops)
    by_namespace[NamespaceOf(*op.spec, library)].push_back(op.spec);
  for (const auto& [space, members] : by_namespace) {
    out.Line("namespace ", space, " {");
    out.Line();
    Names classes;
    for (const OpSpec* op : members) {
      // As in ODS, TFL_AddOp is AddOp.
      const auto [prefix, rest] = op->record->getName().split('_');
      EmitClass(*op, classes.Take(rest.empty() ? prefix : rest), library, out);
    }
    out.Line("}  // namespace ", space);
    out.Line();
  }
}

}  // namespace graft::tblgen
