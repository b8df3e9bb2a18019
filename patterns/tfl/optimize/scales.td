// A constant that multiplies or divides just after a layer, or just before it,
// goes into its weights.
#ifndef GRAFT_TFL_OPTIMIZE_SCALES_TD
#define GRAFT_TFL_OPTIMIZE_SCALES_TD

include "tfl/optimize/biases.td"

// Constant weights that no other op reads. `$stored` has the type in which they are kept.
def OwnWeights : Fragment<(ins $stored), (oneOf
    (where (Arith_ConstantOp:$stored $_), (CanCopy $stored)),
    (where (TFL_DequantizeOp:$real (TFL_QuantizeOp:$stored (Arith_ConstantOp:$floats $_), $_)),
           (CanCopy $real), (CanCopy $stored), (CanCopy $floats)),
    (where (TFL_DequantizeOp:$real (TFL_QConstOp:$stored $_, $_)), (HasOneUse $real), (CanCopy $stored)))>;

// Quantized weights are rounded first, and their scales change with them, so each keeps its integer.
def StoredLike : Define<(ins ValueT:$stored, TensorT:$weights, TensorT:$factors),
    (If (IsQuantized $stored),
        (TFL_DequantizeOp (TFL_QuantizeOp (Const $weights), (ScaledQuantization $stored, $factors))),
        (Const $weights))> {
  let summary = "Builds weights that are those of `stored` times `factors`.";
}
// Above the largest f16, products overflow on a GPU, or where they should have cancelled.
// Below 2^-102, the smaller weights lose their digits.
def StayInRange : Define<(ins FloatT:$largest, ValueT:$w, ValueT:$c),
    (Because (All (Gt (NumElements $w), 0), (Le $largest, 65504),
                  (Any (Ge $largest, F<"0x1p-102">), (IsAll $c, 0), (IsAll $w, 0))),
             "the scaled weights would overflow or underflow")> {
  let summary = "Whether the weights `w` are still of use once scaled by `c`, given the largest of them then.";
}

let fidelity = Rounding, keepsQuantization = 1 in {

// A fused activation would stand between the weights and the constant.
def FoldScaleIntoLayer : Pat<
    (Scalings:$scale (Layer:$layer $first, (OwnWeights:$w $stored), $b, TFL_AF_None), (Arith_ConstantOp:$c $_),
                     $activation),
    (like $layer, $first, (StoredLike $stored, $scaled, (ComputedAs $scale, (ScalarTensor $c, 1), $factors)),
          (with "bias", (If (IsNone $b), $b, (Const (ComputedAs $scale, (Flat (FloatsOf $b)), (Flat $c)))),
                "fused_activation_function", $activation)),
    [(HasOneUse $layer), (IsFloat $layer), (Let:$axis (OutputAxis $layer)), (IsPerChannel $c, $layer, (Dim $w, $axis)),
     (HasModestBias $b, (Dim $w, $axis)), (Let:$factors (ReshapeKernel $c, (WithAt (Repeat 1, (Rank $w)), $axis, -1))),
     (Let:$scaled (ComputedAs $scale, (FloatsOf $w), $factors)),
     (Let:$largest (LargestMagnitude $scaled)), (StayInRange $largest, $w, $c)]> {
  let summary = "layer(x, w, b) * c -> layer(x, w * c, b * c)";
}

def FoldScaleIntoFollowingLayer : Pat<
    (PlainLayer:$layer (Scalings:$scale $x, (Arith_ConstantOp:$c $_), TFL_AF_None), (OwnWeights:$w $stored), $_, $_),
    (like $layer, $x, (StoredLike $stored, $scaled, (ComputedAs $scale, (ScalarTensor $c, 1), (Flat $c)))),
    [(UsesAreAlike $scale), (IsFloat $scale), (IsPerChannel $c, $x, (Dim $w, -1)),
     (Let:$scaled (ComputedAs $scale, (FloatsOf $w), (Flat $c))),
     (Let:$largest (LargestMagnitude $scaled)), (StayInRange $largest, $w, $c)]> {
  let summary = "layer(x * c, w) -> layer(x, w * c)";
}

}

// A DenseNet normalizes before its ReLU, which a positive factor passes. Without a
// ReLU this serves a layer that pads, where the shift cannot go into the bias.
def FoldScaleAcrossShift : Pat<
    (PlainLayer:$layer (TFL_AddOp:$sum (TFL_MulOp:$scaled $x, (Arith_ConstantOp:$s $_), TFL_AF_None),
                                       (Arith_ConstantOp:$c $_), $activation),
                       (Arith_ConstantOp:$w $_), $_, $_),
    (like $layer, (TFL_AddOp $x, (Const $shift), $activation), (Const $weights)),
    [(UsesAreAlike $sum), (HasOneUse $scaled), (F32Tensor $x), (CanCopy $w),
     (Any (Eq $activation, "NONE"), (All (Eq $activation, "RELU"), (Gt (MinElement $s), 0))),
     (IsPerChannel $s, $x, (Dim $w, -1)), (IsPerChannel $c, $x, (Dim $w, -1)),
     (Let:$old (FloatsOf $w)), (CannotCancel $old, $c, (OutputAxis $layer)),
     (Profitable (Because (Le (LargestMagnitude (DivKernel (ScalarTensor $s, (LargestMagnitude $s)), $s)), 16),
                          "one channel would drown the others once the weights are narrowed")),
     (Let:$shift (DivKernel $c, $s)), (IsFinite $shift),
     (Let:$weights (MulKernel $old, (Flat $s))), (StayInRange (LargestMagnitude $weights), $w, $s)], [], (addBenefit -4)> {
  let summary = "layer(relu(x * s + c), w) -> layer(relu(x + c / s), w * s), if s > 0 or there is no relu";
  let fidelity = Rounding;
}

// Attention scales its scores, which are larger than the queries that they come
// from. Next to the layer that gives those, the rules above take the factor.
def LiftScaleOfAttention : Pat<
    (TFL_MulOp (TFL_BatchMatMulOp:$scores (TFL_TransposeOp:$heads (TFL_ReshapeOp:$split
                   (TFL_FullyConnectedOp:$queries $_, (Arith_ConstantOp:$w $_), $b, TFL_AF_None, TFL_FCWO_Default,
                                                  (with)),
                   $_), $_), (with)),
               (Arith_ConstantOp:$c $_), TFL_AF_None),
    (like $scores, (like $heads, (like $split, (TFL_MulOp $queries, $c, TFL_AF_None), (returnType $split)))),
    [(HasOneUse $scores), (HasOneUse $heads), (HasOneUse $split), (HasOneUse $queries), (Eq (Rank $c), 0),
     (F32Tensor $c), (IsModest $c), (IsModest (DivKernel (ScalarTensor $c, 1), $c)),
     (Profitable (All (CanCopy $w), (HasKnownFloats $w), (HasModestBias $b, (Dim $w, 0))))]> {
  let summary = "batch_matmul(transpose(reshape(q)), k) * c -> batch_matmul(transpose(reshape(q * c)), k), "
                "where q = fully_connected(...)";
  let fidelity = Rounding;
}

#endif // GRAFT_TFL_OPTIMIZE_SCALES_TD
