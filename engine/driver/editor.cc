#include "graft/engine/driver/editor.h"

#include "graft/runtime/ir/inference.h"

namespace graft::driver {

void Editor::Insert(Op position, Span<Op> built) {
  for (Op op : built) {
    position.block()->InsertBefore(position, op);
    for (int i = 0; i < op.num_operands(); ++i) {
      worklist_.Watch(op.operand(i));
      op.use(i).Link();
    }
  }
}

void Editor::WillChange(Op user, int marks) {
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
    worklist_.Watch(replacement);
    while (Use* use = op.result(i).storage()->first_use) {
      WillChange(use->user, marks);
      use->Unlink();
      use->value = replacement;
      use->Link();
    }
  }
}

void Editor::Erase(Op unused) {
  ++changes_;
  SetFlag(unused, OpStorage::kErased);
  doomed_.push_back(unused);
  while (!doomed_.empty()) {
    const Op op = doomed_.back();
    doomed_.pop_back();
    for (Observer* observer : observers_) observer->BeforeErase(op);
    if (op.num_regions() > 0) {
      Walk(op, [](Op inner) { SetFlag(inner, OpStorage::kErased); });
      Walk(op, [&](Op inner) { Detach(inner); });
    }
    Detach(op);
    worklist_.AddEnclosing(op.parent());
    op.block()->Remove(op);
  }
  worklist_.Settle();
}

void Editor::Detach(Op op) {
  Unshare(op);
  for (int i = 0; i < op.num_operands(); ++i) {
    const Value operand = op.operand(i);
    worklist_.Watch(operand);
    op.use(i).Unlink();
    if (operand.num_uses() > 0 && !PinsOperands(op)) continue;
    const Op source = operand.defining_op();
    // The sweep will see for itself that an op ahead of it is dead.
    if (!source || HasFlag(source, OpStorage::kErased) ||
        !worklist_.IsReached(source)) {
      continue;
    }
    if (IsDead(source)) {
      SetFlag(source, OpStorage::kErased);
      doomed_.push_back(source);
    } else {
      worklist_.Add(source);  // Its type may be free to change now.
    }
  }
  worklist_.Retire(op);
}

void Editor::Revisit(Span<Op> built) {
  const auto revisit = [&](Op op) {
    if (worklist_.IsReached(op)) return;
    worklist_.Reach(op);
    worklist_.Add(op);
  };
  for (int i = built.size() - 1; i >= 0; --i) {
    revisit(built[i]);
    if (built[i].num_regions() > 0) Walk(built[i], revisit);
  }
}

void Editor::Refine(Value result, Type type) {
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
