// TensorFlow's ops, and with them the rule language.
#ifndef GRAFT_TF_OPS_TD
#define GRAFT_TF_OPS_TD

include "base/graft.td"
include "tf/ops/dialect.td"
include "tf/ops/elementwise.td"
include "tf/ops/indexing.td"
include "tf/ops/layers.td"
include "tf/ops/layout.td"
include "tf/ops/lists.td"
include "tf/ops/quantization.td"
include "tf/ops/reductions.td"
include "tf/ops/values.td"

#endif // GRAFT_TF_OPS_TD
