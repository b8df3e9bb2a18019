// Finds the mean in a sum that is divided by its count.
#ifndef GRAFT_STABLEHLO_TO_TFL_LEGALIZE_MEANS_TD
#define GRAFT_STABLEHLO_TO_TFL_LEGALIZE_MEANS_TD

include "stablehlo_to_tfl/builders.td"

def FuseMean : Pat<
    (TF_RealDivOp (TF_SumOp:$sum $x, (Arith_ConstantOp:$axes $_), $keep_dims), (Arith_ConstantOp:$count $_)),
    (TF_MeanOp $x, $axes, $keep_dims),
    [(IsFloat $x), (Eq (FloatOf $count), (ToFloat (Product:$n (Gather (Shape $x), (Sorted (Axes $axes, (Rank $x))))))),
     (Gt $n, 0), (Fits $count, $sum)]> {
  let summary = "Sum(x) / the number of terms -> Mean(x)";
  let fidelity = Rounding;
}

#endif // GRAFT_STABLEHLO_TO_TFL_LEGALIZE_MEANS_TD
