// Merges the rules of one root into a decision tree. A branch that applies no
// rule falls through to the next step, so the tree grows only as the rules do.

#ifndef GRAFT_TBLGEN_TREE_MATCH_TREE_H_
#define GRAFT_TBLGEN_TREE_MATCH_TREE_H_

#include <set>
#include <vector>

#include "graft/tblgen/tree/rows.h"

namespace graft::tblgen {

struct Step;

struct Branch {
  const Row* row;  // The first that has the test.
  const Test* test;
  std::vector<Step> steps;
};

// Either tries a row, or takes the one of its branches whose test passes.
struct Step {
  const Row* row = nullptr;
  std::vector<Branch> branches = {};
};

// It points into the rows from which it was built.
struct MatchTree {
  // The guards that the rule is left to test by itself.
  std::vector<const Guard*> OwnGuardsOf(const Rule& rule) const;

  const OpSpec* root;
  std::vector<Step> steps;
  // The guards that are in the tree.
  std::set<const Guard*> shared_guards;
  // The questions of those guards that one match can come to twice.
  std::set<int> remembered;
};

MatchTree BuildMatchTree(const RootRows& rows);

// For -dump-tree.
void DumpMatchTree(const MatchTree& tree, llvm::raw_ostream& out);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_TREE_MATCH_TREE_H_
