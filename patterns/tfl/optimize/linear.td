// A layer that treats each pixel alike commutes with a pool, a mean or a resize,
// whose weights add up to 1. It goes to the cheaper side. Two layers in a row merge.
#ifndef GRAFT_TFL_OPTIMIZE_LINEAR_TD
#define GRAFT_TFL_OPTIMIZE_LINEAR_TD

include "tfl/optimize/biases.td"
include "tfl/optimize/scales.td"
include "tfl/optimize/strides.td"

// It maps the last axis of `$x`, and keeps the others.
def Pointwise : Fragment<(ins $x, $w, $b, $activation), (oneOf
    (where (TFL_FullyConnectedOp $x, $w, $b, $activation, TFL_FCWO_Default, $keepDims, $_),
           (Any $keepDims, (Eq (Rank $x), 2)), (Eq (Dim $x, -1), (Dim $w, 1))),
    (where (TFL_Conv2DOp $x, $w, $b, $_, $_, $activation, $_, 1, 1), (IsOneByOne $w)))>;
def Blending : Fragment<(ins $x), (oneOf
    (TFL_AveragePool2DOp $x, (with "fused_activation_function", TFL_AF_None)),
    (OpGroup<[TFL_ResizeBilinearOp, TFL_ResizeNearestNeighborOp]> $x))>;

def Activated : Define<(ins ValueT:$x, StrT:$activation),
    (If (Eq $activation, "NONE"), $x, (If (Eq $activation, "RELU"), (TFL_ReluOp $x),
    (If (Eq $activation, "RELU6"), (TFL_Relu6Op $x), (If (Eq $activation, "RELU_N1_TO_1"), (TFL_Relu1Op $x), (NoValue)))))> {
  let summary = "Builds a fused activation as an op of its own. Unknown if it is no clamp.";
}
// The builtin convolution needs a bias.
def ZeroBias : Define<(ins ValueT:$layer), (Const (Splat (WithShape $layer, (List (Dim $layer, -1))), 0))>;

// Only the weights may be quantized, unless pixels are just repeated.
let fidelity = Rounding, keepsQuantization = 1 in {

def SinkLayerBelowBlend : Pat<
    (Blending:$out (Pointwise:$layer $x, $_, $_, TFL_AF_None)),
    (replaceWithValue $new),
    [(HasOneUse $layer), (IsFloat $x), (IsFloat $out), (Profitable (IsKnown (Dim $x, -1))),
     (Let:$new (like $layer, (like $out, $x))), (Pays $new, $out)]> {
  let summary = "f(layer(x)) -> layer(f(x)), where f is an average pool or a resize";
}

def LiftLayerAboveBlend : Pat<
    (Pointwise:$out (Blending:$blend $x), $_, $_, $activation),
    (replaceWithValue $new),
    [(HasOneUse $blend), (Let:$repeats (IsOp $blend, TFL_ResizeNearestNeighborOp)),
     (Any $repeats, (All (IsFloat $x), (IsFloat $out))), (SameElementType $x, $blend),
     (Let:$kept (If $repeats, (StrOf $activation), "NONE")), (Let:$later (If $repeats, "NONE", (StrOf $activation))),
     (Let:$new (Activated (like $blend, (like $out, $x, (with "fused_activation_function", $kept)), (returnType $out)), $later)),
     (Pays $new, $out)]> {
  let summary = "layer(f(x)) -> f(layer(x)), where f is an average pool or a resize";
}

// The mean of nothing is not a number, where the layer would give its bias.
def SinkLayerBelowMean : Pat<
    (TFL_MeanOp:$out (Pointwise:$layer $x, $_, $_, TFL_AF_None), (Arith_ConstantOp $axes), $_),
    (replaceWithValue $new),
    [(HasOneUse $layer), (IsFloat $x), (IsFloat $out),
     (Because (Not (Contains (Axes $axes, (Rank $x)), (Sub (Rank $x), 1))), "it takes the mean of the channels"),
     (Gt (Product (Gather (Shape $x), $axes)), 0),
     (Let:$new (InShapeOf (like $layer, (like $out, $x, (with "keep_dims", true))), $out)), (Pays $new, $out)]> {
  let summary = "mean(layer(x)) -> layer(mean(x))";
}

// Where a decoder joins coarse images to fine ones.
def SplitLayerAtResize : Pat<
    (Pointwise:$out (oneOf:$joined
            (where (TFL_ConcatenationOp (variadic (Blending:$blend $x), $y), $axis, TFL_AF_None),
                   (Let:$starts (List 0, (Dim $x, 3)))),
            (where (TFL_ConcatenationOp (variadic $y, (Blending:$blend $x)), $axis, TFL_AF_None),
                   (Let:$starts (List (Dim $y, 3), 0)))),
        $w, $_, $activation),
    (replaceWithValue $new),
    [(HasOneUse $joined), (HasOneUse $blend), (IsFloat $x), (IsFloat $y), (IsFloat $out), (Eq (Axis $axis, 4), 3),
     (Eq (Dim $w, -1), (Dim $joined, 3)), (IsOwnConstant $w), (Let:$last (Sub (Rank $w), 1)),
     (Let:$coarse (like $out, $x, (CutAxis $w, $last, (At $starts, 0), (Dim $x, 3)), (ZeroBias $out),
                        (with "fused_activation_function", TFL_AF_None))),
     (Let:$fine (like $out, $y, (CutAxis $w, $last, (At $starts, 1), (Dim $y, 3)),
                      (with "fused_activation_function", TFL_AF_None))),
     (Let:$new (TFL_AddOp (like $blend, $coarse), $fine, $activation)), (Pays $new, $out)]> {
  let summary = "layer(concatenation(f(x), y), [v, w]) -> f(layer(x, v)) + layer(y, w), where f is a resize or an average pool";
}

}

// With no more weights there are no more multiply-adds. The terms of v.a could cancel against those of v.w.x.
def MergeLayers : Pat<
    (Pointwise:$out (oneOf:$inner (TFL_FullyConnectedOp $x, $w, $a, TFL_AF_None, TFL_FCWO_Default, (with)),
                                  (where (TFL_Conv2DOp $x, $w, $a, (with "fused_activation_function", TFL_AF_None)),
                                         (Because (Eq (Dim $x, 3), (Dim $w, 3)), "its channels are in groups"))),
                    $v, $b, $activation),
    (like $inner, $x, (Const (ReshapeKernel $merged, $shape)),
          (Const (AddKernel (BiasOf $b, (Dim $v, 0), $out), (ResponseTo $outer, $bias, 0))),
          (with "fused_activation_function", $activation)),
    [(HasOneUse $inner), (F32Tensor $out), (Eq (Dim $v, -1), (Dim $w, 0)), (Let:$shape (WithAt (Shape $w), 0, (Dim $v, 0))),
     (Profitable (Because (Le (Mul (Product $shape), 4), (Add (OwnBytes $v), (OwnBytes $w))),
                          "the product of the weights would take more room, or they are shared")),
     (HasKnownFloats $v), (HasKnownFloats $w), (HasModestBias $a, (Dim $w, 0)), (HasModestBias $b, (Dim $v, 0)),
     (Let:$outer (ReshapeKernel (FloatsOf $v), (List (Dim $v, 0), -1))), (Let:$bias (BiasOf $a, (Dim $w, 0), $out)),
     (CannotCancel $outer, $bias, 0),
     (Let:$merged (MatMulKernel $outer, (ReshapeKernel (FloatsOf $w), (List (Dim $w, 0), -1)), false, false)),
     (StayInRange (LargestMagnitude $merged), $w, $v)]> {
  let summary = "layer(layer(x, w, a), v, b) -> layer(x, v.w, v.a + b)";
  let fidelity = Rounding;
}

#endif // GRAFT_TFL_OPTIMIZE_LINEAR_TD
