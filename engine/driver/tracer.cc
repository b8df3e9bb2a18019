#include "graft/engine/driver/tracer.h"

#include <iterator>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "absl/strings/str_cat.h"

namespace graft {

void Tracer::BeforeRun(const Graph& graph) {
  graph_ = &graph;
  printer_ = OpPrinter();
}

// The ops, each after those of its constants that the rewrite has not shown.
void Tracer::List(std::string label, Span<Op> ops) {
  absl::flat_hash_set<const OpStorage*> listed;
  const auto list = [&](Op op) {
    if (!listed.insert(op.storage()).second) return;
    absl::StrAppend(&text_, label, printer_.Line(op), "\n");
    label.assign(label.size(), ' ');
    shown_.insert(op.storage());
  };
  for (Op op : ops) {
    for (Value operand : op.operands()) {
      if (operand.constant() &&
          !shown_.contains(operand.defining_op().storage())) {
        list(operand.defining_op());
      }
    }
    list(op);
  }
}

absl::Status Tracer::BeforeRewrite(const Rewrite& rewrite) {
  Diagnostic heading =
      graph_->Diagnose(rewrite.root().location(), Severity::kRemark,
                       std::string(rewrite.rule.name));
  heading.excerpt.clear();
  text_ = heading.ToString() + '\n';
  shown_.clear();
  List("  before: ",
       std::vector<Op>(std::reverse_iterator(rewrite.matched.end()),
                       std::reverse_iterator(rewrite.matched.begin())));
  return absl::OkStatus();
}

absl::Status Tracer::AfterRewrite(const Rewrite& rewrite) {
  std::vector<Op> after(rewrite.built.begin(), rewrite.built.end());
  for (Value value : rewrite.replacements) {
    if (!value.is_argument()) after.push_back(value.defining_op());
  }
  List("  after:  ", after);
  int next = 0;
  for (const Op root : rewrite.roots()) {
    for (const Value result : root.results()) {
      const Value replacement = rewrite.replacements[next++];
      if (result == replacement) continue;
      absl::StrAppend(&text_, "  ", printer_.Name(result), " is now ",
                      printer_.Name(replacement), "\n");
    }
  }
  write_(text_);
  return absl::OkStatus();
}

}  // namespace graft
