// tf ops that combine or rank the elements along an axis.
#ifndef GRAFT_TF_OPS_REDUCTIONS_TD
#define GRAFT_TF_OPS_REDUCTIONS_TD

include "tf/ops/dialect.td"

class TF_ReduceOp<string mnemonic, string summary, Callable compute, Type type = TF_NumberTensor>
    : TF_PureOp<mnemonic, summary, type> {
  let arguments = (ins T:$input, TF_I32OrI64Tensor:$reduction_indices, TF_BoolOr<"false">:$keep_dims);
  let resultShape = (ReduceShape (Shape $input), $reduction_indices, $keep_dims);
  let kernel = (compute $input, $reduction_indices, $keep_dims);
}
class TF_ScanOp<string mnemonic, string summary, string operation>
    : TF_PureOp<mnemonic, summary, TF_NumberTensor, "x", "out"> {
  let arguments = (ins T:$x, TF_I32OrI64Tensor:$axis, TF_BoolOr<"false">:$exclusive, TF_BoolOr<"false">:$reverse);
  let kernel = (ScanKernel<operation> $x, (IntOf $axis), $exclusive, $reverse);
}
class TF_ArgExtremeOp<string which, string summary> : TF_PlainOp<"Arg" # which, summary,
    (ins TF_Tensor:$input, TF_IntTensor:$dimension), (outs TF_IntTensor:$output)> {
  let resultShape = (ReduceShape (Shape $input), (List (IntOf $dimension)), false);
  let kernel = (ArgExtremeKernel<which> $input, (IntOf $dimension), $output);
}
class TF_SegmentOp<string mnemonic, string summary, string operation>
    : TF_PureOp<mnemonic, summary, TF_NumberTensor, "data"> {
  let arguments = (ins T:$data, TF_IntTensor:$segment_ids, TF_I32OrI64Tensor:$num_segments);
  let resultShape = (GivenShape (SegmentShape $data, $segment_ids, (IntOf $num_segments)));
  let kernel = (SegmentKernel<operation> $data, $segment_ids, (IntOf $num_segments));
}

let library = TF_Ops in {

def TF_AllOp : TF_ReduceOp<"All", "Whether all along some axes are true.", ReduceKernel<"Minimum">, TF_BoolTensor>;
def TF_AnyOp : TF_ReduceOp<"Any", "Whether any along some axes is true.", ReduceKernel<"Maximum">, TF_BoolTensor>;
def TF_MaxOp : TF_ReduceOp<"Max", "The largest along some axes.", ReduceKernel<"Maximum">>;
def TF_MeanOp : TF_ReduceOp<"Mean", "The mean along some axes.", MeanKernel>;
def TF_MinOp : TF_ReduceOp<"Min", "The smallest along some axes.", ReduceKernel<"Minimum">>;
def TF_ProdOp : TF_ReduceOp<"Prod", "The product along some axes.", ReduceKernel<"Mul">>;
def TF_SumOp : TF_ReduceOp<"Sum", "The sum along some axes.", ReduceKernel<"Add">>;
def TF_L2LossOp : TF_PureOp<"L2Loss", "Half the sum of the squares.", TF_FloatTensor, "x"> {
  let resultShape = (List);
  let kernel = (DivKernel (ReduceKernel<"Add"> (MulKernel $x, $x), (Range 0, (Rank $x)), false), (ScalarTensor $x, F<"2">));
}

def TF_CumprodOp : TF_ScanOp<"Cumprod", "The running products along an axis.", "Mul">;
def TF_CumsumOp : TF_ScanOp<"Cumsum", "The running sums along an axis.", "Add">;

def TF_ArgMaxOp : TF_ArgExtremeOp<"Max", "The index of the largest along an axis.">;
def TF_ArgMinOp : TF_ArgExtremeOp<"Min", "The index of the smallest along an axis.">;
def TF_TopKV2Op : TF_PlainOp<"TopKV2", "The k largest along the last axis, and their indices.",
    (ins TF_NumberTensor:$input, TF_IntTensor:$k, TF_BoolOr<"true">:$sorted),
    (outs TF_NumberTensor:$values, TF_IntTensor:$indices)> {
  let resultShape = (TopKShape (Shape $input), (IntOf $k));
  let resultElement = (If (Eq $_index, 0), (ElementType $input), I32);
  let kernel = (If (Eq $_index, 0), (TopKKernel $input, (IntOf $k)),
                                    (TopKIndicesKernel $input, (IntOf $k), $indices));
}
def TF_ApproxTopKOp : TF_PlainOp<"ApproxTopK", "Roughly the k largest or smallest along an axis.",
    (ins TF_FloatTensor:$input, I64Attr:$k, TF_IntOr<"-1">:$reduction_dimension,
         TF_FloatOr<"0.95f">:$recall_target, TF_BoolOr<"true">:$is_max_k,
         TF_IntOr<"-1">:$reduction_input_size_override, TF_BoolOr<"true">:$aggregate_to_topk),
    (outs TF_FloatTensor:$values, TF_Int32Tensor:$indices)> {
  // The exact answer, which meets any recall target.
  let kernel = (If (All $is_max_k, $aggregate_to_topk,
                        (Eq (Axis $reduction_dimension, (Rank $input)), (Sub (Rank $input), 1))),
                   (If (Eq $_index, 0), (TopKKernel $input, $k), (TopKIndicesKernel $input, $k, $indices)),
                   (NoKernel));
}

def TF_SegmentSumOp : TF_PureOp<"SegmentSum", "The sum of each run of rows.", TF_NumberTensor, "data"> {
  let arguments = (ins T:$data, TF_IntTensor:$segment_ids);
  let resultShape = (WithAt (Shape $data), 0, (UnknownSize));
  let kernel = (SortedSegmentSumKernel $data, $segment_ids);
}
def TF_UnsortedSegmentMaxOp : TF_SegmentOp<"UnsortedSegmentMax", "The largest of each set of rows.", "Maximum">;
def TF_UnsortedSegmentMinOp : TF_SegmentOp<"UnsortedSegmentMin", "The smallest of each set of rows.", "Minimum">;
def TF_UnsortedSegmentProdOp : TF_SegmentOp<"UnsortedSegmentProd", "The product of each set of rows.", "Mul">;
def TF_UnsortedSegmentSumOp : TF_SegmentOp<"UnsortedSegmentSum", "The sum of each set of rows.", "Add">;

}

#endif // GRAFT_TF_OPS_REDUCTIONS_TD
