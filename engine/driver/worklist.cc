#include "graft/engine/driver/worklist.h"

#include <algorithm>
#include <utility>

#include "graft/engine/driver/folding.h"

namespace graft::driver {
namespace {

// More operands, results or uses than this are not revisited at once.
constexpr int kMany = 32;

// The most uses that a value can have before a change of one that matters.
int WatchLimit(const BoundPass& pass) {
  if (pass.sees_users()) return INT32_MAX;
  return pass.Runs(kFoldConstants) ? kMaxFoldedCopies + 1 : 2;
}

}  // namespace

Worklist::Worklist(Graph& graph, const BoundPass& pass)
    : graph_(graph),
      pass_(pass),
      pass_number_(graph.BeginPass()),
      watch_limit_(WatchLimit(pass)) {}

Worklist::~Worklist() {
  for (const std::vector<Op>* ops : {&queue_, &deferred_ops_}) {
    for (Op op : *ops) {
      op.storage()->ripple = 0;
      ClearFlag(op, OpStorage::kQueued);
      if (HasFlag(op, OpStorage::kErased)) graph_.Free(op);
    }
  }
}

void Worklist::Queue(Op op, int ripple) {
  if (HasFlag(op, OpStorage::kErased)) return;
  uint8_t& pending = op.storage()->ripple;
  pending = std::clamp<int>(ripple, pending, UINT8_MAX);
  if (HasFlag(op, OpStorage::kQueued)) return;
  SetFlag(op, OpStorage::kQueued);
  const bool wide = op.num_operands() + op.num_results() > kMany;
  (wide ? deferred_ops_ : queue_).push_back(op);
}

void Worklist::AddUsers(Value value, int ripple) {
  for (const Use* use : value.uses()) Add(use->user, ripple);
}

// A guard on a value's uses can belong to a pattern that holds the op that
// defines the value, or one that uses it.
void Worklist::AddAround(Value value) {
  AddUsers(value, pass_.ripple());
  if (const Op op = value.defining_op()) {
    Add(op, op.num_results() > 1 ? pass_.ripple() : 0);
  }
}

inline bool Worklist::CrossesThreshold(const Watched& watched) const {
  const int now = watched.value.num_uses();
  if (now == watched.uses_before) return false;
  if (std::min(now, watched.uses_before) <= 1) return true;
  return now <= kMaxFoldedCopies && watched.uses_before > kMaxFoldedCopies &&
         watched.value.constant();
}

void Worklist::Settle(Span<Op> erased) {
  for (const Watched& watched : watched_) {
    const Value value = watched.value;
    value.storage()->is_watched = 0;
    if (!pass_.sees_users() && !CrossesThreshold(watched)) continue;
    if (value.num_uses() <= kMany) {
      AddAround(value);
    } else if (still_deferred_.insert(value.storage()).second) {
      deferred_values_.push_back(value);
    }
  }
  watched_.clear();

  for (Op op : erased) {
    if (!still_deferred_.empty()) {
      for (Value result : op.results()) still_deferred_.erase(result.storage());
    }
    if (!HasFlag(op, OpStorage::kQueued)) graph_.Free(op);
  }
}

Op Worklist::Take() {
  while (!queue_.empty()) {
    const Op op = queue_.back();
    queue_.pop_back();
    ClearFlag(op, OpStorage::kQueued);
    if (HasFlag(op, OpStorage::kErased)) {
      graph_.Free(op);
      continue;
    }
    const int ripple = std::exchange(op.storage()->ripple, 0);
    if (ripple > 0 && pass_.IsSeenThrough(op, ripple)) {
      for (Value result : op.results()) AddUsers(result, ripple - 1);
    }
    return op;
  }
  return {};
}

bool Worklist::ResumeDeferred() {
  for (Value value : deferred_values_) {
    if (still_deferred_.erase(value.storage()) != 0) AddAround(value);
  }
  deferred_values_.clear();
  queue_.insert(queue_.end(), deferred_ops_.rbegin(), deferred_ops_.rend());
  deferred_ops_.clear();
  return !queue_.empty();
}

}  // namespace graft::driver
