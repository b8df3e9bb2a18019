// The rule set behind --tfl-optimize.
#ifndef GRAFT_TFL_OPTIMIZE_TD
#define GRAFT_TFL_OPTIMIZE_TD

include "tfl/arithmetic.td"
include "tfl/broadcast_sinking.td"
include "tfl/broadcasts.td"
include "tfl/casts.td"
include "tfl/fast_math.td"
include "tfl/fusions.td"
include "tfl/gathers.td"
include "tfl/logic.td"
include "tfl/negation.td"
include "tfl/no_ops.td"
include "tfl/parts.td"
include "tfl/quantization.td"
include "tfl/reductions.td"
include "tfl/relu.td"
include "tfl/reshape_sinking.td"
include "tfl/reshapes.td"
include "tfl/resizes.td"
include "tfl/select.td"
include "tfl/sizes.td"
include "tfl/slices.td"
include "tfl/transposes.td"

def TFL_Optimize : RuleSet<"tfl-optimize", "Fuses and simplifies tfl ops."> {
  let inferShapes = 1;
  let mergeCommonSubexpressions = 1;
  let protectQuantized = 1;
}

#endif // GRAFT_TFL_OPTIMIZE_TD
