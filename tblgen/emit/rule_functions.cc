#include "graft/tblgen/emit/rule_functions.h"

#include "graft/tblgen/emit/expr_printer.h"
#include "llvm/Support/Path.h"

namespace graft::tblgen {
namespace {

// A rule's function takes the variables that it needs, by the rule's own names.
struct Signature {
  Signature(const Rule& rule, const std::vector<const Variable*>& variables) {
    for (const Variable* variable : variables) {
      const bool is_root =
          variable == rule.pattern->variable && variable->name.empty();
      names[variable] = locals.TakeLocal(is_root ? "root" : variable->name);
      params += Cat(", ", CppParamType(variable->type), " ", names[variable]);
    }
  }

  Names locals = {"rw", "replacements"};
  std::map<const Variable*, std::string> names;
  std::string params = "Rewriter& rw";
};

}  // namespace

std::string Title(const Rule& rule) {
  return rule.summary.empty() ? rule.name : rule.name + ": " + rule.summary;
}

std::string RuleFunction::CallAt(const Places& places) const {
  const std::string arguments = Join(
      variables, "",
      [&](const Variable* variable) { return ", " + places.at(variable); });
  return Cat(name, "(rw", arguments, ")");
}

std::string RuleEmitter::Define(StringRef verb, const Rule& rule,
                                const std::string& params, const Code& body) {
  std::string& name = by_definition_[params + body.text()];
  if (!name.empty()) return name;
  name = functions_.names().Take(Cat(verb, rule.name));
  out_.Comment(Cat(Title(rule), " (",
                   llvm::sys::path::filename(rule.position.file), ":",
                   rule.position.line, ")"));
  out_.Open("[[gnu::noinline]] bool ", name, "(", params, ")");
  out_.Append(body);
  out_.Close();
  out_.Line();
  return name;
}

RuleFunction RuleEmitter::EmitGuards(const Rule& rule,
                                     llvm::ArrayRef<const Guard*> guards) {
  std::vector<const Expr*> conditions;
  for (const Guard* guard : guards) conditions.push_back(guard->condition);
  const std::vector<const Variable*> variables =
      VariablesUsed(*rule.pattern, conditions);
  const Signature signature(rule, variables);
  ExprPrinter printer(functions_, signature.names, nullptr, signature.locals);
  Code body;
  for (const Guard* guard : guards) {
    body.Comment(guard->text);
    body.Line("if (!", printer.Is(*guard->condition, true), ") return false;");
  }
  body.Line("return true;");
  return {Define("Admits", rule, signature.params, body), variables};
}

const RuleFunction& RuleEmitter::RewriteOf(const Rule& rule) {
  RuleFunction& rewrite = rewrites_[&rule];
  if (!rewrite.name.empty()) return rewrite;
  const Signature signature(rule, rule.inputs);
  Code body;
  ExprPrinter printer(functions_, signature.names, &body, signature.locals);
  printer.SetRule(rule, ops_.names);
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
  return rewrite = {Define("Rewrite", rule, signature.params, body),
                    rule.inputs};
}

}  // namespace graft::tblgen
