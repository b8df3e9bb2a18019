#include "graft/engine/driver/shared_ops.h"

#include <algorithm>
#include <cassert>

#include "graft/engine/driver/worklist.h"
#include "graft/runtime/ir/hashing.h"

namespace graft::driver {
namespace {

uint64_t AddressOf(const void* pointer) {
  return reinterpret_cast<uintptr_t>(pointer);
}

bool Commutes(Op op) { return op.Has(kCommutative) && op.num_operands() == 2; }

bool SameOperands(Op a, Op b) {
  if (a.num_operands() != b.num_operands()) return false;
  if (Commutes(a) && a.operand(0) == b.operand(1) &&
      a.operand(1) == b.operand(0)) {
    return true;
  }
  for (int i = 0; i < a.num_operands(); ++i) {
    if (a.operand(i) != b.operand(i)) return false;
  }
  return true;
}

bool SameAttributesAndTypes(Op a, Op b) {
  if (a.num_results() != b.num_results()) return false;
  for (int i = 0; i < a.num_results(); ++i) {
    if (a.result(i).type() != b.result(i).type()) return false;
  }
  for (int i = 0; i < a.info().num_slots; ++i) {
    if (a.attr(i) != b.attr(i)) return false;
  }
  return true;
}

}  // namespace

SharedOps::Constant SharedOps::AsConstant(Op op) {
  return {op.block(), op.slots()[0], op.result().type(), op.discardable()};
}

inline size_t SharedOps::ByMeaning::operator()(const Constant& constant) const {
  return absl::HashOf(MixIn(
      MixIn(AddressOf(constant.block), AddressOf(constant.value.storage())),
      AddressOf(constant.discardable.storage())));
}

size_t SharedOps::ByMeaning::operator()(Op op) const {
  if (op.Has(kConstantLike)) return (*this)(AsConstant(op));
  uint64_t hash = op.opcode();
  const auto mix = [&](const void* part) {
    hash = MixIn(hash, AddressOf(part));
  };
  if (Commutes(op)) {
    hash +=
        AddressOf(op.operand(0).storage()) + AddressOf(op.operand(1).storage());
  } else {
    for (Value operand : op.operands()) mix(operand.storage());
  }
  for (int i = 0; i < op.info().num_slots; ++i) mix(op.attr(i).storage());
  for (Value result : op.results()) mix(result.type().storage());
  for (const NamedAttr& attr : op.discardable().entries()) {
    if (op.num_operands() == 0 || !IsLabel(attr)) mix(attr.value.storage());
  }
  mix(op.block());
  return absl::HashOf(hash);
}

bool SharedOps::ByMeaning::IsLabel(const NamedAttr& attr) const {
  return std::ranges::count(labels, attr.name.string()) != 0;
}

bool SharedOps::ByMeaning::SameButForLabels(Attr a, Attr b) const {
  const auto includes = [&](Attr whole, Attr part) {
    return std::ranges::all_of(part.entries(), [&](const NamedAttr& attr) {
      return IsLabel(attr) || whole.Find(attr.name.string()) == attr.value;
    });
  };
  return a == b || (includes(a, b) && includes(b, a));
}

bool SharedOps::ByMeaning::operator()(Op op, const Constant& constant) const {
  return op.Has(kConstantLike) && AsConstant(op) == constant;
}

bool SharedOps::ByMeaning::operator()(Op a, Op b) const {
  if (a == b) return true;
  if (b.Has(kConstantLike)) return (*this)(a, AsConstant(b));
  return a.opcode() == b.opcode() && a.block() == b.block() &&
         SameOperands(a, b) && SameAttributesAndTypes(a, b) &&
         (a.num_operands() > 0
              ? SameButForLabels(a.discardable(), b.discardable())
              : a.discardable() == b.discardable());
}

SharedOps::SharedOps(const Graph& graph, bool for_subexpressions,
                     Span<std::string> labels)
    : max_id_(4 * graph.num_ops()),
      ops_(0, ByMeaning{labels}, ByMeaning{labels}) {
  // To grow the table is to read every op in it again.
  if (for_subexpressions) ops_.reserve(graph.num_ops() / 2);
}

bool SharedOps::MayRepeat(Op op) {
  if (!op.Has(kPure) || op.Has(kConstantLike) || op.Has(kTerminator) ||
      op.num_regions() > 0) {
    return false;
  }
  for (int i = 0; i < op.num_operands(); ++i) {
    if (op.operand(i).has_one_use()) return false;
  }
  return true;
}

SharedOps::~SharedOps() {
  for (Op op : by_value_) {
    if (op) ClearFlag(op, OpStorage::kShared);
  }
  for (Op op : ops_) ClearFlag(op, OpStorage::kShared);
}

Op SharedOps::Insert(Op op) {
  const Op kept = *ops_.insert(op).first;
  SetFlag(kept, OpStorage::kShared);
  return kept;
}

Op SharedOps::InsertConstant(Op op) {
  const Constant constant = AsConstant(op);
  const uint32_t id = constant.value.storage()->id;
  if (const Op first = FirstWithValue(constant.value)) {
    return AsConstant(first) == constant ? first : Insert(op);
  }
  // The first may have gone, and left others behind.
  if (id > max_id_ || (!ops_.empty() && ops_.contains(constant)))
    return Insert(op);
  if (id >= by_value_.size()) by_value_.resize(2 * size_t{id});
  SetFlag(op, OpStorage::kShared);
  return by_value_[id] = op;
}

[[gnu::noinline]] void SharedOps::Forget(Op op) {
  ClearFlag(op, OpStorage::kShared);
  if (op.Has(kConstantLike) && FirstWithValue(op.slots()[0]) == op) {
    by_value_[op.slots()[0].storage()->id] = Op();
    return;
  }
  [[maybe_unused]] const size_t erased = ops_.erase(op);
  assert(erased == 1 && "the op changed before it was forgotten");
}

Op SharedOps::FindConstant(const Block* block, Attr value, Type type) const {
  const Constant constant = {block, value, type, {}};
  const Op first = FirstWithValue(value);
  if (first && AsConstant(first) == constant) return first;
  const auto found = ops_.find(constant);
  return found != ops_.end() ? *found : Op();
}

}  // namespace graft::driver
