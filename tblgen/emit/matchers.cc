#include "graft/tblgen/emit/matchers.h"

#include "graft/tblgen/emit/expr_printer.h"

namespace graft::tblgen {
namespace {

// A shared guard of more parts is a function, as a large matcher compiles
// slowly.
constexpr int kMaxInlineGuardSize = 6;

}  // namespace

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
  const Guard& guard = *test.guard;
  const Places& places = branch.row->places;
  std::string cpp =
      guard.condition->size <= kMaxInlineGuardSize || guard.key != nullptr
          ? ExprPrinter(functions_, places).Is(*guard.condition, true)
          : rules_.EmitGuards(*branch.row->rule, &guard).CallAt(places);
  if (tree_->remembered.contains(test.question)) {
    const std::string memory = Cat("guard", test.question);
    cpp = Cat("Holds(IsKnown(", memory, ") ? ", memory, " : ", memory, " = ",
              cpp, ")");
  }
  return {cpp, guard.text};
}

void MatcherEmitter::AddAttempt(const Row& row,
                                std::vector<Condition>& conditions) {
  const Rule& rule = *row.rule;
  conditions.insert(conditions.begin(),
                    {Cat("rw.IsEnabled(", row.rule_index, ")")});
  const std::vector<const Guard*> guards = tree_->OwnGuardsOf(rule);
  if (!guards.empty())
    conditions.push_back({rules_.EmitGuards(rule, guards).CallAt(row.places)});
  std::vector<std::string> matched;
  ForEachOp(*rule.pattern, [&](const PatternOp& op) {
    matched.push_back(row.places.at(op.variable));
  });
  conditions.push_back({Cat("rw.Begin(", row.rule_index, ", {",
                            llvm::join(matched, ", "), "})")});
  conditions.push_back({rules_.RewriteOf(rule).CallAt(row.places)});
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
    if (!condition.comment.empty())
      body.Comment(condition.comment, i == 0 ? "" : "    ");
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
