#include "graft/engine/driver/editor.h"

#include <span>

#include "graft/runtime/ir/inference.h"

namespace graft::driver {
namespace {

// A loop over these need not read the op's count again after each change.
std::span<Use> UsesBy(Op op) {
  return {op.storage()->uses(), op.storage()->num_operands};
}

}  // namespace

inline void Editor::WillGainUses(Value value) {
  // An op that was just built is about to be tried, and so are its users.
  const Op source = value.defining_op();
  if (source && source.storage()->last_pass == 0 &&
      HasFlag(source, OpStorage::kBuilt)) {
    return;
  }
  worklist_.Watch(value, value.num_uses());
}

void Editor::Insert(Op position, Span<Op> built) {
  Block& block = *position.block();
  for (Op op : built) {
    block.InsertBefore(position, op);
    for (Use& use : UsesBy(op)) {
      WillGainUses(use.value);
      use.Link();
    }
  }
}

inline void Editor::WillChange(Op user, int marks) {
  Unshare(user);
  ClearFlag(user, OpStorage::kTypesChecked);
  SetFlag(user, marks);
  if (!worklist_.IsReached(user)) return;
  worklist_.AddChanged(user);
  worklist_.AddEnclosing(user.parent());
}

void Editor::ReplaceUses(Op op, Values replacements, int marks) {
  for (int i = 0; i < op.num_results(); ++i) {
    const Value replacement = replacements[i];
    if (replacement.type() != op.result(i).type() && IsPinned(op.result(i))) {
      Retype(replacement, op.result(i).type());
      worklist_.Add(replacement.defining_op());
    }
    WillGainUses(replacement);
    while (Use* use = op.result(i).storage()->first_use) {
      WillChange(use->user, marks);
      use->Unlink();
      use->value = replacement;
      use->Link();
    }
  }
}

inline void Editor::Doom(Op op) {
  SetFlag(op, OpStorage::kErased);
  doomed_.push_back(op);
}

[[gnu::noinline]] void Editor::DoomContents(Op op) {
  for (int i = 0; i < op.num_regions(); ++i) {
    for (const Block* block : op.region(i).blocks()) {
      for (Op inner : block->ops()) {
        if (!HasFlag(inner, OpStorage::kErased)) Doom(inner);
      }
    }
  }
}

inline void Editor::Detach(Op op) {
  for (Use& use : UsesBy(op)) {
    const Value operand = use.value;
    use.Unlink();
    const Op source = operand.defining_op();
    // The sweep will see for itself that an op ahead of it is dead.
    if (source && worklist_.IsReached(source) &&
        !HasFlag(source, OpStorage::kErased)) {
      if (operand.num_uses() == 0 && IsDead(source)) {
        Doom(source);
        continue;
      }
      // Its type may be free to change now.
      if (PinsOperands(op)) worklist_.Add(source);
    }
    worklist_.Watch(operand, operand.num_uses() + 1);
  }
}

// Lets the part of the input that held a constant leave memory.
void Editor::ReleaseWeights(Attr value) const {
  if (source_ == nullptr || value.storage()->id != 0) return;
  source_->Release(value.storage()->data);
  source_->Release(value.storage()->hex);
}

void Editor::Erase(Span<Op> unused) {
  ++changes_;
  for (const Op op : unused) Doom(op);
  // The list grows by what each op holds, and by what it leaves dead.
  for (size_t i = 0; i < doomed_.size(); ++i) {
    const Op op = doomed_[i];
    const Op parent = op.parent();
    Unshare(op);
    if (!HasFlag(parent, OpStorage::kErased)) {
      for (Observer* observer : observers_) observer->BeforeErase(op);
      worklist_.AddEnclosing(parent);
      op.block()->Remove(op);
    }
    if (op.num_regions() > 0) DoomContents(op);
    if (op.Has(kConstantLike)) ReleaseWeights(op.slots()[0]);
    Detach(op);
  }
  worklist_.Settle(doomed_);
  doomed_.clear();
}

void Editor::Revisit(Span<Op> built) {
  const auto revisit = [&](Op op) {
    if (worklist_.IsReached(op)) return;
    worklist_.Reach(op);
    if (worklist_.IsTried(op) || op.IsUnused() || op.Has(kConstantLike) ||
        !observers_.empty())
      worklist_.Add(op);
  };
  for (int i = built.size() - 1; i >= 0; --i) {
    revisit(built[i]);
    if (built[i].num_regions() > 0) Walk(built[i], revisit);
  }
}

[[gnu::noinline]] void Editor::Retype(Value result, Type type) {
  ++changes_;
  const Op op = result.defining_op();
  Unshare(op);
  // An attribute that repeats the result's type goes on doing so.
  for (int slot = 0; slot < op.info().num_slots; ++slot) {
    const Attr attr = op.slots()[slot];
    if (attr.Is(AttrKind::kType) && attr.type() == result.type()) {
      op.set_attr(slot, Attr::OfType(type));
    }
  }
  result.set_type(type);
  SetFlag(op, OpStorage::kChanged);
  for (const Use* use : result.uses()) WillChange(use->user, 0);
  worklist_.AddEnclosing(op.parent());
}

}  // namespace graft::driver
