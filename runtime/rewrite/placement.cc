#include "graft/runtime/rewrite/placement.h"

#include <algorithm>
#include <cassert>

#include "absl/container/flat_hash_map.h"

namespace graft {
namespace {

// It looks both ways, so it takes as long as the two lie apart.
bool Precedes(Op a, Op b) {
  if (a == b) return false;
  for (Op up = b.previous(), down = b.next();;
       up = up.previous(), down = down.next()) {
    if (!up || down == a) return false;
    if (up == a || !down) return true;
  }
}

bool HasEffects(Op op) {
  bool effects = !op.Has(kPure);
  Walk(op, [&](Op inner) {
    effects |= !inner.Has(kPure) && !inner.Has(kTerminator);
  });
  return effects;
}

class Sorter {
 public:
  Sorter(Span<Op> roots, Values replacements) {
    int next = 0;
    for (const Op root : roots) {
      for (const Value result : root.results())
        becomes_[result.storage()] = replacements[next++];
    }
  }

  // `after` is an op that it must follow, or null.
  void Add(Op op, Op after) {
    std::vector<Op>& needs = nodes_[op.storage()].needs;
    const auto add_operands = [&](Op user) {
      for (const Value operand : user.operands()) {
        const auto found = becomes_.find(operand.storage());
        needs.push_back(
            (found != becomes_.end() ? found->second : operand).defining_op());
      }
    };
    add_operands(op);
    Walk(op, add_operands);
    needs.push_back(after);
    std::ranges::reverse(needs);
  }

  // Appends the op after all that it needs. False if that includes itself.
  bool Place(Op start, std::vector<Op>& order) {
    std::vector<Op> path;
    for (Op next = start; next || !path.empty();) {
      const auto found = nodes_.find(next.storage());
      if (found != nodes_.end() && found->second.state == kOnPath) return false;
      if (found != nodes_.end() && found->second.state == kWaiting) {
        found->second.state = kOnPath;
        path.push_back(next);
      }
      next = {};
      if (path.empty()) break;
      Node& node = nodes_[path.back().storage()];
      if (node.needs.empty()) {
        node.state = kPlaced;
        order.push_back(path.back());
        path.pop_back();
      } else {
        next = node.needs.back();
        node.needs.pop_back();
      }
    }
    return true;
  }

 private:
  enum State : uint8_t { kWaiting, kOnPath, kPlaced };
  struct Node {
    State state = kWaiting;
    std::vector<Op> needs;  // Some are null, or lie outside the stretch.
  };

  absl::flat_hash_map<const ValueStorage*, Value> becomes_;
  absl::flat_hash_map<const OpStorage*, Node> nodes_;
};

}  // namespace

bool IsAvailableAt(Value value, Op position) {
  const Block* home = value.block();
  while (home != nullptr && position && position.block() != nullptr) {
    if (position.block() == home)
      return value.is_argument() || Precedes(value.defining_op(), position);
    // Graft does not follow branches, but the entry comes before every block.
    if (position.block()->region()->front() == home) return true;
    position = position.parent();
    if (position && position.Has(kIsolatedFromAbove)) break;
  }
  return false;
}

Stretch StretchOf(Span<Op> ops) {
  Stretch stretch = {ops[0], ops[0]};
  for (const Op op : ops) {
    assert(op.block() == ops[0].block());
    if (Precedes(op, stretch.first)) stretch.first = op;
    if (Precedes(stretch.last, op)) stretch.last = op;
  }
  return stretch;
}

const char* OrderOps(Stretch stretch, Span<Op> roots, Values replacements,
                     Span<Op> built, std::vector<Op>& order) {
  const bool moves_effects = std::ranges::any_of(roots, HasEffects);
  Sorter sorter(roots, replacements);
  std::vector<Op> ops;
  Op last_effect;
  const auto add = [&](Op op) {
    const bool has_effects =
        HasEffects(op) && std::ranges::count(roots, op) == 0;
    sorter.Add(ops.emplace_back(op), has_effects ? last_effect : Op());
    if (has_effects) last_effect = op;
  };
  for (Op op = stretch.first; op != stretch.last.next(); op = op.next())
    add(op);
  if (moves_effects && last_effect)
    return "its roots have effects, and so has an op between them";
  // What a rule builds in place of pure roots has no effects to keep in order.
  last_effect = {};
  for (const Op op : built) add(op);
  // The last op may end the block.
  std::rotate(ops.end() - built.size() - 1, ops.end() - built.size(),
              ops.end());
  order.clear();
  for (const Op op : ops) {
    if (!sorter.Place(op, order)) return kCycle;
  }
  return nullptr;
}

}  // namespace graft
