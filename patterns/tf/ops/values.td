// tf ops that give a constant, an operand as it is, or facts of its shape.
#ifndef GRAFT_TF_OPS_VALUES_TD
#define GRAFT_TF_OPS_VALUES_TD

include "tf/ops/dialect.td"

def MHLO_Dialect : Dialect { let name = "mhlo"; let cppNamespace = "graft::tf"; }

class TF_PassOp<string mnemonic, string summary>
    : TF_MoveOp<mnemonic, summary, "input", "output", [CostsNothing]> {
  let kernel = (ConstantOf $input);
}
class TF_MeasureOp<string mnemonic, string summary, dag shape, dag numbers>
    : TF_PlainOp<mnemonic, summary, (ins TF_Tensor:$input), (outs TF_I32OrI64Tensor:$output),
                 [Pure, ReadsOnlyShapes, CostsNothing]> {
  let resultShape = shape;
  let kernel = (TensorOfInts (WithShape $output, shape), numbers);
}
defvar TF_Seeds = (ins TF_IntOr<"0">:$seed, TF_IntOr<"0">:$seed2);
class TF_RandomOp<string mnemonic, string summary, string distribution>
    : TF_PlainOp<mnemonic, summary, !con((ins TF_I32OrI64Tensor:$shape), TF_Seeds), (outs TF_FloatTensor:$output), []> {
  let resultShape = (GivenShape $shape);
  let kernel = (DrawKernel<distribution> $shape, $output, (List $seed, $seed2));
}

let library = TF_Ops in {

def TF_ConstOp : ConstantSpelling<TF_Dialect, "Const">;
def MHLO_ConstantOp : ConstantSpelling<MHLO_Dialect, "constant", [ConstantSyntax]>;

def TF_IdentityOp : TF_PassOp<"Identity", "Its operand.">;
def TF_SnapshotOp : TF_PassOp<"Snapshot", "A copy of its operand.">;
def TF_StopGradientOp : TF_PassOp<"StopGradient", "Its operand, with no gradient.">;
def TF_PlaceholderWithDefaultOp : TF_PassOp<"PlaceholderWithDefault", "Its operand, unless it is fed.">;
def TF_PreventGradientOp : TF_PassOp<"PreventGradient", "Its operand, whose gradient is an error."> {
  let arguments = (ins T:$input, TF_StrOr<"">:$message);
}
def TF_XlaShardingOp : TF_PassOp<"XlaSharding", "Its operand, with a hint for spreading it over devices."> {
  let arguments = (ins T:$input, TF_StrOr<"">:$sharding, OptionalAttr<StrAttr>:$_XlaSharding,
                       OptionalAttr<StrAttr>:$_XlaShardingV2);
}
def TF_IdentityNOp : TF_PlainOp<"IdentityN", "Its operands.",
    (ins Variadic<TF_Tensor>:$input), (outs Variadic<TF_Tensor>:$output),
    [Pure, MovesData, CostsNothing]> {
  let resultCount = (Length $input);
  let resultShape = (Shape (At $input, $_index));
  let resultElement = (ElementType (At $input, $_index));
  let kernel = (ConstantOf (At $input, $_index));
}

// These can fail when the graph runs, which is an effect.
def TF_CheckNumericsOp : TF_PlainOp<"CheckNumerics", "Its operand, which must be finite.",
    (ins TF_FloatTensor:$tensor, StrAttr:$message), (outs TF_FloatTensor:$output),
    [SameOperandsAndResultType]> {
  let kernel = (ConstantOf $tensor);
}
def TF_EnsureShapeOp : TF_PlainOp<"EnsureShape", "Its operand, which must have a shape.",
    (ins TF_Tensor:$input, OpaqueAttr:$shape), (outs TF_Tensor:$output), [CostsNothing]> {
  let resultShape = (Merge (Shape $input), (SpelledShape (AttrText $shape)));
  let resultElement = (ElementType $input);
  let kernel = (ConstantOf $input);
  let domains = [(PickRankBetween $input, 0, 2),
                 (PickOneOf $shape, "#tf_type.shape<?x2>", "#tf_type.shape<2x2>", "#tf_type.shape<?>", "#tf_type.shape<*>")];
}
def TF_AssertOp : TF_PlainOp<"Assert", "Fails unless the condition holds.",
    (ins TF_BoolTensor:$condition, Variadic<TF_Tensor>:$data, TF_IntOr<"3">:$summarize), (outs), []>;

def TF_ShapeOp : TF_MeasureOp<"Shape", "The sizes of a tensor.", (List (Rank $input)), (Shape $input)>;
def TF_ShapeNOp : TF_PlainOp<"ShapeN", "The sizes of each of several tensors.",
    (ins Variadic<TF_Tensor>:$input), (outs Variadic<TF_I32OrI64Tensor>:$output),
    [Pure, ReadsOnlyShapes, CostsNothing]> {
  let resultCount = (Length $input);
  let resultShape = (List (Rank (At $input, $_index)));
  let kernel = (Vector (Shape (At $input, $_index)), (At $output, 0));
}
def TF_RankOp : TF_MeasureOp<"Rank", "The number of axes.", (List), (List (Rank $input))> {
  let results = (outs TF_Int32Tensor:$output);
}
def TF_SizeOp : TF_MeasureOp<"Size", "The number of elements.", (List), (List (NumElements $input))>;

def TF_BroadcastArgsOp : TF_PureOp<"BroadcastArgs", "The shape that two shapes broadcast to.",
                                   TF_I32OrI64Tensor, "s0", "r0"> {
  let arguments = (ins T:$s0, T:$s1);
  let resultShape = (BroadcastArgsShape $s0, $s1);
  let kernel = (BroadcastArgsKernel $s0, $s1);
}
def TF_FillOp : TF_MoveOp<"Fill", "A tensor whose elements are all one value.", "value"> {
  let arguments = (ins TF_I32OrI64Tensor:$dims, T:$value);
  let resultShape = (GivenShape $dims);
  let kernel = (FillKernel $dims, $value);
}
def TF_RangeOp : TF_PureOp<"Range", "Evenly spaced numbers.", TF_NumberTensor, "start"> {
  let arguments = (ins T:$start, T:$limit, T:$delta);
  let resultShape = (RangeShape $start, $limit, $delta);
  let kernel = (RangeKernel $start, $limit, $delta);
}

def TF_RandomUniformOp : TF_RandomOp<"RandomUniform", "Random numbers from 0 to 1.", "Uniform">;
def TF_RandomStandardNormalOp : TF_RandomOp<"RandomStandardNormal", "Normally distributed random numbers.", "Normal">;
def TF_MultinomialOp : TF_PlainOp<"Multinomial", "Classes, drawn at random by their logits.",
    !con((ins TF_NumberTensor:$logits, TF_Int32Tensor:$num_samples), TF_Seeds),
    (outs TF_I32OrI64Tensor:$output), []> {
  let resultShape = (GivenShape (List (Dim $logits, 0), (IntOf $num_samples)));
  let kernel = (DrawClassesKernel $logits, (IntOf $num_samples), $output, (List $seed, $seed2));
}

}

#endif // GRAFT_TF_OPS_VALUES_TD
