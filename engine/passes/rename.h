// --rename: gives inputs and outputs other names.

#ifndef GRAFT_ENGINE_PASSES_RENAME_H_
#define GRAFT_ENGINE_PASSES_RENAME_H_

#include <string>

#include "absl/status/statusor.h"
#include "graft/engine/driver/pass.h"

namespace graft {

// Each of `assignments` is "OLD=NEW", and all take effect at once. OLD is the
// name of an end's tensor or its name in a signature, and NEW becomes both.
absl::StatusOr<Pass> RenamingPass(Span<std::string> assignments);

}  // namespace graft

#endif  // GRAFT_ENGINE_PASSES_RENAME_H_
