// The accessors of op.h, kept apart so that op.h reads as an interface.
#ifndef GRAFT_RUNTIME_IR_OP_INLINE_H_
#define GRAFT_RUNTIME_IR_OP_INLINE_H_

#include "graft/runtime/ir/op.h"

namespace graft {

inline Use* NextUse(Use* use) { return use->next; }

inline void Use::Link() {
  ValueStorage& used = *value.storage();
  next = used.first_use;
  if (next != nullptr) next->link = &next;
  link = &used.first_use;
  used.first_use = this;
  ++used.num_uses;
}

inline void Use::Unlink() {
  *link = next;
  if (next != nullptr) next->link = link;
  link = nullptr;
  --value.storage()->num_uses;
}

inline Type Value::type() const { return storage_->type; }
inline void Value::set_type(Type type) const { storage_->type = type; }
inline bool Value::is_argument() const { return storage_->is_argument != 0; }
inline int Value::index() const { return storage_->index; }
inline Op Value::defining_op() const {
  if (is_argument()) return {};
  return Op(reinterpret_cast<OpStorage*>(storage_ + 1 + index()));
}
inline Attr Value::constant() const {
  Op op = defining_op();
  return op && op.Has(kConstantLike) ? op.slots()[0] : Attr();
}
inline int Value::num_uses() const {
  return static_cast<int>(storage_->num_uses);
}
inline LinkedRange<Use*, NextUse> Value::uses() const {
  return LinkedRange<Use*, NextUse>(storage_->first_use);
}

inline Values::Iterator Values::begin() const { return Iterator(*this); }

inline const OpInfo& Op::info() const { return *storage_->info; }
inline uint16_t Op::opcode() const { return storage_->opcode; }
inline Location Op::location() const { return storage_->location; }
inline void Op::set_location(Location location) const {
  storage_->location = location;
}
inline int Op::num_operands() const {
  return static_cast<int>(storage_->num_operands);
}
inline Use& Op::use(int i) const { return storage_->uses()[i]; }
inline Value Op::operand(int i) const { return use(i).value; }
inline Values Op::operands() const {
  return {storage_->uses(), num_operands(), sizeof(Use), true};
}
inline int Op::num_results() const { return storage_->num_results; }
inline Value Op::result(int i) const {
  return storage_ != nullptr ? Value(storage_->result(i)) : Value();
}
inline Values Op::results() const {
  if (storage_ == nullptr) return Values::Unknown();
  return {storage_->result(0), num_results(), -int{sizeof(ValueStorage)},
          false};
}
inline bool Op::IsUnused() const {
  for (int i = 0; i < num_results(); ++i) {
    if (storage_->result(i)->num_uses != 0) return false;
  }
  return true;
}
inline Attr Op::attr(int slot) const {
  Attr given = storage_->slots()[slot];
  return given ? given : info().defaults[slot];
}
inline Span<Attr> Op::slots() const {
  return {storage_->slots(), info().num_slots};
}
inline void Op::set_attr(int slot, Attr value) const {
  storage_->slots()[slot] = value;
}
inline Attr Op::discardable() const { return storage_->discardable; }
inline void Op::set_discardable(Attr dict) const {
  storage_->discardable = dict;
}
inline int Op::num_regions() const { return storage_->num_regions; }
inline Region& Op::region(int i) const { return storage_->regions()[i]; }
inline Block* Op::block() const { return storage_->block; }
inline Op Op::parent() const {
  return block() != nullptr ? block()->region()->parent() : Op();
}
inline Op Op::next() const { return Op(storage_->next); }
inline Op Op::previous() const { return Op(storage_->previous); }

inline void Block::InsertBefore(Op position, Op op) {
  OpStorage* inserted = op.storage();
  OpStorage*& before = position ? position.storage()->previous : back_;
  inserted->block = this;
  inserted->next = position.storage();
  inserted->previous = before;
  (before != nullptr ? before->next : front_) = inserted;
  before = inserted;
}

inline void Block::Remove(Op op) {
  OpStorage* removed = op.storage();
  OpStorage* before = removed->previous;
  OpStorage* after = removed->next;
  (before != nullptr ? before->next : front_) = after;
  (after != nullptr ? after->previous : back_) = before;
  removed->block = nullptr;
}

}  // namespace graft

#endif  // GRAFT_RUNTIME_IR_OP_INLINE_H_
