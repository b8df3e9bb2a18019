#include "graft/tblgen/emit/matchers.h"

#include "graft/tblgen/emit/expr_printer.h"

namespace graft::tblgen {
namespace {

std::string Title(const Rule& rule) {
  return rule.summary.empty() ? rule.name : rule.name + ": " + rule.summary;
}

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

std::string CallWith(const std::string& function,
                     const std::vector<const Variable*>& variables,
                     const Row& row) {
  return Cat(function, "(rw",
             Join(variables, "",
                  [&](const Variable* variable) {
                    return ", " + row.places.at(variable);
                  }),
             ")");
}

}  // namespace

void MatcherEmitter::EmitAdmits(const Rule& rule, RuleFunctions& functions) {
  std::vector<const Guard*> guards;
  std::vector<const Expr*> conditions;
  for (const Guard& guard : rule.guards) {
    if (tree_->shared_guards.contains(&guard)) continue;
    guards.push_back(&guard);
    conditions.push_back(guard.condition);
  }
  if (guards.empty()) return;
  functions.admits = functions_.names().Take("Admits" + rule.name);
  functions.guarded = VariablesUsed(*rule.pattern, conditions);
  const Signature signature(rule, functions.guarded);
  ExprPrinter printer(functions_, signature.names, nullptr, signature.locals);
  out_.Open("bool ", functions.admits, "(", signature.params, ")");
  for (const Guard* guard : guards) {
    out_.Comment(guard->text);
    out_.Line("if (!", printer.Is(*guard->condition, true), ") return false;");
  }
  out_.Line("return true;");
  out_.Close();
}

void MatcherEmitter::EmitRewrite(const Rule& rule, const std::string& name) {
  const Signature signature(rule, rule.inputs);
  ExprPrinter printer(functions_, signature.names, &out_, signature.locals);
  printer.SetRule(rule, ops_.names);
  out_.Open("[[gnu::noinline]] bool ", name, "(", signature.params, ")");
  for (const Expr* auxiliary : rule.auxiliaries) {
    const std::string value = printer.Print(*auxiliary);
    if (auxiliary->type != Type::kNative)
      out_.Line("if (!IsKnown(", value, ")) return false;");
  }
  const std::string replacements = printer.PrintValues(rule.replacements);
  if (!rule.supplements.empty())
    out_.Line("if (!rw.CanReplace(", replacements, ")) return false;");
  for (const Expr* supplement : rule.supplements) printer.Print(*supplement);
  out_.Line("return rw.Replace(", replacements, ");");
  out_.Close();
}

const MatcherEmitter::RuleFunctions& MatcherEmitter::FunctionsOf(
    const Rule& rule) {
  RuleFunctions& functions = rules_[&rule];
  if (!functions.rewrite.empty()) return functions;
  out_.Comment(Cat(Title(rule), " (",
                   rule.position.file.substr(rule.position.file.rfind('/') + 1),
                   ":", rule.position.line, ")"));
  EmitAdmits(rule, functions);
  functions.rewrite = functions_.names().Take("Rewrite" + rule.name);
  EmitRewrite(rule, functions.rewrite);
  out_.Line();
  return functions;
}

std::string MatcherEmitter::Question(const Test& test) {
  if (test.kind == Test::kCount) return test.subject + ".size()";
  if (test.kind == Test::kKey) return Cat("KeyOf(", test.subject, ")");
  op_places_.insert(test.op_place);
  return Cat("Inspect(rw, ", test.subject, ", ", test.op_place, ")");
}

std::string MatcherEmitter::Answer(const Test& test) const {
  if (test.kind == Test::kOp) return ops_.names.at(test.op);
  if (test.kind == Test::kCount) return std::to_string(test.count);
  const Expr& key = *test.guard->key;
  return key.type == Type::kStr ? Cat("StringKey(", Quote(key.literal), ")")
                                : key.literal;
}

MatcherEmitter::Condition MatcherEmitter::ConditionOf(const Branch& branch) {
  const Test& test = *branch.test;
  if (test.kind != Test::kGuard)
    return {Question(test) + " == " + Answer(test)};
  std::string cpp = ExprPrinter(functions_, branch.row->places)
                        .Is(*test.guard->condition, true);
  if (tree_->remembered.contains(test.question)) {
    const std::string memory = Cat("guard", test.question);
    cpp = Cat("Holds(IsKnown(", memory, ") ? ", memory, " : ", memory, " = ",
              cpp, ")");
  }
  return {cpp, test.guard->text};
}

void MatcherEmitter::AddAttempt(const Row& row,
                                std::vector<Condition>& conditions) {
  const Rule& rule = *row.rule;
  const RuleFunctions& functions = FunctionsOf(rule);
  conditions.insert(conditions.begin(),
                    {Cat("rw.IsEnabled(", row.rule_index, ")")});
  if (!functions.admits.empty())
    conditions.push_back({CallWith(functions.admits, functions.guarded, row)});
  std::vector<std::string> matched;
  ForEachOp(*rule.pattern, [&](const PatternOp& op) {
    matched.push_back(row.places.at(op.variable));
  });
  conditions.push_back({Cat("rw.Begin(", row.rule_index, ", {",
                            llvm::join(matched, ", "), "})")});
  conditions.push_back({CallWith(functions.rewrite, rule.inputs, row)});
}

// Tests that follow one another without a fork become one condition.
void MatcherEmitter::EmitChain(const Step& step, Code& body) {
  std::vector<Condition> conditions;
  const Step* last = &step;
  const std::vector<Step>* rest = nullptr;
  while (last->row == nullptr && rest == nullptr) {
    const Branch& branch = last->branches.front();
    conditions.push_back(ConditionOf(branch));
    if (branch.steps.size() == 1 && branch.steps[0].branches.size() <= 1)
      last = branch.steps.data();
    else
      rest = &branch.steps;
  }
  if (rest == nullptr) {
    body.Comment(Title(*last->row->rule));
    AddAttempt(*last->row, conditions);
  }
  for (const auto [i, condition] : llvm::enumerate(conditions)) {
    if (!condition.comment.empty()) body.Comment(condition.comment);
    const std::string line = (i == 0 ? "if (" : "    ") + condition.cpp;
    if (i + 1 < conditions.size())
      body.Line(line, " &&");
    else
      body.Open(line, ")");
  }
  if (rest == nullptr)
    body.Line("return true;");
  else
    EmitSteps(*rest, body);
  body.Close();
}

void MatcherEmitter::EmitSwitch(const Step& step, Code& body) {
  body.Open("switch (", Question(*step.branches.front().test), ")");
  for (const Branch& branch : step.branches) {
    body.Open("case ", Answer(*branch.test), ":");
    EmitSteps(branch.steps, body);
    body.Line("break;");
    body.Close();
  }
  body.Close();
}

void MatcherEmitter::EmitSteps(const std::vector<Step>& steps, Code& body) {
  for (const Step& step : steps) {
    if (step.branches.size() > 1)
      EmitSwitch(step, body);
    else
      EmitChain(step, body);
  }
}

std::string MatcherEmitter::Emit(const MatchTree& tree) {
  tree_ = &tree;
  op_places_.clear();
  Code body;
  EmitSteps(tree.steps, body);
  std::string name =
      functions_.names().Take(Cat("Match", tree.root->spec->record->getName()));
  out_.Open("bool ", name, "(Rewriter& rw, Op op)");
  if (!op_places_.empty()) out_.Line("Op ", llvm::join(op_places_, ", "), ";");
  for (const int question : tree.remembered)
    out_.Line("Truth guard", question, ";");
  out_.Append(body);
  out_.Line("return false;");
  out_.Close();
  out_.Line();
  return name;
}

}  // namespace graft::tblgen
