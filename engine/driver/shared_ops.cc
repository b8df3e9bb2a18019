#include "graft/engine/driver/shared_ops.h"

#include "absl/hash/hash.h"
#include "graft/engine/driver/worklist.h"

namespace graft::driver {
namespace {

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
  return a.discardable() == b.discardable();
}

}  // namespace

SharedOps::Constant SharedOps::AsConstant(Op op) {
  return {op.block(), op.slots()[0], op.result().type(), op.discardable()};
}

size_t SharedOps::ByMeaning::operator()(const Constant& constant) const {
  return absl::HashOf(constant.block, constant.value.storage(),
                      constant.discardable.storage());
}

size_t SharedOps::ByMeaning::operator()(Op op) const {
  if (op.Has(kConstantLike)) return (*this)(AsConstant(op));
  uintptr_t sum = 0;
  const auto add = [&](const void* pointer, uintptr_t weight) {
    sum = sum * weight + reinterpret_cast<uintptr_t>(pointer);
  };
  constexpr uintptr_t kOdd = 0x9e3779b97f4a7c15;
  const uintptr_t operand_weight = Commutes(op) ? 1 : kOdd;
  for (Value operand : op.operands()) add(operand.storage(), operand_weight);
  for (int i = 0; i < op.info().num_slots; ++i) add(op.attr(i).storage(), kOdd);
  for (Value result : op.results()) add(result.type().storage(), kOdd);
  add(op.discardable().storage(), kOdd);
  add(op.block(), kOdd);
  return absl::HashOf(sum + op.opcode());
}

bool SharedOps::ByMeaning::operator()(Op op, const Constant& constant) const {
  return op.Has(kConstantLike) && AsConstant(op) == constant;
}

bool SharedOps::ByMeaning::operator()(Op a, Op b) const {
  if (a == b) return true;
  if (b.Has(kConstantLike)) return (*this)(a, AsConstant(b));
  return a.opcode() == b.opcode() && a.block() == b.block() &&
         SameOperands(a, b) && SameAttributesAndTypes(a, b);
}

SharedOps::~SharedOps() {
  for (Op op : ops_) ClearFlag(op, OpStorage::kShared);
}

Op SharedOps::Insert(Op op) {
  const Op kept = *ops_.insert(op).first;
  SetFlag(kept, OpStorage::kShared);
  return kept;
}

void SharedOps::Forget(Op op) {
  ClearFlag(op, OpStorage::kShared);
  ops_.erase(op);
}

Op SharedOps::FindConstant(const Block* block, Attr value, Type type) const {
  const auto found = ops_.find(Constant{block, value, type, {}});
  return found != ops_.end() ? *found : Op();
}

}  // namespace graft::driver
