// Prints a match tree for people.
#include "graft/tblgen/records/text.h"
#include "graft/tblgen/tree/match_tree.h"

namespace graft::tblgen {
namespace {

std::string Answer(const Test& test) {
  if (test.kind == Test::kOp) return test.op->name + " as " + test.op_place;
  return test.kind == Test::kCount ? Count(test.count, "value")
                                   : test.guard->key->text;
}

void DumpSteps(const MatchTree& tree, const std::vector<Step>& steps,
               unsigned indent, llvm::raw_ostream& out) {
  for (const Step& step : steps) {
    if (step.row != nullptr) {
      const Rule& rule = *step.row->rule;
      out.indent(indent) << "try " << rule.name << " (benefit " << rule.benefit
                         << ")\n";
      for (const Guard* guard : tree.OwnGuardsOf(rule))
        out.indent(indent + 2) << "given " << guard->text << "\n";
      continue;
    }
    const Test& first = *step.branches.front().test;
    if (first.kind == Test::kGuard) {
      out.indent(indent) << "if " << first.guard->text
                         << (tree.remembered.contains(first.question)
                                 ? " (remembered)\n"
                                 : "\n");
      DumpSteps(tree, step.branches.front().steps, indent + 2, out);
      continue;
    }
    out.indent(indent) << "switch " << first.subject << "\n";
    for (const Branch& branch : step.branches) {
      out.indent(indent + 2) << "case " << Answer(*branch.test) << "\n";
      DumpSteps(tree, branch.steps, indent + 4, out);
    }
  }
}

}  // namespace

void DumpMatchTree(const MatchTree& tree, llvm::raw_ostream& out) {
  out << tree.root->spec->name << "\n";
  DumpSteps(tree, tree.steps, 2, out);
}

}  // namespace graft::tblgen
