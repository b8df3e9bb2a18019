// A constant that is added just after a layer, or just before it, goes into its
// bias. A computed addend stays, since XNNPACK takes no layer with a computed bias.
#ifndef GRAFT_TFL_OPTIMIZE_BIASES_TD
#define GRAFT_TFL_OPTIMIZE_BIASES_TD

include "tfl/optimize/layer.td"

def BiasOf : Define<(ins ValueT:$b, IntT:$channels, TypeT:$like),
    (If (IsNone $b), (Splat (WithShape $like, (List $channels)), 0), (Flat (FloatsOf $b)))> {
  let summary = "The elements of a bias, with zeros for an absent one.";
}
class Response<string terms> : Fn<TensorT, (ins TensorT:$w, TensorT:$c, IntT:$outputAxis),
                                  "graft::tfl::Response($w, $c, $outputAxis, graft::tfl::Terms::k" # terms # ")"> {
  let header = "graft/patterns/tfl/optimize/weights.h";
}
def ResponseTo : Response<"Signed"> {
  let summary = "What weights give for each channel where their whole input is `c`.";
}
def SizeOfTerms : Response<"Absolute"> {
  let summary = "`ResponseTo`, with every term taken as positive.";
}
// Where x is near -c, the terms of w.x and w.c cancel, and leave their rounding errors.
def CannotCancel : Define<(ins TensorT:$w, TensorT:$c, IntT:$outputAxis),
    (Because (Le (LargestMagnitude (SizeOfTerms $w, $c, $outputAxis)), 256),
             "the terms of w.c are too large to cancel against those of w.x")> {
  let summary = "Whether w.(x + c) is as accurate when `c` is rounded apart from `x`.";
}

def UnpaddedLayer : Fragment<(ins $x, $w, $b), (oneOf
    (TFL_FullyConnectedOp $x, $w, $b, $_, TFL_FCWO_Default, (with)),
    (where (ImageConvolutions:$conv $x, $w, $b, (with "padding", $padding)), (HasSoundFilter $conv, $w),
           (Because (Any (Eq $padding, "VALID"), (Eq (Gather (Shape $w), [1, 2]), [1, 1])), "it pads its input")))>;

let fidelity = Rounding in {

// It comes first, so that a bias behind a dequantize stays as it is stored.
def UseAddendAsBias : Pat<
    (TFL_AddOp (either (TFL_FullyConnectedOp:$layer $_, $_, NoneType:$_, TFL_AF_None, (with)), $b), $activation),
    (like $layer, (with "bias", $b, "fused_activation_function", $activation)),
    [(HasOneUse $layer), (Eq (Shape $b), (List (Dim $layer, -1))), (HasKnownFloats $b), (IsModest (FloatsOf $b))],
    [], (addBenefit 1)> {
  let summary = "fully_connected(x, w) + b -> fully_connected(x, w, b)";
}

// A fused activation would stand between the bias and the constant.
def FoldShiftIntoLayer : Pat<
    (Shifts:$shift (Layer:$layer $_, $_, $b, TFL_AF_None), $c, $activation),
    (like $layer, (with "bias", (Const (ComputedAs $shift, (BiasOf $b, $channels, $layer), (Flat (FloatsOf $c)))),
                        "fused_activation_function", $activation)),
    [(HasOneUse $layer), (HasKnownFloats $c), (Let:$channels (Dim $layer, -1)), (IsPerChannel $c, $layer, $channels),
     (IsModest (FloatsOf $c)), (HasModestBias $b, $channels)]> {
  let summary = "layer(x, w, b) + c -> layer(x, w, b + c)";
}

def FoldShiftIntoFollowingLayer : Pat<
    (UnpaddedLayer:$layer (Shifts:$shift $x, (Arith_ConstantOp:$c $_), TFL_AF_None), $w, $b),
    (like $layer, $x, $w, (Const (ComputedAs $shift, (BiasOf $b, $channels, $x), (ResponseTo $weights, $c, $axis)))),
    [(UsesAreAlike $shift), (HasKnownFloats $w), (IsPerChannel $c, $x, (Dim $w, -1)), (IsModest $c),
     (Let:$axis (OutputAxis $layer)), (Let:$channels (Dim $w, $axis)), (HasModestBias $b, $channels),
     (Let:$weights (FloatsOf $w)), (CannotCancel $weights, $c, $axis)]> {
  let summary = "layer(x + c, w, b) -> layer(x, w, b + w.c)";
}

}

#endif // GRAFT_TFL_OPTIMIZE_BIASES_TD
