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

def GridEnd : Define<(ins FloatT:$infinity, TensorT:$min, TensorT:$max, IntT:$bits, BoolT:$narrowRange),
    (Const (FakeQuantKernel (Splat (WithShape $min, (SqueezeShape (Shape (TypeOf $min)), (List))), $infinity),
                            $min, $max, $bits, $narrowRange))> {
  let summary = "The lowest or the highest point of each channel's grid.";
}

// A .tflite file has no place for a type's own range, so the kernel clamps only
// to what the storage holds. Any tighter end needs an op, which folds on weights.
def TF_ClampedToGrid : Define<(ins ValueT:$x, TensorT:$min, TensorT:$max, IntT:$bits, BoolT:$narrowRange),
    (If (Any (Ne (Mod $bits, 8), 0), (Eq (MinElement (SubKernel $max, $min)), F<"0">)),
        (TF_MaximumOp (TF_MinimumOp $x, (GridEnd F<"inf">, $min, $max, $bits, $narrowRange)),
                      (GridEnd F<"-inf">, $min, $max, $bits, $narrowRange)),
    (If $narrowRange, (TF_MaximumOp $x, (GridEnd F<"-inf">, $min, $max, $bits, $narrowRange)), $x))>;

// A constant is rounded here and now, which leaves the runtime no tie to break.
def TF_OnGrid : Define<(ins ValueT:$x, TensorT:$min, TensorT:$max, IntT:$bits, BoolT:$narrowRange),
    (If (IsKnown (FakeQuantKernel $x, $min, $max, $bits, $narrowRange)),
        (Const (FakeQuantKernel $x, $min, $max, $bits, $narrowRange)),
        (TF_ClampedToGrid $x, $min, $max, $bits, $narrowRange))>;

// The two differ only in the way in which they round a half step.
class FakeQuantToPair<dag source, dag min, dag max, list<dag> guards = [], dag narrow = (BoolOf $narrow_range)> : Pat<
    source,
    (TFL_DequantizeOp (TFL_QuantizeOp (TF_OnGrid $x, min, max, $bits, narrow),
                                      (WithElement $x, $element))),
    guards #
    [(Because (IsKnown (FakeQuantElement:$element min, max, $bits, narrow, (Rank $x))),
              "its range is not a constant that makes a grid"),
     // The 16-bit kernels have no zero point.
     (Supported (Any (Le $bits, 8), (Eq (ZeroPoint $element), 0)))]> {
  let summary = !getdagop<Op>(source).opName # "(x) -> dequantize(quantize(x))";
  let fidelity = Rounding;
}

def IsWrapped : Fn<BoolT, (ins ValueT:$result), [{$result.defining_op().parent().name() == "tfl.custom_tf"}]> {
  let summary = "Whether the op of this result stands in a custom_tf.";
}

// A wrapped op is unwrapped first, or the pair would be hidden in its place.
def LowerFakeQuantArgs : FakeQuantToPair<
    (TF_FakeQuantWithMinMaxArgsOp:$out $x, $min, $max, $bits, $narrow_range),
    (ScalarTensor $x, $min), (ScalarTensor $x, $max), [(Profitable (Not (IsWrapped $out)))]>;
def LowerFakeQuantVars : FakeQuantToPair<
    (TF_FakeQuantWithMinMaxVarsOp $x, $min, $max, $bits, $narrow_range), (ConstantOf $min), (ConstantOf $max)>;
def LowerFakeQuantPerChannel : FakeQuantToPair<
    (TF_FakeQuantWithMinMaxVarsPerChannelOp $x, $min, $max, $bits, $narrow_range), (ConstantOf $min), (ConstantOf $max)>;

def TF_Rounded : Define<(ins ValueT:$x, StrT:$mode),
    (If (Eq $mode, "HALF_UP"), (TF_FloorOp (TF_AddV2Op $x, (ScalarLike $x, F<"0.5">))), (TF_RoundOp $x))>;

// Arithmetic rounds as the mode says, and the FakeQuant then only records the
// grid. With no given range, the op measures its input each time that it runs.
def LowerQuantizeAndDequantize : Pat<
    (TF_QuantizeAndDequantizeV4Op $x, $min, $max, $is_signed, $bits, ConstBoolAttrTrue, $mode, $narrow_range,
                                  ConstantAttr<I64Attr, "-1">),
    (TF_FakeQuantWithMinMaxArgsOp
        (TF_MulOp (TF_ClipByValueOp (TF_Rounded (TF_MulOp $x, (ScalarLike $x, (Div F<"1">, $step))), $mode),
                                    (ScalarLike $x, $lowest), (ScalarLike $x, $highest)),
                  (ScalarLike $x, $step)),
        (Mul $step, $lowest), (Mul $step, $highest), $bits, (All $is_signed, $narrow_range)),
    [(Le $bits, 16),
     (Gt (TF_GridStep:$step (FloatOf $min), (FloatOf $max), (TF_LowestLevel:$lowest $bits, $is_signed, $narrow_range),
                            (TF_HighestLevel:$highest $bits, $is_signed)), F<"0">)]> {
  let summary = "QuantizeAndDequantizeV4(x) -> FakeQuant(clip(round(x / step)) * step)";
  let fidelity = Rounding;
}

// The converter hides these ops in a custom_tf from TensorFlow's own folding.
// `inside` is the op as it stands there, on the arguments of the region.
class Unwrap<dag operands, dag inside> : Pat<
    (TFL_CustomTfOp operands, (region inside)), (!getdagop<Op>(inside) $x, $min, $max, $bits, $narrow_range)> {
  defvar op = !getdagop<Op>(inside).opName;
  let summary = "custom_tf(" # op # ")(x) -> " # op # "(x)";
}
def UnwrapFakeQuantArgs : Unwrap<(variadic $x), (TF_FakeQuantWithMinMaxArgsOp $_, $min, $max, $bits, $narrow_range)>;
def UnwrapFakeQuantVars : Unwrap<
    (variadic $x, $min, $max), (TF_FakeQuantWithMinMaxVarsOp $_, $_, $_, $bits, $narrow_range)>;
def UnwrapFakeQuantPerChannel : Unwrap<
    (variadic $x, $min, $max), (TF_FakeQuantWithMinMaxVarsPerChannelOp $_, $_, $_, $bits, $narrow_range)>;

#endif // GRAFT_TF_TO_TFL_PREPARE_FAKE_QUANT_TD
