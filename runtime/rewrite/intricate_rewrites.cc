// The rewrites that take more than new ops before one root: those with several
// roots, with a new function, or with values that C++ has found. Others pay
// nothing for this.
#include <algorithm>

#include "graft/runtime/functions/numbers.h"
#include "graft/runtime/rewrite/pending.h"
#include "graft/runtime/rewrite/placement.h"

namespace graft {

void Rewriter::AddFunction(Op function) {
  is_intricate_ = true;
  pending_->functions.push_back(function);
}

std::string_view Rewriter::UnusedSymbol(const Block& module,
                                        std::string_view stem) {
  auto& taken = pending_->symbols[&module];
  if (taken.empty()) {
    for (const Op op : module.ops())
      taken.insert(op.FindAttr("sym_name").storage());
  }
  Attr symbol = StringAttr(stem);
  for (size_t number = taken.size(); taken.contains(symbol.storage()); ++number)
    symbol = StringAttr(std::string(stem) + '_' + std::to_string(number));
  return symbol.string();
}

Span<Op> Rewriter::added_functions() const { return pending_->functions; }

[[gnu::noinline]] void Rewriter::DiscardIntricacies() {
  for (const Op function : pending_->functions) {
    graph_.EraseRegions(function);
    graph_.Free(function);
  }
  pending_->functions.clear();
  pending_->reused.clear();
  pending_->last_root = {};
  num_roots_ = 1;
  is_intricate_ = false;
}

bool Rewriter::UsesOnlyWhatIsAvailable(Op position, Values replacements) {
  // Most were matched, which takes no walk through the block to tell.
  const auto is_matched = [&](Value value) {
    return std::ranges::any_of(matched_, [&](Op op) {
      return op.block() == root_.block() &&
             (value.defining_op() == op || op.operands().contains(value));
    });
  };
  const auto are_available = [&](Values values) {
    for (const Value value : values) {
      const Op op = value.defining_op();
      const bool is_new = op && (op.block() == nullptr ||
                                 std::ranges::count(pending_->reused, op) != 0);
      if (!is_new && !is_matched(value) && !IsAvailableAt(value, position))
        return false;
    }
    return true;
  };
  return (are_available(replacements) &&
          std::ranges::all_of(pending_->ops, are_available, &Op::operands)) ||
         Refuse<bool>(
             "it uses a value that is defined below the root, or out of its "
             "reach");
}

// A root that is given its own results stays. In the new ops and the other
// replacements, the result of any other root stands for what replaces it.
bool Rewriter::FollowReplacements(Values given) {
  Pending& pending = *pending_;
  std::vector<Value>& replacements = pending.replacements;
  std::vector<Value> replaced;
  replacements.clear();
  pending.changing.clear();
  int next = 0;
  for (const Op root : roots()) {
    const Values own = given.subspan(next, root.num_results());
    next += own.size();
    if (!own.empty() && Equal(own, root.results())) continue;
    pending.changing.push_back(root);
    for (const Value result : root.results()) replaced.push_back(result);
    for (const Value value : own) replacements.push_back(value);
  }
  if (pending.changing.empty()) return Refuse<bool>("it changes no root");
  const auto follow = [&](Value& value) {
    for (size_t step = 0; step <= replaced.size(); ++step) {
      const auto found = std::ranges::find(replaced, value);
      if (found == replaced.end()) return true;
      value = replacements[found - replaced.begin()];
    }
    return Refuse<bool>(kCycle);
  };
  if (!std::ranges::all_of(replacements, follow)) return false;
  for (const Op op : pending.ops) {
    for (int i = 0; i < op.num_operands(); ++i) follow(op.use(i).value);
  }
  return true;
}

[[gnu::noinline]] bool Rewriter::CanReplaceIntricately(Values replacements) {
  if (num_roots_ == 1) {
    return CanReplaceRoot(root_, replacements) &&
           UsesOnlyWhatIsAvailable(root_, replacements) &&
           IsAllowed(replacements);
  }
  if (std::ranges::count(roots(), root_.block(), &Op::block) != num_roots_)
    return Refuse<bool>("its roots lie in different blocks");
  if (replacements.contains(Value())) return Refuse<bool>(kNoResult);
  if (!FollowReplacements(replacements)) return false;
  Pending& pending = *pending_;
  const Values followed = pending.replacements;
  int next = 0;
  for (const Op root : pending.changing) {
    if (!CanReplaceRoot(root, followed.subspan(next, root.num_results())))
      return false;
    next += root.num_results();
  }
  const Stretch stretch = StretchOf(roots());
  pending.last_root = stretch.last;
  if (!UsesOnlyWhatIsAvailable(stretch.last, followed)) return false;
  if (const char* fault = OrderOps(stretch, pending.changing, followed,
                                   pending.ops, pending.order))
    return Refuse<bool>(fault);
  if (!host_.MayReorderUpTo(stretch.last))
    return Refuse<bool>("the driver has not come to all of its roots");
  return IsAllowed(replacements);
}

[[gnu::noinline]] Values Rewriter::PrepareIntricacies(Values replacements) {
  Pending& pending = *pending_;
  Op outermost = root_;
  while (outermost.parent().parent() &&
         outermost.parent().name() != "builtin.module")
    outermost = outermost.parent();
  for (const Op function : pending.functions) {
    outermost.block()->InsertBefore(outermost.next(), function);
    if (auto& taken = pending.symbols[outermost.block()]; !taken.empty())
      taken.insert(function.FindAttr("sym_name").storage());
  }
  if (num_roots_ == 1) return replacements;
  std::stable_partition(
      pending.matched.begin(), pending.matched.begin() + num_roots_,
      [&](Op root) { return std::ranges::count(pending.changing, root) != 0; });
  num_roots_ = static_cast<int>(pending.changing.size());
  root_ = pending.changing[0];
  return pending.replacements;
}

bool Rewriter::Arrange() {
  Pending& pending = *pending_;
  if (!pending.last_root) return false;
  Block& block = *root_.block();
  const Op end = pending.last_root.next();
  for (const Op op : pending.order) {
    block.Remove(op);
    block.InsertBefore(end, op);
  }
  return true;
}

}  // namespace graft
