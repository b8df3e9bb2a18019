#include "graft/engine/driver/worklist.h"

#include <algorithm>
#include <climits>
#include <ranges>
#include <utility>

#include "graft/engine/driver/folding.h"

namespace graft::driver {
namespace {

// An op with more operands and results than this is not revisited at once.
constexpr int kWideOp = 32;
// Nor is one whose ripple would reach more users than this.
constexpr int kPopularOp = 256;
// The marks of the lists that an erased op must leave before it is freed.
constexpr int kListed = OpStorage::kQueued | OpStorage::kLookedAhead;

// The most uses that a value can have before a change that is followed. A rule
// that sees the users of a more popular value waits in the list of kept ops.
int WatchLimit(const BoundPass& pass) {
  return pass.sees_users() || pass.Runs(kFoldConstants) ? kMaxFoldedCopies + 1
                                                        : 2;
}

}  // namespace

Worklist::Worklist(Graph& graph, const BoundPass& pass)
    : graph_(graph),
      pass_(pass),
      pass_number_(graph.BeginPass()),
      watch_limit_(WatchLimit(pass)) {}

Worklist::~Worklist() {
  for (const std::vector<Op>* ops : {&queue_, &deferred_}) {
    for (Op op : *ops) {
      op.storage()->ripple = 0;
      Release(op, OpStorage::kQueued);
    }
  }
  for (Op op : kept_) Release(op, OpStorage::kLookedAhead);
}

void Worklist::Release(Op op, OpStorage::Flag list) {
  ClearFlag(op, list);
  if (HasFlag(op, OpStorage::kErased) && !HasFlag(op, kListed)) graph_.Free(op);
}

void Worklist::Queue(Op op, int ripple) {
  if (HasFlag(op, OpStorage::kErased)) return;
  uint8_t& pending = op.storage()->ripple;
  pending = std::clamp<int>(ripple, pending, UINT8_MAX);
  if (HasFlag(op, OpStorage::kQueued)) return;
  SetFlag(op, OpStorage::kQueued);
  const bool wide = op.num_operands() + op.num_results() > kWideOp;
  (wide ? deferred_ : queue_).push_back(op);
}

void Worklist::AddUsers(Value value, int ripple) {
  for (const Use* use : value.uses()) Add(use->user, ripple);
}

// A guard on a value's uses can belong to a pattern that holds the op that
// defines the value, or one that uses it.
[[gnu::noinline]] void Worklist::AddAround(Value value) {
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
    if (pass_.sees_users() || CrossesThreshold(watched)) AddAround(value);
  }
  watched_.clear();
  for (Op op : erased) {
    if (!HasFlag(op, kListed)) graph_.Free(op);
  }
}

void Worklist::AddKept() {
  std::erase_if(kept_, [&](Op op) {
    const bool erased = HasFlag(op, OpStorage::kErased);
    if (erased) Release(op, OpStorage::kLookedAhead);
    return erased;
  });
  for (Op op : kept_) Add(op);
}

Op Worklist::Take() {
  while (!queue_.empty()) {
    const Op op = queue_.back();
    queue_.pop_back();
    if (HasFlag(op, OpStorage::kErased)) {
      Release(op, OpStorage::kQueued);
      continue;
    }
    if (op.storage()->ripple != 0 && !SpreadRipple(op, kPopularOp)) {
      deferred_.push_back(op);
      continue;
    }
    ClearFlag(op, OpStorage::kQueued);
    return op;
  }
  return {};
}

// False, with nothing done, if a result has more uses than that.
inline bool Worklist::SpreadRipple(Op op, int max_uses) {
  const int ripple = pass_.RippleAt(op, op.storage()->ripple);
  if (ripple > 0) {
    for (Value result : op.results()) {
      if (result.num_uses() > max_uses) return false;
    }
    for (Value result : op.results()) AddUsers(result, ripple - 1);
  }
  op.storage()->ripple = 0;
  return true;
}

bool Worklist::ResumeDeferred() {
  const std::vector<Op> ops = std::exchange(deferred_, {});
  for (const Op op : ops | std::views::reverse) {
    if (!HasFlag(op, OpStorage::kErased)) SpreadRipple(op, INT_MAX);
    queue_.push_back(op);
  }
  return !queue_.empty();
}

}  // namespace graft::driver
