// Makes the driver's changes to a graph. Each one erases what it leaves dead,
// and queues what it may have enabled.

#ifndef GRAFT_ENGINE_DRIVER_EDITOR_H_
#define GRAFT_ENGINE_DRIVER_EDITOR_H_

#include <vector>

#include "graft/engine/driver/folding.h"
#include "graft/engine/driver/shared_ops.h"
#include "graft/engine/driver/worklist.h"

namespace graft::driver {

class Editor {
 public:
  Editor(const Graph& graph, Worklist& worklist, SharedOps& shared,
         Span<Observer*> observers)
      : source_(graph.source().get()),
        worklist_(worklist),
        shared_(shared),
        observers_(observers) {}

  static bool IsDead(Op op) {
    return op.IsUnused() && op.Has(kPure) && !op.Has(kTerminator) &&
           (op.num_regions() == 0 || HasNoEffects(op));
  }

  // The steps of a rewrite, in order. Erase ends it.
  void Insert(Op position, Span<Op> built);
  // `marks` are flags for the users. What replaces a pinned result takes its
  // type.
  void ReplaceUses(Op op, Values replacements, int marks);
  void Erase(Span<Op> unused);
  void Erase(Op unused) { Erase({&unused, 1}); }
  // After those: the new ops are the next to be tried.
  void Revisit(Span<Op> built);

  // Changes how much of a result's shape is known.
  void Retype(Value result, Type type);

  // Rises with each change.
  int64_t changes() const { return changes_; }

 private:
  void WillChange(Op user, int marks);
  void Unshare(Op op) {
    if (HasFlag(op, OpStorage::kShared)) shared_.Forget(op);
  }
  void WillGainUses(Value value);
  void Doom(Op op);
  void DoomContents(Op op);
  void Detach(Op op);
  void ReleaseWeights(Attr value) const;

  const Source* source_;  // It may be null.
  Worklist& worklist_;
  SharedOps& shared_;
  Span<Observer*> observers_;
  std::vector<Op> doomed_;
  int64_t changes_ = 0;
};

}  // namespace graft::driver

#endif  // GRAFT_ENGINE_DRIVER_EDITOR_H_
