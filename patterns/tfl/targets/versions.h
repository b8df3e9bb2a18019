// The versions of builtins, for the conditions of targets.

#ifndef GRAFT_PATTERNS_TFL_TARGETS_VERSIONS_H_
#define GRAFT_PATTERNS_TFL_TARGETS_VERSIONS_H_

#include <cstdint>
#include <string_view>

#include "graft/runtime/ir/op.h"

namespace graft::tfl {

bool NeedsVersionAbove(Op op, int64_t version);
bool NeedsReleaseAfter(Op op, std::string_view release);

}  // namespace graft::tfl

#endif  // GRAFT_PATTERNS_TFL_TARGETS_VERSIONS_H_
