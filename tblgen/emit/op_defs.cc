#include "graft/tblgen/emit/op_defs.h"

#include "graft/tblgen/emit/domains.h"
#include "graft/tblgen/emit/expr_printer.h"
#include "graft/tblgen/emit/form_tables.h"
#include "llvm/Support/xxhash.h"

namespace graft::tblgen {
namespace {

std::string ValueAt(StringRef noun, bool fixed, const OpPart& part) {
  if (fixed) return Cat("op.", noun, "(", part.index, ")");
  const std::string group = Cat("op.", noun, "_group(", part.index, ")");
  return part.arity == Arity::kVariadic ? group : Cat("Only(", group, ")");
}

std::map<const Variable*, std::string> VariablesOf(const OpBehavior& behavior) {
  const OpSpec& op = *behavior.spec;
  std::map<const Variable*, std::string> variables = {
      {behavior.op, "op"}, {behavior.index, "index"}};
  for (const OpPart& part : op.operands)
    variables[&part.variable] = ValueAt("operand", op.HasFixedOperands(), part);
  for (const OpPart& part : op.attrs)
    variables[&part.variable] = Cat("op.attr(", part.index, ")");
  for (const OpPart& part : op.regions)
    variables[&part.variable] = Cat("&op.region(", part.index, ")");
  for (const OpPart& part : op.results) {
    const std::string result = ValueAt("result", op.HasFixedResults(), part);
    variables[&part.variable] =
        part.arity == Arity::kVariadic ? result : Cat("TypeOf(", result, ")");
  }
  return variables;
}

std::string DefineFunction(const OpBehavior& op, const Expr* expr,
                           StringRef purpose, const std::string& params,
                           FunctionPool& functions) {
  if (expr == nullptr) return "nullptr";
  Code body;
  const std::string result =
      ExprPrinter(functions, VariablesOf(op), &body).Print(*expr);
  body.Line("return ", result, ";");
  return functions.Define(CppType(expr->type),
                          Cat(purpose, op.spec->record->getName()), params,
                          body);
}

std::string WrongCount(StringRef count, const std::vector<OpPart>& parts) {
  const size_t runs = llvm::count_if(
      parts, [](const OpPart& part) { return part.arity != Arity::kOne; });
  const size_t fixed = parts.size() - runs;
  std::string wrong = Cat(count, runs == 0 ? " != " : " < ", fixed);
  if (runs > 1)
    wrong += Cat(" || (", count, " - ", fixed, ") % ", runs, " != 0");
  if (llvm::any_of(parts, [](const OpPart& part) {
        return part.arity == Arity::kOptional;
      })) {
    wrong += Cat(" || ", count, " > ", parts.size());
  }
  return wrong;
}

// `accepted` has, for each test of a type, the C++ of one that has passed it.
void EmitPartCheck(const OpSpec& op, const OpBehavior::Check& check,
                   std::map<std::string, std::string>& accepted,
                   FunctionPool& functions, Code& out) {
  const OpPart& part = *check.part;
  const std::string complain = Cat(") return ", Quote(check.complaint), ";");
  const std::string slot = Cat(
      IsA(op.record, "AttrDef") ? "parts[" : "op.slots()[", part.index, "]");
  if (part.kind == OpPart::kAttr && part.arity == Arity::kOne)
    out.Line("if (!", slot, complain);

  const std::string holds =
      ExprPrinter(functions, {{check.self, "self"}}).Is(*check.condition, true);
  if (holds == "true") return;
  Code body;
  body.Line("return ", holds, ";");
  const std::string fits = functions.Define(
      "bool", "Fits", Cat("Builder& rw, ", CppType(check.self->type), " self"),
      body);
  const bool is_operand = part.kind == OpPart::kOperand;
  const StringRef noun = is_operand ? "operand" : "result";
  if (part.kind == OpPart::kAttr) {
    out.Line("if (", slot, " && !", fits, "(rw, ", slot, ")", complain);
  } else if (part.kind == OpPart::kRegion) {
    out.Line("if (!", fits, "(rw, &op.region(", part.index, "))", complain);
  } else if (is_operand ? op.HasFixedOperands() : op.HasFixedResults()) {
    const std::string type = Cat("op.", noun, "(", part.index, ").type()");
    const auto [earlier, is_first] = accepted.try_emplace(fits, type);
    out.Line("if (", is_first ? "" : Cat(type, " != ", earlier->second, " && "),
             "!", fits, "(rw, ", type, ")", complain);
  } else {
    out.Open("for (Value value : op.", noun, "_group(", part.index, "))");
    out.Line("if (!", fits, "(rw, value.type())", complain);
    out.Close();
  }
}

std::string DefineVerifier(const OpBehavior& behavior,
                           FunctionPool& functions) {
  const OpSpec& op = *behavior.spec;
  Code body;
  const bool sizes_operands = op.Has("AttrSizedOperandSegments");
  const bool sizes_results = op.Has("AttrSizedResultSegments");
  if (sizes_operands || sizes_results) {
    body.Line(
        "if (!op.HasRightSegments()) return \"needs segment sizes that "
        "count its operands and results\";");
  }
  body.Open(
      "if (",
      sizes_operands ? "false" : WrongCount("op.num_operands()", op.operands),
      " || ",
      sizes_results ? "false" : WrongCount("op.num_results()", op.results),
      " || op.num_regions() != ", op.regions.size(), ")");
  body.Line(
      "return \"it has the wrong number of operands, results or regions\";");
  body.Close();
  std::map<std::string, std::string> accepted;
  for (const OpBehavior::Check& check : behavior.checks) {
    if (check.part != nullptr) {
      EmitPartCheck(op, check, accepted, functions, body);
    } else {
      const std::string fails = ExprPrinter(functions, VariablesOf(behavior))
                                    .Is(*check.condition, false);
      body.Line("if (", fails, ") return ", Quote(check.complaint), ";");
    }
  }
  body.Line("return nullptr;");
  return functions.Define("const char*", Cat("Verify", op.record->getName()),
                          "Builder& rw, Op op", body);
}

std::string TraitsOf(const OpSpec& op) {
  std::string traits = "0";
  for (const Record* trait : op.traits) {
    if (IsA(trait, "NativeTrait"))
      traits += Cat(" | k", Identifier(trait->getName()));
  }
  // A more refined type for one operand would break the relation.
  if (op.Has("SameTypeOperands") ||
      llvm::any_of(op.TypeRelations(), [](const TypeRelation& relation) {
        return relation.from->kind == OpPart::kOperand ||
               relation.to->kind == OpPart::kOperand;
      })) {
    traits += " | kPinsOperandTypes";
  }
  if (BitField(RecordField(op.record, "opDialect"), "hasConstantMaterializer"))
    traits += " | kFoldsInDialect";
  return traits.size() > 1 ? traits.substr(4) : traits;
}

bool KeepsShape(const OpBehavior& behavior) {
  const std::vector<OpPart>& operands = behavior.spec->operands;
  if (behavior.result_shape == nullptr || operands.empty() ||
      operands[0].arity != Arity::kOne)
    return false;
  const Expr& shape = behavior.result_shape->Unwrapped();
  return shape.function != nullptr && shape.function->name == "ShapeOfValue" &&
         shape.args[0]->Unwrapped().variable == &operands[0].variable;
}

// The last field of a ValueDef or an AttrDef, where it is not the default.
std::string AxisUseOf(const OpPart& part, const OpBehavior& behavior) {
  const StringRef use = behavior.axis_uses.lookup(&part);
  return use.empty() ? "" : Cat(", AxisUse::", use);
}

class OpDefEmitter {
 public:
  OpDefEmitter(FunctionPool& functions, Code& out)
      : functions_(functions), out_(out) {}

  std::string AttrDefs(const OpBehavior& behavior) {
    const OpSpec& op = *behavior.spec;
    std::vector<std::string> attrs;
    for (const auto [attr, value] :
         llvm::zip_equal(op.attrs, behavior.defaults)) {
      attrs.push_back(Cat("{", Quote(attr.variable.name), ", ",
                          attr.arity == Arity::kOne ? "true" : "false", ", ",
                          DefineFunction(behavior, value, "DefaultIn",
                                         "Builder& rw", functions_),
                          AxisUseOf(attr, behavior), "}"));
    }
    return SharedTable("AttrDef", attrs);
  }

  std::vector<std::string> FieldsOf(const OpBehavior& behavior) {
    const OpSpec& op = *behavior.spec;
    return {
        ".name = " + Quote(op.name),
        Cat(".traits = ", TraitsOf(op),
            KeepsShape(behavior) ? " | kKeepsShape" : ""),
        Cat(".signature = ", SignatureOf(op), "U"),
        ".operands = " + ValueDefs(op.operands, behavior),
        ".attrs = " + AttrDefs(behavior),
        ".results = " + ValueDefs(op.results, behavior),
        Cat(".num_regions = ", op.regions.size()),
        ".verify = " + DefineVerifier(behavior, functions_),
        ".result_count = " + DefineFunction(behavior, behavior.result_count,
                                            "CountOf", "Builder& rw, Op op",
                                            functions_),
        ".result_shape = " + DefineOpFunction(behavior, behavior.result_shape,
                                              "ShapeOf", functions_),
        ".result_element = " + DefineOpFunction(behavior,
                                                behavior.result_element,
                                                "ElementOf", functions_),
        ".kernel = " +
            DefineOpFunction(behavior, behavior.kernel, "KernelOf", functions_),
        ".axis_roles = " + DefineOpFunction(behavior, behavior.axis_roles,
                                            "AxisRolesOf", functions_),
        ".multiply_adds = " + DefineOpFunction(behavior, behavior.multiply_adds,
                                               "MultiplyAddsOf", functions_),
        ".inner_loops = " + DefineOpFunction(behavior, behavior.inner_loops,
                                             "InnerLoopsOf", functions_),
    };
  }

 private:
  std::string ValueDefs(const std::vector<OpPart>& parts,
                        const OpBehavior& behavior) {
    static constexpr std::array<llvm::StringLiteral, 3> kArities = {
        "kOne", "kOptional", "kVariadic"};
    std::vector<std::string> rows;
    rows.reserve(parts.size());
    for (const OpPart& part : parts) {
      rows.push_back(Cat("{", Quote(part.variable.name),
                         ", Arity::", kArities[static_cast<int>(part.arity)],
                         AxisUseOf(part, behavior), "}"));
    }
    return SharedTable("ValueDef", rows);
  }

  std::string SharedTable(StringRef type,
                          const std::vector<std::string>& rows) {
    std::string& name = tables_[rows];
    if (name.empty())
      name =
          out_.Table(type, functions_.names().Take(Cat("k", type, "s")), rows);
    return name;
  }

  FunctionPool& functions_;
  Code& out_;
  std::map<std::vector<std::string>, std::string> tables_;
};

}  // namespace

uint32_t SignatureOf(const OpSpec& op) {
  std::string text = TraitsOf(op);
  for (const auto* parts :
       {&op.operands, &op.attrs, &op.results, &op.regions}) {
    text += Join(*parts, ",",
                 [](const OpPart& part) {
                   return Cat(part.variable.name, static_cast<int>(part.arity),
                              StringField(part.constraint, "summary"),
                              StringField(part.constraint, "defaultValue"));
                 }) +
            ";";
  }
  return static_cast<uint32_t>(llvm::xxh3_64bits(text));
}

std::string DefineOpFunction(const OpBehavior& op, const Expr* expr,
                             StringRef purpose, FunctionPool& functions) {
  return DefineFunction(op, expr, purpose, "Builder& rw, Op op, int index",
                        functions);
}

std::string DefineOpTest(const OpBehavior& op, const Expr& condition,
                         StringRef name, FunctionPool& functions) {
  Code body;
  body.Line("return ",
            ExprPrinter(functions, VariablesOf(op)).Is(condition, true), ";");
  return functions.Define("bool", name, "Builder& rw, Op op", body);
}

std::string EmitOpDefs(const std::vector<OpBehavior>& ops, Program& program,
                       FunctionPool& functions, Code& out) {
  OpDefEmitter emitter(functions, out);
  DomainTables domains(program.sources, out);
  FormTables forms(functions, out);
  std::vector<std::string> rows;
  rows.reserve(ops.size());
  for (const OpBehavior& op : ops) {
    std::vector<std::string> fields = emitter.FieldsOf(op);
    fields.push_back(".domains = " + domains.Emit(*op.spec));
    if (op.form) fields.push_back(".form = " + forms.OpForm(*op.form));
    rows.push_back(Cat("{", llvm::join(fields, ",\n "), "}"));
  }
  return out.Table("OpDef", "kOpDefs", rows);
}

std::string EmitAttrDefs(const std::vector<AttrSpec>& attrs,
                         FunctionPool& functions, Code& out) {
  OpDefEmitter emitter(functions, out);
  FormTables forms(functions, out);
  std::vector<std::string> defs;
  std::vector<std::string> addresses;
  for (const auto& [spec, behavior] : attrs) {
    functions.Include("graft/runtime/ir/form.h");
    Code body;
    std::map<std::string, std::string> accepted;
    for (const OpBehavior::Check& check : behavior.checks)
      EmitPartCheck(*spec, check, accepted, functions, body);
    body.Line("return nullptr;");
    addresses.push_back(Cat("&kDialectAttrDefs[", defs.size(), "]"));
    defs.push_back(Cat(
        "{", Quote(spec->name), ", ", emitter.AttrDefs(behavior), ", ",
        behavior.form ? forms.Steps(*behavior.form) : "{}", ", ",
        functions.Define("const char*", Cat("Verify", spec->record->getName()),
                         "Builder& rw, Span<Attr> parts", body),
        "}"));
  }
  out.Table("DialectAttrDef", "kDialectAttrDefs", defs);
  return out.Table("const DialectAttrDef*", "kDialectAttrs", addresses);
}

}  // namespace graft::tblgen
