#include "graft/tblgen/emit/matchers.h"

#include "graft/tblgen/emit/search.h"
#include "llvm/Support/SaveAndRestore.h"

namespace graft::tblgen {
namespace {

// A shared guard of more parts is a function, as a large matcher compiles
// slowly.
constexpr int kMaxInlineGuardSize = 6;
// A matcher that tries more rules is split into parts.
constexpr int kMaxAttemptsInFunction = 24;
constexpr size_t kLineWidth = 90;

int CountAttempts(llvm::ArrayRef<Step> steps) {
  int count = 0;
  for (const Step& step : steps) {
    count += step.row != nullptr ? 1 : 0;
    for (const Branch& branch : step.branches)
      count += CountAttempts(branch.steps);
  }
  return count;
}

void CollectRemembered(llvm::ArrayRef<Step> steps, const MatchTree& tree,
                       std::set<int>& questions) {
  for (const Step& step : steps) {
    for (const Branch& branch : step.branches) {
      if (tree.remembered.contains(branch.test->question))
        questions.insert(branch.test->question);
      CollectRemembered(branch.steps, tree, questions);
    }
  }
}

}  // namespace

std::string MatcherEmitter::Question(const Test& test) {
  if (test.kind == Test::kCount) return test.subject + ".size()";
  if (test.kind == Test::kKey) return Cat("KeyOf(", test.subject, ")");
  op_places_.insert(test.op_place);
  return Cat("Inspect(rw, ", test.subject, ", ", test.op_place, ")");
}

std::string MatcherEmitter::Answer(const Test& test) const {
  return test.kind == Test::kCount ? std::to_string(test.count)
                                   : KeyOf(*test.guard);
}

MatcherEmitter::Condition MatcherEmitter::ConditionOf(const Branch& branch) {
  const Test& test = *branch.test;
  if (test.kind == Test::kOp)
    return {rules_.ops().IsAmong(Question(test), test.ops, rules_.functions())};
  if (test.kind != Test::kGuard)
    return {Question(test) + " == " + Answer(test)};
  const Guard& guard = *test.guard;
  ExprPrinter printer(rules_.functions(), branch.row->places);
  std::string cpp =
      guard.condition->size <= kMaxInlineGuardSize || guard.key != nullptr
          ? printer.Is(*guard.condition, true)
          : rules_.EmitGuards(*branch.row->rule, &guard).CallWith(printer);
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
  if (rule.searches) {
    std::string& search = searches_[&rule];
    if (search.empty()) search = EmitSearch(rule, row.rule_index, rules_);
    conditions.push_back({Cat("Search(rw, op, ", search, ")")});
    return;
  }
  ExprPrinter printer(rules_.functions(), row.places);
  const std::vector<const Guard*> guards = tree_->OwnGuardsOf(rule);
  if (!guards.empty())
    conditions.push_back({rules_.EmitGuards(rule, guards).CallWith(printer)});
  std::vector<std::string> matched;
  ForEachOp(rule, [&](const PatternOp& op) {
    matched.push_back(row.places.at(op.variable));
  });
  conditions.push_back({Cat("rw.Begin(", row.rule_index, ", {",
                            llvm::join(matched, ", "), "})")});
  conditions.push_back({rules_.RewriteOf(rule).CallWith(printer)});
}

// Tests that follow one another without a fork become one condition.
void MatcherEmitter::EmitChain(const Step& step, Code& body) {
  std::vector<Condition> conditions;
  std::vector<const Test*> passed;
  const Step* last = &step;
  const std::vector<Step>* rest = nullptr;
  while (last->row == nullptr && rest == nullptr) {
    const Branch& branch = last->branches.front();
    conditions.push_back(ConditionOf(branch));
    passed.push_back(branch.test);
    if (branch.steps.size() == 1 && branch.steps[0].branches.size() <= 1)
      last = branch.steps.data();
    else
      rest = &branch.steps;
  }
  if (rest == nullptr) {
    body.Comment(Title(*last->row->rule));
    AddAttempt(*last->row, conditions);
  }
  std::string line = "if (";
  for (const auto [i, condition] : llvm::enumerate(conditions)) {
    if (i > 0 && (!condition.comment.empty() ||
                  line.size() + condition.cpp.size() > kLineWidth)) {
      body.Line(std::exchange(line, "    "), " &&");
    } else if (i > 0) {
      line += " && ";
    }
    if (!condition.comment.empty())
      body.Comment(condition.comment, i == 0 ? "" : "    ");
    line += condition.cpp;
  }
  if (rest == nullptr) return body.Line(line, ") return true;");
  body.Open(line, ")");
  EmitBelow(passed, *rest, body);
  body.Close();
}

void MatcherEmitter::EmitSwitch(const Step& step, Code& body) {
  body.Open("switch (", Question(*step.branches.front().test), ")");
  for (const Branch& branch : step.branches) {
    const Test& test = *branch.test;
    body.Label(test.kind == Test::kOp ? rules_.ops().CaseLabels(test.ops)
                                      : Cat("case ", Answer(test), ":"));
    // The cases of a large switch go to functions of their own.
    const llvm::SaveAndRestore is_crowded(
        is_crowded_, CountAttempts(step) > kMaxAttemptsInFunction);
    EmitBelow(&test, branch.steps, body);
    body.Line("break;");
  }
  body.Close();
}

void MatcherEmitter::EmitBelow(llvm::ArrayRef<const Test*> passed,
                               const std::vector<Step>& steps, Code& body) {
  const llvm::SaveAndRestore known(known_places_);
  for (const Test* test : passed) {
    if (test->kind == Test::kOp) known_places_.push_back(test->op_place);
  }
  if (is_crowded_ && CountAttempts(steps) > kMaxAttemptsInFunction / 4)
    EmitPart(steps, body);
  else
    EmitSteps(steps, body);
}

void MatcherEmitter::EmitSteps(llvm::ArrayRef<Step> steps, Code& body) {
  const bool is_long =
      steps.size() > 1 && CountAttempts(steps) > kMaxAttemptsInFunction;
  while (!steps.empty()) {
    size_t count = 1;
    while (is_long && count < steps.size() &&
           CountAttempts(steps.take_front(count + 1)) <= kMaxAttemptsInFunction)
      ++count;
    if (count > 1)
      EmitPart(steps.take_front(count), body);
    else if (steps[0].branches.size() > 1)
      EmitSwitch(steps[0], body);
    else
      EmitChain(steps[0], body);
    steps = steps.drop_front(count);
  }
}

void MatcherEmitter::EmitPart(llvm::ArrayRef<Step> steps, Code& body) {
  std::string params = "Rewriter& rw, Op op";
  std::string args = "rw, op";
  for (const std::string& place : known_places_) {
    params += ", Op " + place;
    args += ", " + place;
  }
  std::set<int> remembered;
  CollectRemembered(steps, *tree_, remembered);
  for (const int question : remembered) {
    params += Cat(", Truth& guard", question);
    args += Cat(", guard", question);
  }
  const std::string own_name =
      Cat("Match", tree_->root->record->getName(), "Part", ++num_parts_);
  body.Line(
      "if (",
      rules_.shared().Define({own_name, "", "MatchPartForSeveralOps", "bool",
                              params, FunctionBody(steps, /*is_part=*/true)}),
      "(", args, ")) return true;");
}

Code MatcherEmitter::FunctionBody(llvm::ArrayRef<Step> steps, bool is_part) {
  const llvm::SaveAndRestore outer_places(op_places_, {});
  const llvm::SaveAndRestore is_crowded(is_crowded_, false);
  Code attempts;
  EmitSteps(steps, attempts);
  for (const std::string& place : known_places_) op_places_.erase(place);
  Code body;
  if (!op_places_.empty()) body.Line("Op ", llvm::join(op_places_, ", "), ";");
  if (!is_part) {
    for (const int question : tree_->remembered)
      body.Line("Truth guard", question, ";");
  }
  body.Append(attempts);
  body.Line("return false;");
  return body;
}

std::string MatcherEmitter::Emit(const MatchTree& tree) {
  tree_ = &tree;
  num_parts_ = 0;
  return rules_.shared().Define(
      {Cat("Match", tree.root->record->getName()), "For " + tree.root->name,
       "MatchAnyOfSeveralOps", "bool", "Rewriter& rw, Op op",
       FunctionBody(tree.steps, /*is_part=*/false)});
}

}  // namespace graft::tblgen
