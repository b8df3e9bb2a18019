// Layers, which apply weights, a bias and an activation, as rules see them.
#ifndef GRAFT_TFL_OPTIMIZE_LAYER_TD
#define GRAFT_TFL_OPTIMIZE_LAYER_TD

include "tfl/optimize/op_groups.td"

// `op` with `(ins ...)` in the places that `names` name, and each other argument
// under its own name. A result so written keeps those of a source so written.
class TFL_With<Op op, list<string> names, list<dag> parts> {
  defvar arguments = !foreach(i, !range(!size(op.arguments)), !getdagname(op.arguments, i));
  dag pattern = !setdagop(
      !foldl((ins), arguments, before, argument, !con(before,
          !foldl(!dag(ins, ?, [argument]), !range(names), part, i, !if(!eq(names[i], argument), parts[i], part)))),
      op);
}

class TFL_Layer<Op op_, int outputAxis_, string weights_ = "filter"> {
  Op op = op_;
  string stem = TFL_Stem<op_>.text;
  string weights = weights_;     // The name of that argument.
  int outputAxis = outputAxis_;  // The axis of the weights for the result's channels.
  list<dag> guards = [];         // What must hold for the weights `$w` to be so laid out.
}
def TFL_FullyConnected : TFL_Layer<TFL_FullyConnectedOp, 0> {
  let guards = [(Eq $weights_format, "DEFAULT")];
}
def TFL_Conv2D : TFL_Layer<TFL_Conv2DOp, 0>;
def TFL_DepthwiseConv2D : TFL_Layer<TFL_DepthwiseConv2DOp, 3> {
  let guards = [(Eq (Dim $w, 0), 1)];
}
def TFL_TransposeConv : TFL_Layer<TFL_TransposeConvOp, 0, "weights">;
def TFL_Conv3D : TFL_Layer<TFL_Conv3DOp, 4>;

// The last axis of their weights is for the input's channels.
defvar TFL_CommonLayers = [TFL_FullyConnected, TFL_Conv2D, TFL_DepthwiseConv2D];
defvar TFL_Layers = TFL_CommonLayers # [TFL_TransposeConv, TFL_Conv3D];

class TFL_LayerOf<TFL_Layer layer, dag input, dag weights, dag bias, dag activation>
    : TFL_With<layer.op, ["input", layer.weights, "bias", "fused_activation_function"],
               [input, weights, bias, activation]>;

let header = "graft/patterns/tfl/optimize/layer.h" in {

let reach = 2 in {
  def HasKnownFloats : Fn<BoolT, (ins ValueT:$value), "graft::tfl::HasKnownFloats($value)"> {
    let summary = "Whether the value is a float constant, or a constant behind a dequantize.";
    let failure = (Say "it is not a constant");
  }
  def FloatsOf : Fn<TensorT, (ins ValueT:$value), "graft::tfl::FloatsOf($_builder, $value)"> {
    let summary = "The elements of a value that `HasKnownFloats`.";
  }
}
def FeedsOnlyLayers : Fn<BoolT, (ins ValueT:$value), "graft::tfl::FeedsOnlyLayers($value)"> {
  let summary = "Whether the value is the input of fully-connected ops alone, so that it goes once they all bypass it.";
  let advisory = 1;
  let seesUsers = 1;
}
def ScaledQuantization : Fn<TypeT, (ins TypeT:$type, TensorT:$factors),
                            "graft::tfl::ScaledQuantization($type, $factors)"> {
  let summary = "The quantized type whose numbers are those of `type` times `factors`. Unknown if there is none.";
}

}

def IsPerChannel : Define<(ins ValueT:$c, ValueT:$x),
    (All (Any (Eq (NumElements $c), 1), (Eq (NumElements $c), (Dim $c, -1))), (Fits $c, $x))> {
  let summary = "Whether `c` varies along the last axis alone, and leaves the shape of `x` as it is.";
}
// A grouped convolution, or a fully-connected that cuts its input into other
// rows, applies one weight to several channels.
def IsPerInputChannel : Define<(ins ValueT:$c, ValueT:$x, ValueT:$weights),
    (All (IsPerChannel $c, $x), (Any (Eq (NumElements $c), 1), (Eq (NumElements $c), (Dim $weights, -1))))> {
  let summary = "Whether `c` has one number for all of `x`, or one for each index of the weights' last axis.";
}
def HasKnownBias : Define<(ins ValueT:$bias, IntT:$channels),
    (Any (IsNone $bias), (All (HasKnownFloats $bias), (Eq (NumElements $bias), $channels)))> {
  let summary = "Whether a bias is absent, or has a known number for each channel.";
}
def Flat : Define<(ins TensorT:$c), (ReshapeKernel $c, [-1])> {
  let summary = "The elements, as a vector.";
}
def IsClamp : Define<(ins StrT:$activation),
    (Supported (All (Ne $activation, "TANH"), (Ne $activation, "SIGN_BIT")))> {
  let summary = "Whether the kernels of layers apply this fused activation.";
}

#endif // GRAFT_TFL_OPTIMIZE_LAYER_TD
