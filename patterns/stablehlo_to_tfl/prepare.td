// --tfl-prepare-stablehlo: lowers the ops that need no constant to be folded first.
#ifndef GRAFT_STABLEHLO_TO_TFL_PREPARE_TD
#define GRAFT_STABLEHLO_TO_TFL_PREPARE_TD

include "stablehlo_to_tfl/prepare/annotations.td"
include "stablehlo_to_tfl/prepare/bits.td"
include "stablehlo_to_tfl/prepare/broadcasts.td"
include "stablehlo_to_tfl/prepare/compound.td"
include "stablehlo_to_tfl/prepare/elementwise.td"
include "stablehlo_to_tfl/prepare/layout.td"
include "stablehlo_to_tfl/prepare/reductions.td"

def HLO_Prepare : RuleSet<"tfl-prepare-stablehlo",
                          "Lowers StableHLO's elementwise ops, layouts and reductions to tf ops."> {
  // A broadcast of a constant is to vanish into its user, and a transpose of weights into a product.
  let foldConstants = 0;
  let quiet = 1;
}

#endif // GRAFT_STABLEHLO_TO_TFL_PREPARE_TD
