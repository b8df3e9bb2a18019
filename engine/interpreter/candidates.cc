// Finds the ops of a rule's pattern in a graph.
#include <string_view>

#include "graft/engine/interpreter/interpreter.h"
#include "graft/runtime/rewrite/generated.h"

namespace graft {
namespace {

bool Fits(Op op, const Term& pattern) {
  if (!op || op.def() == nullptr) return false;
  if (pattern.any_constant) return op.Has(kConstantLike);
  // One op may have been loaded from several libraries.
  return op.def() == pattern.def || op.name() == pattern.def->name;
}

int CountEithers(const Term& term) {
  int count = term.kind == Node::kEither ? 1 : 0;
  for (const Term& child : term.children) count += CountEithers(child);
  return count;
}

// Matches with one order for each either: a bit of `swaps`, from the top.
class Binder {
 public:
  Binder(int num_slots, int num_eithers, unsigned swaps)
      : candidate_{Bindings(num_slots), {}},
        eithers_left_(num_eithers),
        swaps_(swaps) {}

  Candidate& candidate() { return candidate_; }
  const Mismatch& mismatch() const { return mismatch_; }

  bool MatchOp(const Term& pattern, Op op) {
    candidate_.bindings[pattern.slot] = op;
    candidate_.ops.push_back(op);
    const Term* next = pattern.children.data();
    for (int i = 0; i < pattern.def->operands.size(); ++i, ++next) {
      if (next->kind != Node::kEither) {
        if (!MatchOperand(*next, op, i)) return false;
        continue;
      }
      const int swap = static_cast<int>(swaps_ >> --eithers_left_) & 1;
      if (!MatchOperand(next->children[0], op, i + swap) ||
          !MatchOperand(next->children[1], op, i + 1 - swap)) {
        return false;
      }
      ++i;
    }
    for (int i = 0; i < pattern.def->attrs.size(); ++i, ++next) {
      candidate_.bindings[next->slot] = op.attr(i);
    }
    for (int i = 0; i < pattern.def->num_regions; ++i, ++next) {
      candidate_.bindings[next->slot] = &op.region(i);
      if (!MatchInner(*next, OnlyOpOf(op.region(i)), op, i)) return false;
    }
    return true;
  }

 private:
  bool MatchOperand(const Term& bind, Op op, int group) {
    const Values values = op.operand_group(group);
    int position = 0;
    for (int i = 0; i < group; ++i) position += op.operand_group(i).size();
    if (bind.type == ExprType::kValue)
      return MatchValue(bind, Only(values), op, position);
    candidate_.bindings[bind.slot] = values;
    if (bind.children.empty() || bind.children[0].kind == Node::kOp) {
      return MatchInner(bind, values.empty() ? Op() : values[0].defining_op(),
                        op, position);
    }
    const std::vector<Term>& elements = bind.children[0].children;
    if (std::ssize(elements) != values.size()) return Fail(bind, op, position);
    for (int i = 0; i < values.size(); ++i) {
      if (!MatchValue(elements[i], values[i], op, position + i)) return false;
    }
    return true;
  }

  bool MatchValue(const Term& bind, Value value, Op user, int position) {
    candidate_.bindings[bind.slot] = value;
    return MatchInner(bind, value ? value.defining_op() : Op(), user, position);
  }

  bool MatchInner(const Term& bind, Op inner, Op outer, int position) {
    if (bind.children.empty()) return true;
    const Term& pattern = bind.children[0];
    return Fits(inner, pattern) ? MatchOp(pattern, inner)
                                : Fail(bind, outer, position);
  }

  bool Fail(const Term& bind, Op op, int position) {
    mismatch_ = {op, &bind, position, static_cast<int>(candidate_.ops.size())};
    return false;
  }

  Candidate candidate_;
  Mismatch mismatch_;
  int eithers_left_;
  unsigned swaps_;
};

}  // namespace

bool IsRoot(const RuleModel& model, Op op) { return Fits(op, model.pattern); }

bool Interpreter::ForEachCandidate(Op root,
                                   const std::function<bool(Candidate&)>& visit,
                                   Mismatch* furthest) const {
  if (!IsRoot(model_, root)) return false;
  const int num_eithers = CountEithers(model_.pattern);
  for (unsigned swaps = 0; swaps < 1U << num_eithers; ++swaps) {
    Binder binder(model_.num_slots, num_eithers, swaps);
    if (binder.MatchOp(model_.pattern, root)) {
      if (visit(binder.candidate())) return true;
    } else if (furthest != nullptr &&
               binder.mismatch().ops_matched > furthest->ops_matched) {
      *furthest = binder.mismatch();
    }
  }
  return false;
}

}  // namespace graft
