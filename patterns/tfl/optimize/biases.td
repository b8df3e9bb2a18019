// A constant that is added just after a layer, or just before it, goes into its
// bias.
#ifndef GRAFT_TFL_OPTIMIZE_BIASES_TD
#define GRAFT_TFL_OPTIMIZE_BIASES_TD

include "tfl/optimize/layer.td"

def BiasOf : Define<(ins ValueT:$bias, IntT:$channels, TypeT:$like),
    (If (IsNone $bias), (Splat (WithShape $like, (List $channels)), 0), (Flat (FloatsOf $bias)))> {
  let summary = "The elements of a bias that `HasKnownBias`, with zeros for an absent one.";
}
def ResponseTo : Define<(ins TensorT:$c, TensorT:$weights, IntT:$outputAxis),
    (ReduceKernel<"Add"> (MulKernel $weights, (Flat $c)),
                         (Without (Range 0, (Rank $weights)), (List $outputAxis)), false)> {
  let summary = "What weights give for each channel where their whole input is `c`.";
}

multiclass BiasRules<Op shift, Callable compute, string sign> {
  defvar stem = "Fold" # TFL_Stem<shift>.text;

  // A fused activation would stand between the bias and the constant.
  foreach layer = TFL_Layers in
    def NAME # stem # Into # layer.stem : Pat<
        (shift TFL_LayerOf<layer, (ins $x), (ins $w), (ins $b), (ins TFL_AF_None)>.pattern:$mid, $c, $activation),
        TFL_LayerOf<layer, (ins $x), (ins $w),
                    (ins (Const (compute (BiasOf $b, (Dim $mid, -1), $mid), (Flat (FloatsOf $c))))),
                    (ins $activation)>.pattern,
        [(HasOneUse $mid), (HasKnownFloats $c), (IsPerChannel $c, $mid), (HasKnownBias $b, (Dim $mid, -1)),
         (IsClamp $activation)]> {
      let summary = layer.op.opName # "(x, w, b)" # sign # "c -> " # layer.op.opName # "(x, w, b" # sign # "c)";
      let fidelity = Rounding;
    }

  foreach layer = TFL_CommonLayers in
    def NAME # stem # IntoFollowing # layer.stem : Pat<
        TFL_LayerOf<layer, (ins (shift:$mid $x, (Arith_ConstantOp:$c $_), TFL_AF_None)), (ins $w), (ins $b),
                    (ins $activation)>.pattern,
        TFL_LayerOf<layer, (ins $x), (ins $w),
                    (ins (Const (compute (BiasOf $b, (Dim $w, layer.outputAxis), $x),
                                         (ResponseTo $c, (FloatsOf $w), layer.outputAxis)))),
                    (ins $activation)>.pattern,
        [(Any (HasOneUse $mid), (FeedsOnlyLayers $mid)), (HasKnownFloats $w), (IsPerInputChannel $c, $x, $w),
         (HasKnownBias $b, (Dim $w, layer.outputAxis)), (IsFinite $c)] # layer.guards #
        !if(!eq(layer, TFL_FullyConnected), []<dag>,
            [(Because (Any (Eq $padding, "VALID"), (All (Eq (Dim $w, 1), 1), (Eq (Dim $w, 2), 1))),
                      "the padding would not get the constant")])> {
      let summary = layer.op.opName # "(x" # sign # "c, w, b) -> " # layer.op.opName # "(x, w, b" # sign # "w.c)";
      let fidelity = Rounding;
    }
}

defm "" : BiasRules<TFL_AddOp, AddKernel, " + ">;
defm "" : BiasRules<TFL_SubOp, SubKernel, " - ">;

// It comes first, so that a bias behind a dequantize stays as it is stored.
def UseAddendAsBias : Pat<
    (TFL_AddOp (either (TFL_FullyConnectedOp:$mid $x, $w, NoneType:$_, TFL_AF_None, $format, $keepDims, $asymmetric),
                       $b), $activation),
    (TFL_FullyConnectedOp $x, $w, $b, $activation, $format, $keepDims, $asymmetric),
    [(HasOneUse $mid), (Eq (Shape $b), (List (Dim $mid, -1))), (IsClamp $activation)], [], (addBenefit 1)> {
  let summary = "fully_connected(x, w) + b -> fully_connected(x, w, b)";
  let fidelity = Rounding;
}

#endif // GRAFT_TFL_OPTIMIZE_BIASES_TD
