// Lowers a reduce whose region is one op.
#ifndef GRAFT_STABLEHLO_TO_TFL_PREPARE_REDUCTIONS_TD
#define GRAFT_STABLEHLO_TO_TFL_PREPARE_REDUCTIONS_TD

include "stablehlo_to_tfl/builders.td"

def LowerReduce : Pat<
    (HLO_ReduceOp:$out (variadic $x), (variadic $start), $axes, (region (HLO_Combiners:$f $_, $_))),
    (TF_Converted (If (HLO_IsNeutral $start, $f), $reduced, (like $f, $reduced, (HLO_Widened $start))), $out),
    [(HLO_CanComeLast $start, $f),
     (Let:$reduced (HLO_Combiners $f, (HLO_Widened (TF_Converted $x, $start)), (ConstI32 $axes), false))]> {
  let summary = "reduce(x, start, f) -> f(Sum(x), start), and likewise Prod, Max, Min, All and Any";
  let fidelity = Rounding;
}

#endif // GRAFT_STABLEHLO_TO_TFL_PREPARE_REDUCTIONS_TD
