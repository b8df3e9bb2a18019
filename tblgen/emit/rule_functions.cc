#include "graft/tblgen/emit/rule_functions.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Path.h"

namespace graft::tblgen {
namespace {

constexpr size_t kMaxWordsInName = 3;
constexpr llvm::StringLiteral kGivesBool = "[[gnu::noinline]] bool";

// A rule's function takes the inputs that it needs, by the rule's own names.
struct Signature {
  explicit Signature(llvm::ArrayRef<const Expr*> inputs) : inputs(inputs) {
    for (const Expr* input : inputs) {
      names.push_back(locals.TakeLocal(input->kind == Expr::kVariable
                                           ? input->variable->name
                                           : input->name));
      params += Cat(", ", CppParamType(input->type), " ", names.back());
    }
  }

  ExprPrinter Printer(FunctionPool& functions, Code* statements) const {
    ExprPrinter printer(functions, {}, statements, locals);
    for (const auto [input, name] : llvm::zip_equal(inputs, names))
      printer.Give(*input, name);
    return printer;
  }

  llvm::ArrayRef<const Expr*> inputs;
  Names locals = {"rw", "replacements"};
  std::vector<std::string> names;
  std::string params = "Rewriter& rw";
};

// "BuildAddOfNeg", for the ops that the expressions build.
std::string NameForBuilding(llvm::ArrayRef<const Expr*> exprs) {
  llvm::SetVector<std::string, std::vector<std::string>, std::set<std::string>>
      words;
  for (const Expr* expr : exprs) {
    ForEachPart(*expr, [&](const Expr& part) {
      if (part.kind != Expr::kBuild) return;
      words.insert(part.recipe->model != nullptr
                       ? "LikeMatchedOp"
                       : llvm::convertToCamelFromSnakeCase(
                             StringField(part.op->record, "opName"), true));
    });
  }
  if (words.empty()) return "ReplaceWithValue";
  return "Build" +
         llvm::join(
             llvm::reverse(words.getArrayRef().take_back(kMaxWordsInName)),
             "Of");
}

// "CheckHasOneUseAndFits", for the words with which the guards start.
std::string NameForChecking(llvm::ArrayRef<const Guard*> guards) {
  return "Check" +
         Join(guards.take_front(kMaxWordsInName), "And",
              [](const Guard* guard) {
                return guard->is_identity
                           ? "Same"
                           : StringRef(guard->text).take_while(llvm::isAlnum);
              });
}

}  // namespace

std::string Title(const Rule& rule) { return rule.name + ": " + rule.summary; }

std::string TitleAndPlace(const Rule& rule) {
  return Cat(Title(rule), " (", llvm::sys::path::filename(rule.position.file),
             ":", rule.position.line, ")");
}

std::string RuleFunction::CallWith(ExprPrinter& printer) const {
  const std::string arguments = Join(inputs, "", [&](const Expr* input) {
    return ", " + printer.Print(*input);
  });
  return Cat(name, "(rw", arguments, ")");
}

RuleFunction RuleEmitter::EmitGuards(const Rule& rule,
                                     llvm::ArrayRef<const Guard*> guards) {
  std::vector<const Expr*> conditions;
  for (const Guard* guard : guards) conditions.push_back(guard->condition);
  const std::vector<const Expr*> inputs = InputsOf(conditions);
  const Signature signature(inputs);
  ExprPrinter printer = signature.Printer(functions_, nullptr);
  Code body;
  for (const Guard* guard : guards) {
    body.Comment(guard->text);
    body.Line("if (!", printer.Is(*guard->condition, true), ") return false;");
  }
  body.Line("return true;");
  return {shared_.Define({"Admits" + rule.name, TitleAndPlace(rule),
                          NameForChecking(guards), kGivesBool.str(),
                          signature.params, body}),
          inputs};
}

const RuleFunction& RuleEmitter::RewriteOf(const Rule& rule) {
  RuleFunction& rewrite = emitted_[&rule];
  if (!rewrite.name.empty()) return rewrite;
  const Signature signature(rule.inputs);
  Code body;
  ExprPrinter printer = signature.Printer(functions_, &body);
  printer.SetRule(rule, ops_);
  for (const Expr* auxiliary : rule.auxiliaries) {
    const std::string value = printer.Print(*auxiliary);
    if (auxiliary->type != Type::kNative)
      body.Line("if (!IsKnown(", value, ")) return false;");
  }
  const std::string replacements = printer.PrintValues(rule.replacements);
  if (!rule.supplements.empty())
    body.Line("if (!rw.CanReplace(", replacements, ")) return false;");
  for (const Expr* supplement : rule.supplements) printer.Print(*supplement);
  body.Line("return rw.Replace(", replacements, ");");
  return rewrite = {shared_.Define({"Rewrite" + rule.name, TitleAndPlace(rule),
                                    NameForBuilding(rule.Results()),
                                    kGivesBool.str(), signature.params, body}),
                    rule.inputs};
}

const RuleFunction& RuleEmitter::BuilderOf(const Rule& rule, const Expr& let) {
  RuleFunction& builder = emitted_[&let];
  if (!builder.name.empty()) return builder;
  builder.inputs = InputsOf(let.args);
  const Signature signature(builder.inputs);
  Code body;
  ExprPrinter printer = signature.Printer(functions_, &body);
  printer.SetRule(rule, ops_);
  const std::string value = printer.Print(*let.args[0]);
  body.Line("return ", value, ";");
  const std::string name =
      "Let" + llvm::convertToCamelFromSnakeCase(let.name, true);
  builder.name =
      shared_.Define({name, let.args[0]->text, NameForBuilding(let.args),
                      CppType(let.type).str(), signature.params, body});
  return builder;
}

}  // namespace graft::tblgen
