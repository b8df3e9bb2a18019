// Where XNNPACK, the default delegate of TensorFlow 2.19's interpreter, does worse
// than the builtin kernels. What it does not take is left to those, which is no fault.
#ifndef GRAFT_TFL_TARGETS_XNNPACK_TD
#define GRAFT_TFL_TARGETS_XNNPACK_TD

include "tfl/targets/builtin/target.td"

def TFL_Xnnpack : TFL_Target<"tfl-xnnpack", "XNNPACK">;

def TFL_SkipsLastIndices : Define<(ins IntT:$size, IntT:$window, IntT:$dilation, IntT:$stride),
    (All (Lt (Add:$extent (Mul (Sub $window, 1), $dilation), 1), $stride),
         (Possibly (Ge (Mod (Sub $size, 1), $stride), $extent)))> {
  let summary = "Whether SAME padding along an axis is negative before it is clamped.";
}

def XnnpackKeepsF16 : Define<(ins ValueT:$value),
    (All (IsOp $value, TFL_DequantizeOp), (F16Tensor (OperandAt (DefiningOp $value), 0)))> {
  let summary = "Whether XNNPACK may give a layer the f16 behind the value. It does unless other ops read that too.";
}

defvar TFL_XnnpackElements = [F32, QI8, QUI8]<Type>;
class TFL_XnnpackRank<list<Op> ops, list<Type> elements>
    : Breaks<ops, (All (Any (Gt (Rank TFL_Result), 6), (Gt (Rank TFL_First), 6)), (TensorOf<elements> TFL_Result)),
             "it takes at most 6 axes">;

let target = TFL_Xnnpack in {

def : Miscomputes<TFL_ConvolvingOps,
    (All (Eq $padding, "SAME"),
         (Any (TFL_SkipsLastIndices (Dim $input, 1), (Dim $filter, 1), $dilation_h_factor, $stride_h),
              (TFL_SkipsLastIndices (Dim $input, 2), (Dim $filter, 2), $dilation_w_factor, $stride_w)),
         (Any (Gt (Dim $filter, 1), 1), (Gt (Dim $filter, 2), 1))),
    "it gives zeros where SAME padding along an axis is negative before it is clamped">;

def : Miscomputes<[TFL_DepthwiseConv2DOp], (Ne (Mul (Dim $input, 3), $depth_multiplier), (Dim $filter, 3)),
                  "it trusts `depth_multiplier`, which the builtin works out for itself">;

// It claims these ops without a look at their ranks.
def : TFL_XnnpackRank<[TFL_AbsOp, TFL_CeilOp, TFL_FloorOp, TFL_GeluOp, TFL_HardSwishOp, TFL_NegOp, TFL_Relu1Op,
                       TFL_Relu6Op, TFL_ReluOp, TFL_RoundOp, TFL_RsqrtOp, TFL_SoftmaxOp, TFL_SqrtOp] #
                      TFL_ExtremeOps, [F32]>;
def : TFL_XnnpackRank<[TFL_ConcatenationOp, TFL_EluOp, TFL_ExpandDimsOp, TFL_FullyConnectedOp, TFL_LeakyReluOp,
                       TFL_LogisticOp, TFL_MeanOp, TFL_SplitOp, TFL_SumOp, TFL_TanhOp], TFL_XnnpackElements>;

def : Breaks<[TFL_MeanOp, TFL_SumOp],
    (All (TensorOf<TFL_XnnpackElements> $input), (IsConstant TFL_Second),
         (Any (Eq (NumElements TFL_Second), 0), (Eq (Rank $input), 0),
              (Ne (Length (Sorted (Axes TFL_Second, (Rank $input)))), (NumElements TFL_Second)))),
    "it must have an axis to reduce, and none twice">;
def : Breaks<[TFL_SliceOp, TFL_StridedSliceOp], (All (Eq (Rank $input), 0), (TensorOf<TFL_XnnpackElements> $input)),
             "it takes no scalar">;
def : Breaks<[TFL_ReshapeOp],
             (All (Contains (IntsOf $shape), 0), (Contains (IntsOf $shape), -1), (TensorOf<TFL_XnnpackElements> $input)),
             "it cannot work out a -1 beside a 0">;
def : Breaks<[TFL_FullyConnectedOp] # TFL_ConvolvingOps,
             (All (XnnpackKeepsF16 $bias), (Not (XnnpackKeepsF16 $filter)),
                  (Any (WillBeConstant $filter), (IsOp $filter, OpGroup<[TFL_DequantizeOp, TFL_QConstOp]>))),
             "its bias may be stored in f16 only if its weights are">;
def : Miscomputes<[TFL_FullyConnectedOp], (All (F32Tensor $input), (IsQuantized $filter), (Ne (Dim $input, -1), (Dim $filter, 1))),
                  "with quantized weights it scales each run of the last axis, and takes that for a row">;
def : Breaks<[TFL_DepthwiseConv2DOp], (All (WillBeConstant $bias), (XnnpackKeepsF16 $filter)),
             "its filter may be stored in f16 only if its bias is">;
def : Miscomputes<[TFL_Conv2DOp],
                  (All (WillBeConstant $bias), (XnnpackKeepsF16 $filter),
                       (Any (Ne (List (Gather (Shape $filter), [1, 2]), (IntOf $stride_h), (IntOf $stride_w)), [1, 1, 1, 1]),
                            (Ne (Dim $input, 3), (Dim $filter, 3)))),
                  "it misreads an f32 bias beside a filter that is stored in f16, unless that is a plain 1x1 one">;

// Nothing stands in for these, so only a size that is known to be 0 counts.
def : Breaks<[TFL_BatchMatMulOp] # TFL_DepthBlockOps # TFL_PoolingOps,
             (All (Any (TFL_IsEmpty TFL_First), (TFL_IsEmpty TFL_Result)), (TensorOf<TFL_XnnpackElements> TFL_First)),
             "it takes no empty tensor">;
def : Breaks<[TFL_StridedSliceOp],
             (All (TFL_IsEmpty $output), (Contains (IntsOf $end), 0), (TensorOf<TFL_XnnpackElements> $input),
                  (Every $step, (IntsOf $strides), (Eq $step, 1)), (Not (TFL_IsEmpty $input))),
             "it takes an end of 0 for the end of the axis">;
def : Breaks<TFL_ConvolvingOps, (Contains (Drop (Shape $output), 1), 0), "it crashes if an image is empty">;

}

// A conversion must give such an op all the same, so this target does not always hold.
def TFL_XnnpackOnEmpty : TFL_Target<"tfl-empty", "XNNPACK, where a `?` is 0,"> { let always = 0; }
let target = TFL_XnnpackOnEmpty in
def : Breaks<[TFL_BatchMatMulOp], (All (HasRank $x), (Possibly (TFL_IsEmpty $x)), (TensorOf<TFL_XnnpackElements> $x)),
             "it takes no empty tensor">;

#endif // GRAFT_TFL_TARGETS_XNNPACK_TD
