// TensorFlow Lite's ops, and with them TensorFlow's and the rule language.
#ifndef GRAFT_TFL_OPS_TD
#define GRAFT_TFL_OPS_TD

include "base/graft.td"
include "tf/ops.td"
include "tfl/ops/custom.td"
include "tfl/ops/dialect.td"
include "tfl/ops/elementwise.td"
include "tfl/ops/indexing.td"
include "tfl/ops/layers.td"
include "tfl/ops/layout.td"
include "tfl/ops/quantization.td"
include "tfl/ops/reductions.td"
include "tfl/ops/values.td"

#endif // GRAFT_TFL_OPS_TD
