// The ops that the sweep has passed and must try again, because a change may
// have enabled a rule there. An op that it has not reached is never queued.

#ifndef GRAFT_ENGINE_DRIVER_WORKLIST_H_
#define GRAFT_ENGINE_DRIVER_WORKLIST_H_

#include <cstdint>
#include <vector>

#include "graft/engine/driver/bound_pass.h"

namespace graft::driver {

inline bool HasFlag(Op op, int flags) {
  return (op.storage()->flags & flags) != 0;
}
inline void SetFlag(Op op, int flags) { op.storage()->flags |= flags; }
inline void ClearFlag(Op op, int flags) { op.storage()->flags &= ~flags; }

class Worklist {
 public:
  Worklist(Graph& graph, const BoundPass& pass);
  Worklist(const Worklist&) = delete;
  Worklist& operator=(const Worklist&) = delete;
  // Leaves no mark in the graph, even if ops are still queued.
  ~Worklist();

  uint8_t pass_number() const { return pass_number_; }
  void Reach(Op op) const { op.storage()->last_pass = pass_number_; }
  bool IsReached(Op op) const {
    return op.storage()->last_pass == pass_number_;
  }

  bool IsTried(Op op) const { return pass_.by_opcode()[op.opcode()].is_tried; }

  // Queues an op, and lazily `ripple` levels of its users.
  void Add(Op op, int ripple = 0) {
    if (IsReached(op)) Queue(op, ripple);
  }
  // For an op whose operands, or their types, have changed.
  void AddChanged(Op op) { Add(op, pass_.ripple()); }
  // For an op whose regions have changed: it, and those around it.
  void AddEnclosing(Op op) {
    for (; op && IsReached(op); op = op.parent()) AddChanged(op);
  }

  // Notes that a value, which had so many uses, gains or loses some.
  void Watch(Value value, int uses_before) {
    ValueStorage& storage = *value.storage();
    if (uses_before > watch_limit_ || storage.is_watched != 0) return;
    storage.is_watched = 1;
    watched_.push_back({value, uses_before});
  }
  // Ends a change: queues what the new use counts may enable, and frees the ops
  // that it erased as soon as that is safe.
  void Settle(Span<Op> erased);

  // Keeps an op at which a rule sees further than changes are followed.
  void KeepForLater(Op op) {
    if (HasFlag(op, OpStorage::kLookedAhead)) return;
    SetFlag(op, OpStorage::kLookedAhead);
    kept_.push_back(op);
  }
  // Queues those. The last of them is tried first, because what it does can
  // enable those above it.
  void AddKept();

  bool empty() const { return queue_.empty(); }
  // The op that was queued last, or null. Queues the next level of its ripple.
  Op Take();
  // Queues the ops that were put off, and says whether there were any.
  bool ResumeDeferred();

 private:
  struct Watched {
    Value value;
    int uses_before;
  };

  void Queue(Op op, int ripple);
  void Release(Op op, OpStorage::Flag list);
  void AddUsers(Value value, int ripple);
  bool SpreadRipple(Op op, int max_uses);
  void AddAround(Value value);
  bool CrossesThreshold(const Watched& watched) const;

  Graph& graph_;
  const BoundPass& pass_;
  const uint8_t pass_number_;
  const int watch_limit_;

  std::vector<Op> queue_;
  std::vector<Watched> watched_;

  // To try a wide op, or all users of a popular one, after each change to it
  // would take quadratic time.
  std::vector<Op> deferred_;
  std::vector<Op> kept_;
};

}  // namespace graft::driver

#endif  // GRAFT_ENGINE_DRIVER_WORKLIST_H_
