// tfl ops that combine or rank the elements along an axis.
#ifndef GRAFT_TFL_OPS_REDUCTIONS_TD
#define GRAFT_TFL_OPS_REDUCTIONS_TD

include "tfl/ops/dialect.td"

class TFL_ReduceOp<string mnemonic, string summary, Callable compute, list<Type> elements,
                   string axes = "axes", Attr flag = BoolAttr>
    : TFL_PureOp<mnemonic, summary, elements> {
  let arguments = !con((ins T:$input), !dag(ins, [TFL_I32Tensor], [axes]), (ins flag:$keep_dims));
  // The kernels return a scalar as it is, whatever the axes.
  defvar reduced = (If (All (HasRank $input), (Eq (Rank $input), 0)), (List), !dag(IntsOf, ?, [axes]));
  let resultShape = (ReduceShape (Shape $input), reduced, $keep_dims);
  let kernel = (compute $input, reduced, $keep_dims);
  let axisFacts = [(DataAxes $input), !dag(ReducesAlong, ?, [axes])];
  let innerLoops = (NumRuns (ReduceShape (Shape $input), reduced, true), (Shape $input));
}
class TFL_ArgExtremeOp<string mnemonic, string summary, string which> : TFL_PlainOp<mnemonic, summary,
    (ins TFL_TensorOf<TFL_Anything>:$input, TFL_I32OrI64Tensor:$dim),
    (outs TFL_I32OrI64Tensor:$output)> {
  let resultShape = (ReduceShape (Shape $input), (List (IntOf $dim)), false);
  let kernel = (ArgExtremeKernel<which> $input, (IntOf $dim), $output);
  let axisFacts = [(DataAxes $input), (MixesAlong $dim)];
}
class TFL_SegmentOp<string mnemonic, string summary> : TFL_PureOp<mnemonic, summary, TFL_Numbers> {
  let arguments = (ins T:$input, TFL_I32Tensor:$segment_ids);
  let resultShape = ?;
}
class TFL_UnsortedSegmentOp<string mnemonic, string summary, string operation> : TFL_SegmentOp<mnemonic, summary> {
  let arguments = (ins T:$input, TFL_I32Tensor:$segment_ids, TFL_I32Tensor:$num_segments);
  let kernel = (SegmentKernel<operation> $input, $segment_ids, (IntOf $num_segments));
}

let library = TFL_Ops in {

def TFL_MeanOp : TFL_ReduceOp<"mean", "The mean along some axes.", MeanKernel, TFL_Numbers, "axis">,
    TFL_Builtin<40, "1.6", "ReducerOptions", [TFL_ForInt8<>, TFL_ForInt16<3, "2.4">]>;
def TFL_SumOp : TFL_ReduceOp<"sum", "The sum along some axes.", ReduceKernel<"Add">, TFL_Numbers>,
    TFL_Builtin<74, "1.10", "ReducerOptions", [TFL_ForInt8<2, "1.15">]>;
def TFL_ReduceMaxOp : TFL_ReduceOp<"reduce_max", "The largest along some axes.", ReduceKernel<"Maximum">, TFL_Numbers>,
    TFL_Builtin<82, "1.11", "ReducerOptions", [TFL_ForInt8<>, TFL_ForInt16<3, "2.5">]>;
def TFL_ReduceMinOp : TFL_ReduceOp<"reduce_min", "The smallest along some axes.", ReduceKernel<"Minimum">, TFL_Numbers>,
    TFL_Builtin<89, "1.11", "ReducerOptions", [TFL_ForInt8<>, TFL_ForInt16<3, "2.5">]>;
def TFL_ReduceProdOp : TFL_ReduceOp<"reduce_prod", "The product along some axes.", ReduceKernel<"Mul">, TFL_Numbers>,
    TFL_Builtin<81, "1.11", "ReducerOptions", [TFL_ForType<2, "2.6", "INT8 INT16">]>;
def TFL_ReduceAllOp : TFL_ReduceOp<"reduce_all", "Whether all along some axes are true.", ReduceKernel<"Minimum">,
                                   [I1], "reduction_indices", TFL_FlagAttr>,
    TFL_Builtin<140, "2.6", "ReducerOptions">;
def TFL_ReduceAnyOp : TFL_ReduceOp<"reduce_any", "Whether any along some axes is true.", ReduceKernel<"Maximum">,
                                   [I1], "reduction_indices", TFL_FlagAttr>,
    TFL_Builtin<91, "1.11", "ReducerOptions">;

def TFL_CumsumOp : TFL_PureOp<"cumsum", "The running sums along an axis.", TFL_Numbers>,
    TFL_Builtin<128, "2.4", "CumsumOptions"> {
  let arguments = (ins T:$input, TFL_I32Tensor:$axis, TFL_FlagAttr:$exclusive, TFL_FlagAttr:$reverse);
  let kernel = (ScanKernel<"Add"> $input, (IntOf $axis), $exclusive, $reverse);
  let axisFacts = [(DataAxes $input), (MixesAlong $axis)];
}

def TFL_ArgMaxOp : TFL_ArgExtremeOp<"arg_max", "The index of the largest along an axis.", "Max">,
    TFL_Builtin<56, "1.9", "ArgMaxOptions", [TFL_ForInt8<>, TFL_ForType<3, "2.9", "BOOL">]>;
def TFL_ArgMinOp : TFL_ArgExtremeOp<"arg_min", "The index of the smallest along an axis.", "Min">,
    TFL_Builtin<79, "1.9", "ArgMinOptions", [TFL_ForInt8<>, TFL_ForType<3, "2.9", "BOOL">]>;
def TFL_TopKV2Op : TFL_PureOp<"topk_v2", "The k largest along the last axis, and their indices.", TFL_Anything>,
    TFL_Builtin<48, "1.7", "", [TFL_ForInt8<>, TFL_ForInt16<3, "2.13">, TFL_ForType<3, "2.13", "INT16", 1>,
        TFL_Version<3, "2.13", [TFL_OutputIs<"INT16", 1>]>]> {
  let alike = TFL_AllAlike<["input", "values"]>.holds;
  let arguments = (ins T:$input, TFL_TensorOf<[I16, I32]>:$k);
  let results = (outs T:$values, TFL_TensorOf<[I16, I32]>:$indices);
  let resultShape = (TopKShape (Shape $input), (IntOf $k));
  let resultElement = (If (Eq $_index, 0), (ElementType $input), I32);
  let kernel = (If (Eq $_index, 0), (TopKKernel $input, (IntOf $k)),
                                    (TopKIndicesKernel $input, (IntOf $k), $indices));
  let axisFacts = [(DataAxes $input), (MixesAlong -1)];
}

def TFL_SegmentSumOp : TFL_SegmentOp<"segment_sum", "The sum of each run of rows.">, TFL_Builtin<125, "2.2"> {
  let kernel = (SortedSegmentSumKernel $input, $segment_ids);
}
def TFL_UnsortedSegmentMaxOp : TFL_UnsortedSegmentOp<"unsorted_segment_max", "The largest of each set of rows.", "Maximum">,
    TFL_Builtin<154, "2.10">;
def TFL_UnsortedSegmentMinOp : TFL_UnsortedSegmentOp<"unsorted_segment_min", "The smallest of each set of rows.", "Minimum">,
    TFL_Builtin<157, "2.11">;
def TFL_UnsortedSegmentProdOp : TFL_UnsortedSegmentOp<"unsorted_segment_prod", "The product of each set of rows.", "Mul">,
    TFL_Builtin<153, "2.10">;
def TFL_UnsortedSegmentSumOp : TFL_UnsortedSegmentOp<"unsorted_segment_sum", "The sum of each set of rows.", "Add">,
    TFL_Builtin<155, "2.10">;

}

#endif // GRAFT_TFL_OPS_REDUCTIONS_TD
