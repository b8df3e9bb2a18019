// Flattens rules into lists of tests. A place in the graph is named by the way
// to it from the root, as in `op_0.operand(1)`, so that rules can share tests.

#ifndef GRAFT_TBLGEN_TREE_ROWS_H_
#define GRAFT_TBLGEN_TREE_ROWS_H_

#include <map>
#include <string>
#include <vector>

#include "graft/tblgen/model/rule.h"

namespace graft::tblgen {

using Places = std::map<const Variable*, std::string>;

struct Test {
  enum Kind : uint8_t {
    // The first three ask one of several exclusive things of their subject.
    kOp,     // Is it defined by one of `ops`? That op is then at `op_place`.
    kCount,  // Does it hold `count` values?
    kKey,    // Does the attribute have the key of `guard`?
    kGuard,
  };

  Kind kind;
  std::string subject = {};
  std::vector<const OpSpec*> ops = {};
  std::string op_place = {};
  size_t count = 0;
  const Guard* guard = nullptr;

  // Tests ask the same if their `question` is the same, and each passes for its
  // `answers`, which are sorted.
  int question = 0;
  std::vector<int> answers = {};

  bool SharesAnAnswerWith(const Test& other) const;
};

// A rule, with one order chosen for its `either`. Of a rule that `searches`, it
// has only some tests that every match passes.
struct Row {
  // Whether no op can pass the tests of both.
  bool Excludes(const Row& other) const;
  // Whether every op that passes the tests of `other` passes its own.
  bool AsksNoMoreThan(const Row& other) const;

  const Rule* rule;
  int rule_index;
  Places places = {};
  // An op's test comes before those of its operands, and guards come last.
  std::vector<Test> tests = {};
};

// The rules for one kind of op.
struct RootRows {
  const OpSpec* root;
  std::vector<Row> rows;  // In the order in which they are tried.
};

std::vector<RootRows> FlattenRules(const std::vector<Rule>& rules);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_TREE_ROWS_H_
