// Turns fake quantization into a quantize and a dequantize, whose type records
// the grid.
#ifndef GRAFT_TF_TO_TFL_PREPARE_FAKE_QUANT_TD
#define GRAFT_TF_TO_TFL_PREPARE_FAKE_QUANT_TD

include "tf/builders.td"
include "tfl/ops.td"

def FakeQuantElement : Fn<TypeT, (ins TensorT:$min, TensorT:$max, IntT:$bits, BoolT:$narrowRange, IntT:$rank),
                          "graft::tf::FakeQuantElement($min, $max, $bits, $narrowRange, $rank)"> {
  let summary = "The quantized type with the grid of a FakeQuant: ui8 up to 8 bits, and i16 above.";
  let header = "graft/patterns/tf_to_tfl/prepare/fake_quant.h";
  let seesUnknown = 1;
}
def IsWrapped : Fn<BoolT, (ins ValueT:$result), [{$result.defining_op().parent().name() == "tfl.custom_tf"}]> {
  let summary = "Whether the op of this result stands in a custom_tf.";
}
def TF_FakeQuantVars : OpGroup<[TF_FakeQuantWithMinMaxVarsOp, TF_FakeQuantWithMinMaxVarsPerChannelOp]>;

// The lowest or the highest point of each channel's grid.
class GridEnd<string infinity> {
  dag value = (Const (FakeQuantKernel (Splat (WithShape $min, (SqueezeShape (Shape (TypeOf $min)), (List))), F<infinity>),
                                      $min, $max, $bits, $narrow));
}
// A constant is rounded here and now, which leaves the runtime no tie to break.
// A .tflite file has no place for a type's own range, so the builtin clamps only
// to what the storage holds, and any tighter end needs an op.
def TF_WithinGrid : Define<(ins ValueT:$x, TensorT:$min, TensorT:$max, IntT:$bits, BoolT:$narrow),
    (If (IsKnown (FakeQuantKernel:$rounded $x, $min, $max, $bits, $narrow)), (Const $rounded),
    (If (Any (Ne (Mod $bits, 8), 0), (Eq (MinElement (SubKernel $max, $min)), F<"0">)),
        (TF_MaximumOp (TF_MinimumOp $x, GridEnd<"inf">.value), GridEnd<"-inf">.value),
    (If $narrow, (TF_MaximumOp $x, GridEnd<"-inf">.value), $x)))>;

// A wrapped op is unwrapped first, or the pair would be hidden in its place.
def LowerFakeQuant : Pat<
    (oneOf:$out (where (TF_FakeQuantWithMinMaxArgsOp $x, $low, $high, $bits, $narrow),
                       (Let:$min (ScalarTensor $x, $low)), (Let:$max (ScalarTensor $x, $high))),
                (where (TF_FakeQuantVars $x, $lows, $highs, $bits, $narrow),
                       (Let:$min (ConstantOf $lows)), (Let:$max (ConstantOf $highs)))),
    (TFL_DequantizeOp (TFL_QuantizeOp (TF_WithinGrid $x, $min, $max, $bits, $narrow), (WithElement $x, $element))),
    [(Because (Let:$element (FakeQuantElement $min, $max, $bits, $narrow, (Rank $x))), "its range makes no grid"),
     (Profitable (Not (IsWrapped $out)))]> {
  let summary = "FakeQuant(x) -> dequantize(quantize(x))";
  let fidelity = Rounding;
}

def TF_Rounded : Define<(ins ValueT:$x, StrT:$mode),
    (If (Eq $mode, "HALF_UP"), (TF_FloorOp (TF_AddV2Op $x, (ScalarLike $x, F<"0.5">))), (TF_RoundOp $x))>;

// Arithmetic rounds as the mode says, and the FakeQuant then only records the
// grid. With no given range, the op measures its input each time that it runs.
def LowerQuantizeAndDequantize : Pat<
    (TF_QuantizeAndDequantizeV4Op $x, $min, $max, $is_signed, $bits,
        (with "range_given", ConstBoolAttrTrue, "round_mode", $mode, "narrow_range", $narrow, "axis", -1)),
    (TF_FakeQuantWithMinMaxArgsOp
        (TF_MulOp (TF_ClipByValueOp (TF_Rounded (TF_MulOp $x, (ScalarLike $x, $scale)), $mode),
                                    (ScalarLike $x, $lowest), (ScalarLike $x, $highest)),
                  (ScalarLike $x, $step)),
        (Mul $step, $lowest), (Mul $step, $highest), $bits, (All $is_signed, $narrow)),
    [(Le $bits, 16), (Let:$lowest (TF_LowestLevel $bits, $is_signed, $narrow)),
     (Let:$highest (TF_HighestLevel $bits, $is_signed)),
     (Let:$step (TF_GridStep (FloatOf $min), (FloatOf $max), $lowest, $highest)), (Gt $step, F<"0">),
     (Let:$scale (TF_GridScale (FloatOf $min), (FloatOf $max), $lowest, $highest)), (Gt $scale, F<"0">)]> {
  let summary = "QuantizeAndDequantizeV4(x) -> FakeQuant(clip(round(x * scale)) * step)";
  let fidelity = Rounding;
}

// The converter hides these ops in a custom_tf from TensorFlow's own folding.
def UnwrapFakeQuantArgs : Pat<
    (TFL_CustomTfOp (variadic $x), (region (TF_FakeQuantWithMinMaxArgsOp:$inside $_, (with)))), (like $inside, $x)>;
def UnwrapFakeQuantVars : Pat<
    (TFL_CustomTfOp (variadic $x, $min, $max), (region (TF_FakeQuantVars:$inside $_, $_, $_))),
    (like $inside, $x, $min, $max)>;

#endif // GRAFT_TF_TO_TFL_PREPARE_FAKE_QUANT_TD
