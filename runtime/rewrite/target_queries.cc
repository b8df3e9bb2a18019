#include "graft/runtime/rewrite/target_queries.h"

#include "graft/runtime/rewrite/target_gate.h"

namespace graft {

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
