// --tfl-legalize-stablehlo: lowers the StableHLO ops whose best form depends on constants.
#ifndef GRAFT_STABLEHLO_TO_TFL_LEGALIZE_TD
#define GRAFT_STABLEHLO_TO_TFL_LEGALIZE_TD

include "stablehlo_to_tfl/legalize/activations.td"
include "stablehlo_to_tfl/legalize/convolutions.td"
include "stablehlo_to_tfl/legalize/expanded_erfc.td"
include "stablehlo_to_tfl/legalize/gathers.td"
include "stablehlo_to_tfl/legalize/means.td"
include "stablehlo_to_tfl/legalize/orders.td"
include "stablehlo_to_tfl/legalize/padding.td"
include "stablehlo_to_tfl/legalize/products.td"
include "stablehlo_to_tfl/legalize/repeats.td"
include "stablehlo_to_tfl/legalize/resizes.td"
include "stablehlo_to_tfl/legalize/scatters.td"
include "stablehlo_to_tfl/legalize/windows.td"

def HLO_Legalize : RuleSet<"tfl-legalize-stablehlo", "Replaces StableHLO and CHLO ops by TensorFlow Lite's builtins."> {
  let usersFirst = 1;
  let quiet = 1;
  let removes = ["stablehlo.*", "chlo.*"];
}

#endif // GRAFT_STABLEHLO_TO_TFL_LEGALIZE_TD
