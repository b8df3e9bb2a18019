#include "graft/engine/tools/tool.h"

namespace graft {

absl::Status Tool::LoadOps(Context& context) const {
  absl::Status status;
  for (const OpLibrary* library : libraries) {
    status.Update(context.Load(*library));
  }
  for (const RuleSet* set : rule_sets) status.Update(context.Load(*set));
  return status;
}

}  // namespace graft
