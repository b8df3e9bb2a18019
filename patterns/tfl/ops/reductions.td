// tfl ops that combine or rank the elements along an axis.
#ifndef GRAFT_TFL_OPS_REDUCTIONS_TD
#define GRAFT_TFL_OPS_REDUCTIONS_TD

include "tfl/ops/dialect.td"

class TFL_ReduceOp<string mnemonic, string summary, Callable compute, list<Type> elements,
                   string axes = "axes", Attr flag = BoolAttr>
    : TFL_PureOp<mnemonic, summary, elements> {
  let arguments = !con((ins T:$input), !dag(ins, [TFL_I32Tensor], [axes]), (ins flag:$keep_dims));
  let resultShape = (ReduceShape (Shape $input), !dag(IntsOf, ?, [axes]), $keep_dims);
  let kernel = (compute $input, !dag(IntsOf, ?, [axes]), $keep_dims);
}
class TFL_ArgExtremeOp<string mnemonic, string summary, string which> : TFL_PlainOp<mnemonic, summary,
    (ins TFL_TensorOf<[F32, I1, I8, I32, UI8, TFL_Q]>:$input, TFL_I32OrI64Tensor:$dim),
    (outs TFL_I32OrI64Tensor:$output)> {
  let resultShape = (ReduceShape (Shape $input), (List (IntOf $dim)), false);
  let kernel = (ArgExtremeKernel<which> $input, (IntOf $dim), $output);
}
class TFL_SegmentOp<string mnemonic, string summary, dag more = (ins TFL_I32Tensor:$num_segments)>
    : TFL_PureOp<mnemonic, summary, [F32, I32]> {
  let arguments = !con((ins T:$input, TFL_I32Tensor:$segment_ids), more);
  let resultShape = ?;
}

let library = TFL_Ops in {

def TFL_MeanOp : TFL_ReduceOp<"mean", "The mean along some axes.", MeanKernel, [F32, F16, I32, I64, UI8, TFL_Q], "axis">;
def TFL_SumOp : TFL_ReduceOp<"sum", "The sum along some axes.", ReduceKernel<"Add">, [F32, F16, I32, I64, TFL_Q]>;
def TFL_ReduceMaxOp : TFL_ReduceOp<"reduce_max", "The largest along some axes.", ReduceKernel<"Maximum">,
                                   [F32, F16, I32, I64, TFL_Q]>;
def TFL_ReduceMinOp : TFL_ReduceOp<"reduce_min", "The smallest along some axes.", ReduceKernel<"Minimum">,
                                   [F32, I32, I64, TFL_Q]>;
def TFL_ReduceProdOp : TFL_ReduceOp<"reduce_prod", "The product along some axes.", ReduceKernel<"Mul">,
                                    [F32, I32, I64, TFL_Q]>;
def TFL_ReduceAllOp : TFL_ReduceOp<"reduce_all", "Whether all along some axes are true.", ReduceKernel<"Minimum">,
                                   [I1], "reduction_indices", TFL_FlagAttr>;
def TFL_ReduceAnyOp : TFL_ReduceOp<"reduce_any", "Whether any along some axes is true.", ReduceKernel<"Maximum">,
                                   [I1], "reduction_indices", TFL_FlagAttr>;

def TFL_CumsumOp : TFL_PureOp<"cumsum", "The running sums along an axis.", [F32, I32, I64]> {
  let arguments = (ins T:$input, TFL_I32Tensor:$axis, TFL_FlagAttr:$exclusive, TFL_FlagAttr:$reverse);
  let kernel = (ScanKernel<"Add"> $input, (IntOf $axis), $exclusive, $reverse);
}

def TFL_ArgMaxOp : TFL_ArgExtremeOp<"arg_max", "The index of the largest along an axis.", "Max">;
def TFL_ArgMinOp : TFL_ArgExtremeOp<"arg_min", "The index of the smallest along an axis.", "Min">;
def TFL_TopKV2Op : TFL_PureOp<"topk_v2", "The k largest along the last axis, and their indices.",
                              [F32, I8, I16, I32, I64, UI8, TFL_Q]> {
  let arguments = (ins T:$input, TFL_TensorOf<[I16, I32]>:$k);
  let results = (outs T:$values, TFL_TensorOf<[I16, I32]>:$indices);
  let resultShape = (TopKShape (Shape $input), (IntOf $k));
  let resultElement = (If (Eq $_index, 0), (ElementType $input), I32);
  let kernel = (If (Eq $_index, 0), (TopKKernel $input, (IntOf $k)),
                                    (TopKIndicesKernel $input, (IntOf $k), $indices));
}

def TFL_SegmentSumOp : TFL_SegmentOp<"segment_sum", "The sum of each run of rows.", (ins)>;
def TFL_UnsortedSegmentMaxOp : TFL_SegmentOp<"unsorted_segment_max", "The largest of each set of rows.">;
def TFL_UnsortedSegmentMinOp : TFL_SegmentOp<"unsorted_segment_min", "The smallest of each set of rows.">;
def TFL_UnsortedSegmentProdOp : TFL_SegmentOp<"unsorted_segment_prod", "The product of each set of rows.">;
def TFL_UnsortedSegmentSumOp : TFL_SegmentOp<"unsorted_segment_sum", "The sum of each set of rows.">;

}

#endif // GRAFT_TFL_OPS_REDUCTIONS_TD
