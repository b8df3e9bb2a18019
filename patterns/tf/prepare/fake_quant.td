// Turns fake quantization into a quantize and a dequantize, whose type records
// the grid.
#ifndef GRAFT_TF_PREPARE_FAKE_QUANT_TD
#define GRAFT_TF_PREPARE_FAKE_QUANT_TD

include "tf/builders.td"
include "tfl/ops.td"

def FakeQuantElement : Fn<TypeT, (ins TensorT:$min, TensorT:$max, IntT:$bits, BoolT:$narrowRange, IntT:$rank),
                          "graft::tf::FakeQuantElement($min, $max, $bits, $narrowRange, $rank)"> {
  let summary = "The quantized type with the grid of a FakeQuant: ui8 up to 8 bits, and i16 above.";
  let header = "graft/patterns/tf/prepare/fake_quant.h";
  let seesUnknown = 1;
}

def GridEnd : Define<(ins FloatT:$infinity, TensorT:$min, TensorT:$max, IntT:$bits, BoolT:$narrowRange),
    (Const (FakeQuantKernel (Splat (TypeOf $min), $infinity), $min, $max, $bits, $narrowRange))> {
  let summary = "The lowest or the highest point of each channel's grid.";
}

// A .tflite file has no place for a type's own range, so the kernel clamps only
// to what the storage holds. Any tighter end needs an op, which folds on weights.
def TF_ClampedToGrid : Define<(ins ValueT:$x, TensorT:$min, TensorT:$max, IntT:$bits, BoolT:$narrowRange),
    (If (Any (Ne (Mod $bits, 8), 0), (Eq (MinElement (SubKernel $max, $min)), F<"0">)),
        (TF_MaximumOp (TF_MinimumOp $x, (GridEnd F<"inf">, $min, $max, $bits, $narrowRange)),
                      (GridEnd F<"-inf">, $min, $max, $bits, $narrowRange)),
    (If $narrowRange, (TF_MaximumOp $x, (GridEnd F<"-inf">, $min, $max, $bits, $narrowRange)), $x))>;

// The two differ only in the way in which they round a negative half step.
class FakeQuantToPair<dag source, dag min, dag max> : Pat<
    source,
    (TFL_DequantizeOp (TFL_QuantizeOp (TF_ClampedToGrid $x, min, max, $bits, $narrow_range),
                                      (WithElement $x, $element))),
    [(Because (IsKnown (FakeQuantElement:$element min, max, $bits, $narrow_range, (Rank $x))),
              "its range is not a constant that makes a grid"),
     // The 16-bit kernels have no zero point.
     (Supported (Any (Le $bits, 8), (Eq (ZeroPoint $element), 0)))]> {
  let summary = !getdagop<Op>(source).opName # "(x) -> dequantize(quantize(x))";
  let fidelity = Rounding;
}

def LowerFakeQuantArgs : FakeQuantToPair<
    (TF_FakeQuantWithMinMaxArgsOp $x, $min, $max, $bits, $narrow_range),
    (ScalarTensor $x, $min), (ScalarTensor $x, $max)>;

// The converter hides these ops in a custom_tf from TensorFlow's own folding.
multiclass FakeQuantByVars<Op op> {
  def Lower # NAME : FakeQuantToPair<(op $x, $min, $max, $bits, $narrow_range), (ConstantOf $min), (ConstantOf $max)>;
  def Unwrap # NAME : Pat<
      (TFL_CustomTfOp (variadic $x, $min, $max), (region (op $_, $_, $_, $bits, $narrow_range))),
      (op $x, $min, $max, $bits, $narrow_range)> {
    let summary = "custom_tf(" # op.opName # ")(x, min, max) -> " # op.opName # "(x, min, max)";
  }
}
defm FakeQuantVars : FakeQuantByVars<TF_FakeQuantWithMinMaxVarsOp>;
defm FakeQuantPerChannel : FakeQuantByVars<TF_FakeQuantWithMinMaxVarsPerChannelOp>;

def UnwrapFakeQuantArgs : Pat<
    (TFL_CustomTfOp (variadic $x), (region (TF_FakeQuantWithMinMaxArgsOp $_, $min, $max, $bits, $narrow_range))),
    (TF_FakeQuantWithMinMaxArgsOp $x, $min, $max, $bits, $narrow_range)> {
  let summary = "custom_tf(FakeQuantWithMinMaxArgs)(x) -> FakeQuantWithMinMaxArgs(x)";
}

#endif // GRAFT_TF_PREPARE_FAKE_QUANT_TD
