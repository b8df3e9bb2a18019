// tfl ops that give a constant, facts of a shape, or random numbers.
#ifndef GRAFT_TFL_OPS_VALUES_TD
#define GRAFT_TFL_OPS_VALUES_TD

include "tfl/ops/dialect.td"

class TFL_RandomOp<string mnemonic, string summary, dag operands, Type type = TFL_FpTensor>
    : TFL_PlainOp<mnemonic, summary,
          !con(operands, (ins DefaultValuedOptionalAttr<I64Attr, "0">:$seed,
                              DefaultValuedOptionalAttr<I64Attr, "0">:$seed2)),
          (outs type:$out), []>;

let library = TFL_Ops in {

def TFL_ConstOp : ConstantSpelling<TFL_Dialect, "pseudo_const">;
def TFL_NoValueOp : TFL_PlainOp<"no_value", "Stands for an operand that is left out.",
    (ins UnitAttr:$value), (outs NoneType:$none_val), [Pure, NeverFold, CostsNothing]> {
  let resultShape = (NoShape);
  let resultElement = NoneType.build;
}
def TFL_SparseConstOp : TFL_PlainOp<"pseudo_sparse_const", "A constant that is stored without its zeros.",
    (ins ElementsAttr:$value, OpaqueAttr:$s_param, ElementsAttr:$compressed_data),
    (outs AnyTensor:$output), [Pure, NeverFold, CostsNothing]>;
def TFL_DensifyOp : TFL_MoveOp<"densify", "A sparse constant, with its zeros.", TFL_Reals,
                               "input", "output", [NeverFold]>, TFL_Builtin<124, "2.2">;

def TFL_ShapeOp : TFL_PlainOp<"shape", "The sizes of a tensor.",
    (ins AnyTensor:$input), (outs TFL_I32OrI64Tensor:$output), [Pure, ReadsOnlyShapes, CostsNothing]>,
    TFL_Builtin<77, "1.10", "ShapeOptions"> {
  let resultShape = (List (Rank $input));
  let kernel = (Vector (Shape $input), $output);
}
def TFL_RankOp : TFL_PlainOp<"rank", "The number of axes.",
    (ins AnyTensor:$input), (outs TFL_I32Tensor:$output), [Pure, ReadsOnlyShapes, CostsNothing]>,
    TFL_Builtin<110, "1.14"> {
  let resultShape = (List);
  let kernel = (Splat (WithShape $output, []<int>), (Rank $input));
}
def TFL_BroadcastArgsOp : TFL_PureOp<"broadcast_args", "The shape that two shapes broadcast to.",
                                     [I32, I64], "s0", "r0">, TFL_Builtin<145, "2.6"> {
  let alike = TFL_AllAlike<["s0", "s1", "r0"]>.holds;
  let arguments = (ins T:$s0, T:$s1);
  let resultShape = (BroadcastArgsShape $s0, $s1);
  let kernel = (BroadcastArgsKernel $s0, $s1);
}
def TFL_FillOp : TFL_MoveOp<"fill", "A tensor whose elements are all one value.", TFL_Anything, "input", "result">,
    TFL_Builtin<94, "1.13", "", [TFL_ForType<2, "2.3", "BOOL STRING", 1>, TFL_ForType<3, "2.5", "INT8 INT16", 1>,
        TFL_ForType<4, "2.12", "FLOAT16", 1>, TFL_ForFloat8<5, 1>]> {
  let arguments = (ins TFL_I32OrI64Tensor:$dims, T:$input);
  let resultShape = (GivenShape $dims);
  let kernel = (FillKernel $dims, $input);
}
def TFL_RangeOp : TFL_PureOp<"range", "Evenly spaced numbers.", TFL_Numbers, "start", "result">,
    TFL_Builtin<96, "1.13", "", [TFL_ForType<2, "2.14", "INT64">]> {
  let alike = TFL_AllAlike<["start", "limit", "delta", "result"]>.holds;
  let arguments = (ins T:$start, T:$limit, T:$delta);
  let resultShape = (RangeShape $start, $limit, $delta);
  let kernel = (RangeKernel $start, $limit, $delta);
}

let resultShape = (GivenShape $shape) in {
  def TFL_RandomUniformOp
      : TFL_RandomOp<"random_uniform", "Random numbers from 0 to 1.", (ins TFL_I32Tensor:$shape)>,
      TFL_Builtin<148, "2.8", "RandomOptions"> {
    let kernel = (DrawKernel<"Uniform"> $shape, $out, (List $seed, $seed2));
  }
  def TFL_RandomStandardNormalOp
      : TFL_RandomOp<"random_standard_normal", "Normally distributed random numbers.", (ins TFL_I32Tensor:$shape)>,
      TFL_Builtin<146, "2.8", "RandomOptions"> {
    let kernel = (DrawKernel<"Normal"> $shape, $out, (List $seed, $seed2));
  }
}
def TFL_MultinomialOp : TFL_RandomOp<"multinomial", "Classes, drawn at random by their logits.",
    (ins TFL_FpTensor:$logits, TFL_I32Tensor:$num_samples), TFL_I32OrI64Tensor>,
    TFL_Builtin<149, "2.8", "RandomOptions"> {
  let kernel = (DrawClassesKernel $logits, (IntOf $num_samples), $out, (List $seed, $seed2));
}

}

#endif // GRAFT_TFL_OPS_VALUES_TD
