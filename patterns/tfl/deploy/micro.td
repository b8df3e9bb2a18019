// --tfl-micro: replaces ops that runtimes for microcontrollers often lack.
#ifndef GRAFT_TFL_DEPLOY_MICRO_TD
#define GRAFT_TFL_DEPLOY_MICRO_TD

include "tfl/ops.td"

// select reads a rank-1 condition along the first axis and select_v2 along the
// last, so such a condition gets unit axes behind it.
def SelectToSelectV2 : Pat<
    (TFL_SelectOp:$out $condition, $x, $y),
    (TFL_SelectV2Op (If (Any (Ne (Rank $condition), 1), (Eq (Rank $out), 1)), $condition,
                        (TFL_ReshapeOp $condition, (ConstI32 (List -1, (Repeat 1, (Sub (Rank $out), 1)))))),
                    $x, $y),
    [(Supported (Any (Le (Rank $out), 5), (Eq (Rank $condition), (Rank $out))))]> {
  let summary = "select(c, x, y) -> select_v2(c, x, y)";
  let keepsQuantization = 1;
}

// The gate is scaled first, so that a large x does not overflow.
def DecomposeHardSwish : Pat<
    (TFL_HardSwishOp F32Tensor:$x),
    (TFL_MulOp $x, (TFL_MulOp (TFL_AddOp $x, (ScalarLike $x, 3), TFL_AF_Relu6),
                              (ScalarLike $x, F<"0.16666667">), TFL_AF_None), TFL_AF_None)> {
  let summary = "hard_swish(x) -> x * (relu6(x + 3) * (1/6))";
  let fidelity = Rounding;
}

// With a slope of 0, the product is NaN at infinity.
def DecomposeLeakyReluToMaximum : Pat<
    (TFL_LeakyReluOp F32Tensor:$x, $alpha),
    (TFL_MaximumOp $x, (TFL_MulOp $x, (ScalarLike $x, $alpha), TFL_AF_None)),
    [(Gt (FloatOf $alpha), 0), (Le (FloatOf $alpha), 1)]> {
  let summary = "leaky_relu(x, a) -> maximum(x, x * a), if 0 < a <= 1";
}
def DecomposeLeakyRelu : Pat<
    (TFL_LeakyReluOp F32Tensor:$x, $alpha),
    (TFL_SubOp (TFL_ReluOp $x), (TFL_MulOp (TFL_ReluOp (TFL_NegOp $x)), (ScalarLike $x, $alpha), TFL_AF_None),
               TFL_AF_None),
    [(IsFinite (ScalarTensor $x, $alpha))]> {
  let summary = "leaky_relu(x, a) -> relu(x) - relu(-x) * a";
}

// A quantized kernel rounds in its own way, so the result may be a step off.
class ComputeOnFloats<dag source, dag floats>
    : Pat<source, (TFL_QuantizeOp floats, (TypeOf $out)), [(Profitable (IsQuantized $x))]> {
  defvar op = !getdagop<Op>(source).opName;
  let summary = op # "(x), quantized -> quantize(" # op # "(dequantize(x)))";
  let fidelity = FastMath;
}
def ComputeHardSwishOnFloats : ComputeOnFloats<(TFL_HardSwishOp:$out $x), (TFL_HardSwishOp (TFL_DequantizeOp $x))>;
def ComputeLeakyReluOnFloats
    : ComputeOnFloats<(TFL_LeakyReluOp:$out $x, $alpha), (TFL_LeakyReluOp (TFL_DequantizeOp $x), $alpha)>;

def TFL_Micro : RuleSet<"tfl-micro", "For microcontrollers: no SELECT, HARD_SWISH or LEAKY_RELU."> {
  let foldConstants = 0;
  let protectQuantized = 0;
  let quiet = 1;
  let removes = ["tfl.select", "tfl.hard_swish", "tfl.leaky_relu",
                 "tflite.SELECT", "tflite.HARD_SWISH", "tflite.LEAKY_RELU"];
}

#endif // GRAFT_TFL_DEPLOY_MICRO_TD
