// The whole rule language. Every dialect's ops.td includes it.
#ifndef GRAFT_BASE_GRAFT_TD
#define GRAFT_BASE_GRAFT_TD

include "base/attrs.td"
include "base/core_ops.td"
include "base/dialect_attrs.td"
include "base/enums.td"
include "base/functions/broadcast.td"
include "base/functions/builders.td"
include "base/functions/constants.td"
include "base/functions/lists.td"
include "base/functions/numbers.td"
include "base/functions/permutations.td"
include "base/functions/quantization.td"
include "base/functions/shapes.td"
include "base/functions/values.td"
include "base/op.td"
include "base/rule.td"
include "base/target.td"
include "base/types.td"
include "base/upstream_names.td"

#endif // GRAFT_BASE_GRAFT_TD
