#include "graft/runtime/functions/axes.h"

#include <algorithm>

#include "graft/runtime/functions/lists.h"
#include "graft/runtime/functions/permutation.h"
#include "graft/runtime/functions/quantization.h"

namespace graft {
namespace {

bool HasAxisUse(Op op, AxisUse use) {
  const auto is_so = [&](const auto& part) { return part.axis_use == use; };
  return std::ranges::any_of(op.def()->operands, is_so) ||
         std::ranges::any_of(op.def()->attrs, is_so);
}

bool HasConstantEntries(Op op) {
  for (int i = 0; i < op.def()->operands.size(); ++i) {
    if (op.def()->operands[i].axis_use != AxisUse::kEntryPerAxis) continue;
    if (!op.operand_group(i)[0].constant()) return false;
  }
  return true;
}

// Scales for each index would give an axis a role that no op declares.
bool HasScalesPerAxis(Values values) {
  bool any = false;
  for (Value value : values) any |= IsKnown(QuantizedAxis(value.type()));
  return any;
}

}  // namespace

Values DataOf(Op op) {
  if (op.def() == nullptr || op.def()->axis_roles == nullptr) {
    return Values::Unknown();
  }
  int start = 0;
  int size = 0;
  for (int i = 0; i < op.def()->operands.size(); ++i) {
    if (op.def()->operands[i].axis_use == AxisUse::kData) {
      size += op.operand_group(i).size();
    } else if (size == 0) {
      start += op.operand_group(i).size();
    }
  }
  return op.operands().subspan(start, size);
}

Ints AxisRoles(Builder& builder, Op op) {
  const Values data = DataOf(op);
  if (!data || HasScalesPerAxis(data) || HasScalesPerAxis(op.results())) {
    return Ints::Unknown();
  }
  return op.def()->axis_roles(builder, op, 0);
}

bool CanMoveAxes(Op op, const Ints& roles, const Ints& places) {
  if (!roles || !places.IsStatic() || places.size() != roles.size()) {
    return false;
  }
  if (HasAxisUse(op, AxisUse::kEntryPerAxis)) {
    return Holds(IsPermutation(places)) && HasConstantEntries(op);
  }
  if (HasAxisUse(op, AxisUse::kNamesAxes)) return true;
  // The op knows its axes by their distance from the last.
  const int64_t last = places.empty() ? 0 : std::ranges::max(places);
  for (int axis = 0; axis < roles.size(); ++axis) {
    const bool stays = last - places[axis] == roles.size() - 1 - axis;
    if (roles[axis] != kBatchAxis && !stays) return false;
  }
  return true;
}

Ints ResultPermutation(Builder& builder, Op op, const Ints& perm) {
  const Ints roles = AxisRoles(builder, op);
  Ints places = Axes(perm, perm.size());
  if (!CanMoveAxes(op, roles, places)) return Ints::Unknown();
  const int rank = op.result().type().rank();
  if (rank == places.size()) return places;
  Ints dropped;
  for (int axis = 0; axis < roles.size(); ++axis) {
    if (roles[axis] != kBatchAxis) dropped.push_back(axis);
  }
  const bool fits = rank == places.size() - dropped.size();
  return fits ? PermutationWithout(places, dropped) : Ints::Unknown();
}

Ints AllBatchAxes(Op op) {
  int rank = 0;
  for (Value operand : DataOf(op)) {
    if (!operand.type().has_rank()) return Ints::Unknown();
    rank = std::max(rank, operand.type().rank());
  }
  return Ints::Filled(rank, kBatchAxis);
}

Ints WithAxisRole(const Ints& roles, const Ints& axes, int64_t role) {
  Ints changed = roles;
  for (int64_t axis : axes) changed = WithAt(changed, axis, role);
  return changed;
}

}  // namespace graft
