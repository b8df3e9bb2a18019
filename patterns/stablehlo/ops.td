// StableHLO and CHLO, as JAX prints them, and with them the rule language.
#ifndef GRAFT_STABLEHLO_OPS_TD
#define GRAFT_STABLEHLO_OPS_TD

include "base/graft.td"
include "stablehlo/ops/control.td"
include "stablehlo/ops/elementwise.td"
include "stablehlo/ops/indexing.td"
include "stablehlo/ops/layout.td"
include "stablehlo/ops/products.td"
include "stablehlo/ops/reductions.td"

#endif // GRAFT_STABLEHLO_OPS_TD
