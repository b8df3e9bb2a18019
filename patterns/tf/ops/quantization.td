// tf ops that round floats as quantization would.
#ifndef GRAFT_TF_OPS_QUANTIZATION_TD
#define GRAFT_TF_OPS_QUANTIZATION_TD

include "tf/ops/dialect.td"

class TF_FakeQuantOp<string mnemonic, string summary>
    : TF_PureOp<mnemonic, summary, TF_Float32Tensor, "inputs", "outputs", [NeverFold]> {
  let arguments = (ins T:$inputs, T:$min, T:$max, TF_IntOr<"8">:$num_bits, TF_BoolOr<"false">:$narrow_range);
  let kernel = (FakeQuantKernel $inputs, $min, $max, $num_bits, $narrow_range);
}

def TF_LowestLevel : Define<(ins IntT:$bits, BoolT:$signedLevels, BoolT:$narrowRange),
    (If $signedLevels, (Sub (If $narrowRange, 1, 0), (Product (Repeat 2, (Sub $bits, 1)))), 0)>;
def TF_HighestLevel : Define<(ins IntT:$bits, BoolT:$signedLevels),
    (Sub (Product (Repeat 2, (If $signedLevels, (Sub $bits, 1), $bits))), 1)>;
def TF_GridStep : Define<(ins FloatT:$min, FloatT:$max, IntT:$lowest, IntT:$highest),
    (Max (If (Eq $lowest, 0), F<"0">, (Div $min, $lowest)), (Div $max, $highest))> {
  let summary = "The smallest step with which the levels from `lowest` to `highest` span a range.";
}
def TF_LevelsPerUnit : Define<(ins IntT:$level, FloatT:$bound),
    (If (Gt (Mul $bound, $level), F<"0">), (Div $level, $bound), F<"3e38">)>;
def TF_GridScale : Define<(ins FloatT:$min, FloatT:$max, IntT:$lowest, IntT:$highest),
    (Min (TF_LevelsPerUnit $lowest, $min), (TF_LevelsPerUnit $highest, $max))> {
  let summary = "The inverse of `TF_GridStep`. TensorFlow multiplies by it, and so its rounding decides a tie.";
}
def TF_RoundToLevels : Define<(ins TensorT:$x, IntT:$lowest, IntT:$highest, StrT:$mode),
    (BinaryKernel<"Maximum">
        (BinaryKernel<"Minimum">
            (If (Eq $mode, "HALF_UP"), (UnaryKernel<"Floor"> (AddKernel $x, (ScalarTensor $x, F<"0.5">))),
                                       (UnaryKernel<"Round"> $x)),
            (ScalarTensor $x, $highest)),
        (ScalarTensor $x, $lowest))>;

let library = TF_Ops in {

def TF_FakeQuantWithMinMaxVarsOp : TF_FakeQuantOp<"FakeQuantWithMinMaxVars", "Rounds to a grid.">;
def TF_FakeQuantWithMinMaxVarsPerChannelOp
    : TF_FakeQuantOp<"FakeQuantWithMinMaxVarsPerChannel", "Rounds to a grid for each channel.">;
def TF_FakeQuantWithMinMaxArgsOp : TF_FakeQuantOp<"FakeQuantWithMinMaxArgs", "Rounds to a fixed grid."> {
  let arguments = (ins T:$inputs, TF_FloatOr<"-6.0f">:$min, TF_FloatOr<"6.0f">:$max,
                       TF_IntOr<"8">:$num_bits, TF_BoolOr<"false">:$narrow_range);
  let kernel = (FakeQuantKernel $inputs, (ScalarTensor $inputs, $min), (ScalarTensor $inputs, $max),
                                $num_bits, $narrow_range);
}
def TF_QuantizeAndDequantizeV4Op : TF_PureOp<"QuantizeAndDequantizeV4", "Rounds to a grid around 0.",
                                             TF_FloatTensor, "input", "output", [NeverFold]> {
  let arguments = (ins T:$input, T:$input_min, T:$input_max, TF_BoolOr<"true">:$signed_input,
                       TF_IntOr<"8">:$num_bits, TF_BoolOr<"false">:$range_given,
                       TF_OneOf<["HALF_TO_EVEN", "HALF_UP"]>:$round_mode,
                       TF_BoolOr<"false">:$narrow_range, TF_IntOr<"-1">:$axis);
  defvar lowest = (TF_LowestLevel $num_bits, $signed_input, $narrow_range);
  defvar highest = (TF_HighestLevel $num_bits, $signed_input);
  defvar scale = (ScalarTensor $input, (TF_GridScale (FloatOf $input_min), (FloatOf $input_max), lowest, highest));
  defvar step = (ScalarTensor $input, (TF_GridStep (FloatOf $input_min), (FloatOf $input_max), lowest, highest));
  let kernel = (If (All $range_given, (Eq $axis, -1)),
      (MulKernel (TF_RoundToLevels (MulKernel $input, scale), lowest, highest, $round_mode), step),
      (NoKernel));
  let domains = [(PickShape $input_min), (PickBetween $input_min, -8, 1), (PickShape $input_max),
                 (PickBetween $input_max, 0, 8), (PickOneOf $num_bits, 8, 8, 2, 4, 7, 16)];
}

}

#endif // GRAFT_TF_OPS_QUANTIZATION_TD
