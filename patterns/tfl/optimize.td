// The rule set behind --tfl-optimize.
#ifndef GRAFT_TFL_OPTIMIZE_TD
#define GRAFT_TFL_OPTIMIZE_TD

include "generic/quantization.td"
include "generic/reshapes.td"
include "generic/transposes.td"
include "tfl/ops.td"
include "tfl/relu.td"
include "tfl/select.td"

defm TFL_ : TransposeRules<TFL_TransposeOp, TFL_ReshapeOp>;
defm TFL_ : ReshapeRules<TFL_ReshapeOp>;
defm TFL_ : QuantizationRules<TFL_TransposeOp, TFL_ReshapeOp>;

def TFL_Optimize : RuleSet<"tfl-optimize", "Fuses and simplifies tfl ops."> {
  let inferShapes = 1;
  let mergeCommonSubexpressions = 1;
  let protectQuantized = 1;
}

#endif // GRAFT_TFL_OPTIMIZE_TD
