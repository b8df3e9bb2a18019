// Layers, which apply weights, a bias and an activation, as rules see them.
#ifndef GRAFT_TFL_OPTIMIZE_LAYER_TD
#define GRAFT_TFL_OPTIMIZE_LAYER_TD

include "tfl/optimize/weights.td"

def HasSoundFilter : Define<(ins ValueT:$layer, ValueT:$w),
    (Any (Not (IsOp $layer, TFL_DepthwiseConv2DOp)), (Eq (Dim $w, 0), 1))> {
  let summary = "Whether a layer's weights are laid out as its op says.";
}
// The weights are the second operand. So is the input the first, but in a transpose_conv.
class LayerOf<OpOrGroup convolutions> : Fragment<(ins $first, $w, $b, $activation), (oneOf
    (TFL_FullyConnectedOp $first, $w, $b, $activation, TFL_FCWO_Default, (with)),
    (where (convolutions:$conv $first, $w, (with "bias", $b, "fused_activation_function", $activation)),
           (HasSoundFilter $conv, $w)))>;
def Layer : LayerOf<Convolutions>;
// The last axis of its weights is for the channels of its input.
def PlainLayer : LayerOf<ImageConvolutions>;

def OutputAxis : Define<(ins ValueT:$layer),
    (If (Any (IsOp $layer, TFL_DepthwiseConv2DOp), (IsOp $layer, TFL_Conv3DOp)), -1, 0)> {
  let summary = "The axis of a layer's weights that is for the channels of its result.";
}
def IsPerChannel : Define<(ins ValueT:$c, ValueT:$x, IntT:$channels),
    (All (Any (Eq (NumElements $c), 1), (All (Eq (NumElements $c), $channels), (Eq (Dim $c, -1), $channels))),
         (Fits $c, $x))> {
  let summary = "Whether `c` is one number, or one for each of so many channels, and leaves the shape of `x` as it is.";
}
def Flat : Define<(ins TensorT:$c), (ReshapeKernel $c, [-1])> {
  let summary = "The elements, as a vector.";
}

// Up to there, f32 has steps of 1e-4 at most. A larger addend rounds the sum, as it is
// meant to in (x + 1.5 * 2^23) - 1.5 * 2^23, or it cancels against x, as a mean does.
def IsModest : Define<(ins TensorT:$c), (Because (Le (LargestMagnitude $c), 1024), "it is above 1024")> {
  let summary = "Whether adding these numbers earlier or later makes no difference that counts.";
}
def HasModestBias : Define<(ins ValueT:$b, IntT:$channels),
    (Any (IsNone $b),
         (All (Eq (NumElements $b), $channels), (IsModest (FloatsOf $b)), (Any (CanCopy $b), (IsAll $b, 0))))> {
  let summary = "Whether a bias is absent, or is a constant that a rule may change.";
}

#endif // GRAFT_TFL_OPTIMIZE_LAYER_TD
