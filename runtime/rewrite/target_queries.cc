#include "graft/runtime/rewrite/target_queries.h"

#include "graft/runtime/rewrite/target_gate.h"

namespace graft {

bool WillFold(Op op) {
  for (Value operand : op.operands()) {
    if (!WillBeConstant(operand)) return false;
  }
  return op.Has(kPure) && !op.Has(kNeverFold) && op.def()->kernel != nullptr;
}

bool WillBeConstant(Value value) {
  const Op op = value.defining_op();
  return op && (value.constant() || (op.block() == nullptr && WillFold(op)));
}

bool IsRefused(Builder& builder, Op op) {
  TargetGate* gate = builder.target_gate();
  return op && gate != nullptr && (!gate->is_in_run() || gate->IsRefused(op));
}

bool IsTaken(Builder& builder, Op op) {
  TargetGate* gate = builder.target_gate();
  return !op || gate == nullptr || !gate->is_in_run() || !gate->IsRefused(op);
}

std::string_view SettingOf(Builder& builder, std::string_view target) {
  const TargetGate* gate = builder.target_gate();
  return gate != nullptr ? gate->SettingOf(target) : "";
}

}  // namespace graft
