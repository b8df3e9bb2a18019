// Keras ends a layer normalization as it does a batch normalization, in
// x * s + (b - mean * s) with s = r * g. With a mean for each row, all of those
// ops are of full size. (x - mean) * r * g + b has one fewer, and its constants
// come last, where they fold into a following layer.
#ifndef GRAFT_TFL_OPTIMIZE_LAYER_NORM_TD
#define GRAFT_TFL_OPTIMIZE_LAYER_NORM_TD

include "tfl/ops.td"

let fidelity = Rounding in {

def RegroupLayerNorm : Pat<
    (TFL_AddOp (either (TFL_MulOp:$scaled (either $x, $s), TFL_AF_None),
                       (TFL_SubOp:$shift $b, (TFL_MulOp:$product (either (TFL_MeanOp:$mean (with)), $s), TFL_AF_None),
                                         TFL_AF_None)), $activation),
    (TFL_AddOp (TFL_MulOp (TFL_SubOp $x, $mean, TFL_AF_None), $s, TFL_AF_None), $b, $activation),
    [(HasOneUse $scaled), (HasOneUse $shift), (HasOneUse $product),
     (Profitable (Because (Eq (KnownProduct (Shape $shift)), (KnownProduct (Shape $x))),
                          "the shift is smaller than x, so it costs little"))]> {
  let summary = "x * s + (b - m * s) -> (x - m) * s + b, where m = mean(...)";
}

def RegroupLayerNormScale : Pat<
    (TFL_MulOp (TFL_SubOp:$centered $x, (TFL_MeanOp (with)), $_),
               (TFL_MulOp:$s (TFL_RsqrtOp:$r $_), (Arith_ConstantOp:$g $_), TFL_AF_None), $activation),
    (TFL_MulOp (TFL_MulOp $centered, $r, TFL_AF_None), $g, $activation),
    [(HasOneUse $s),
     (Profitable (Because (Eq (KnownProduct (Shape $s)), (KnownProduct (Shape $x))),
                          "the scale is smaller than x, so it costs little"))]> {
  let summary = "(x - m) * (rsqrt(v) * g) -> (x - m) * rsqrt(v) * g, where m = mean(...)";
}

}

#endif // GRAFT_TFL_OPTIMIZE_LAYER_NORM_TD
