// Prints a match tree for people.
#include "graft/tblgen/records/text.h"
#include "graft/tblgen/tree/match_tree.h"

namespace graft::tblgen {
namespace {

std::string Answer(const Test& test) {
  if (test.kind == Test::kOp) {
    return Cat(Join(test.ops, ", ", [](const OpSpec* op) { return op->name; }),
               " as ", test.op_place);
  }
  return test.kind == Test::kCount ? Count(test.count, "value")
                                   : test.guard->key->text;
}

// What a rule's own matcher searches through.
void DumpChoices(const Rule& rule, unsigned indent, llvm::raw_ostream& out) {
  ForEachBinding(rule, [&](const Binding& binding) {
    if (binding.one_of == nullptr) return;
    for (const auto [i, text] : llvm::enumerate(binding.one_of->texts)) {
      out.indent(indent) << binding.one_of->name << " " << i + 1 << ": " << text
                         << "\n";
    }
  });
  for (const Rule::Root& root : llvm::drop_begin(rule.roots)) {
    out.indent(indent) << "root " << root.number + 1 << ": "
                       << TitleOf(*root.spec) << " around " << root.anchor->text
                       << "\n";
  }
}

std::string Condition(const Rule& rule, const Guard& guard) {
  std::string text = guard.text;
  ForEachBinding(rule, [&](const Binding& binding) {
    if (binding.one_of != nullptr &&
        binding.one_of->choice == guard.within.choice)
      text +=
          Cat(" (in ", binding.one_of->name, " ", guard.within.number + 1, ")");
  });
  return text;
}

void DumpSteps(const MatchTree& tree, const std::vector<Step>& steps,
               unsigned indent, llvm::raw_ostream& out) {
  for (const Step& step : steps) {
    if (step.row != nullptr) {
      const Rule& rule = *step.row->rule;
      out.indent(indent) << (rule.searches ? "search " : "try ") << rule.name
                         << " (benefit " << rule.benefit << ")\n";
      DumpChoices(rule, indent + 2, out);
      for (const Guard* guard : tree.OwnGuardsOf(rule))
        out.indent(indent + 2) << "given " << Condition(rule, *guard) << "\n";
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
  out << tree.root->name << "\n";
  DumpSteps(tree, tree.steps, 2, out);
}

}  // namespace graft::tblgen
