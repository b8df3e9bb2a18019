#include "graft/tblgen/tree/match_tree.h"

#include <deque>
#include <list>

namespace graft::tblgen {
namespace {

// A row, and the tests of it that the way here has not passed.
struct Remainder {
  const Row* row;
  std::vector<const Test*> tests;
};

// C++ may rely on the guards before it, and crash without them.
bool HoldsCpp(const Guard& guard) {
  bool found = false;
  ForEachPart(*guard.condition, [&](const Expr& part) {
    found |= part.function != nullptr &&
             part.function->origin != Function::Origin::kFn;
  });
  return found;
}

// The guards that one op can meet in more than one rule. So that rules which
// differ by a key alone share their code, also those that confirm a key.
std::set<const Guard*> FindSharedGuards(const std::vector<Row>& rows) {
  std::map<int, std::vector<const Row*>> askers;
  for (const Row& row : rows) {
    for (const Test& test : row.tests) {
      if (test.kind == Test::kGuard) askers[test.question].push_back(&row);
    }
  }
  std::set<const Guard*> shared;
  for (const Row& row : rows) {
    for (const Test& test : row.tests) {
      if (test.kind != Test::kGuard || shared.contains(test.guard)) continue;
      const auto competes = [&](const Row* other) {
        return other->rule != row.rule && !row.Excludes(*other);
      };
      if (test.guard->key == nullptr &&
          llvm::none_of(askers[test.question], competes))
        continue;
      const Guard* first =
          HoldsCpp(*test.guard) ? row.rule->guards.data() : test.guard;
      for (const Guard* guard = first; guard <= test.guard; ++guard)
        shared.insert(guard);
    }
  }
  return shared;
}

// Asks the first row's first question, of every row that has it too and can be
// tried that early: one that no op matches along with a row that it overtakes.
std::vector<Step> BuildSteps(std::list<Remainder> pending) {
  std::vector<Step> steps;
  while (!pending.empty()) {
    Step& step = steps.emplace_back();
    if (pending.front().tests.empty()) {
      step.row = pending.front().row;
      pending.pop_front();
      continue;
    }
    const int question = pending.front().tests.front()->question;
    const auto asks = [&](const Test* test) {
      return test->question == question;
    };
    std::deque<std::list<Remainder>> groups;  // For each branch.
    std::vector<const Row*> overtaken;
    for (auto next = pending.begin(); next != pending.end();) {
      const auto current = next++;
      const auto test = llvm::find_if(current->tests, asks);
      const bool has_test = test != current->tests.end();
      const auto branch = llvm::find_if(step.branches, [&](const Branch& each) {
        return has_test && each.test->SharesAnAnswerWith(**test);
      });
      const bool is_new = branch == step.branches.end();
      if (!has_test || (!is_new && branch->test->answers != (*test)->answers) ||
          !llvm::all_of(overtaken, [&](const Row* row) {
            return current->row->Excludes(*row);
          })) {
        overtaken.push_back(current->row);
        continue;
      }
      std::list<Remainder>& group =
          is_new ? groups.emplace_back()
                 : groups[branch - step.branches.begin()];
      if (is_new) step.branches.push_back({current->row, *test, {}});
      current->tests.erase(test);
      group.splice(group.end(), pending, current);
    }
    for (auto [branch, group] : llvm::zip_equal(step.branches, groups)) {
      branch.steps = BuildSteps(std::move(group));
    }
  }
  return steps;
}

// `asked` holds the guards that may have run before `steps`, and then after.
void FindRepeats(const std::vector<Step>& steps, std::set<int>& asked,
                 std::set<int>& repeats) {
  for (const Step& step : steps) {
    const std::set<int> before = asked;
    for (const Branch& branch : step.branches) {
      std::set<int> within = before;
      const Test& test = *branch.test;
      if (test.kind == Test::kGuard && !within.insert(test.question).second)
        repeats.insert(test.question);
      FindRepeats(branch.steps, within, repeats);
      asked.merge(within);
    }
  }
}

}  // namespace

std::vector<const Guard*> MatchTree::OwnGuardsOf(const Rule& rule) const {
  std::vector<const Guard*> own;
  for (const Guard& guard : rule.guards) {
    if ((!guard.key_decides || rule.searches) &&
        !shared_guards.contains(&guard))
      own.push_back(&guard);
  }
  return own;
}

MatchTree BuildMatchTree(const RootRows& rows) {
  MatchTree tree = {rows.root, {}, FindSharedGuards(rows.rows), {}};
  std::list<Remainder> pending;
  for (const Row& row : rows.rows) {
    Remainder& remainder = pending.emplace_back(Remainder{&row, {}});
    for (const Test& test : row.tests) {
      if (test.kind != Test::kGuard || tree.shared_guards.contains(test.guard))
        remainder.tests.push_back(&test);
    }
  }
  tree.steps = BuildSteps(std::move(pending));
  std::set<int> asked;
  FindRepeats(tree.steps, asked, tree.remembered);
  return tree;
}

}  // namespace graft::tblgen
