// Which ops XNNPACK takes in TensorFlow 2.19. The others run on the builtin
// kernels, which is no fault, but slower.
#ifndef GRAFT_TFL_TARGETS_XNNPACK_OPS_TD
#define GRAFT_TFL_TARGETS_XNNPACK_OPS_TD

include "tfl/targets/builtin/target.td"
include "tfl/targets/device.td"

defvar XnnpackFloatOps = [TFL_AbsOp, TFL_AveragePool2DOp, TFL_BatchMatMulOp, TFL_CeilOp, TFL_DivOp, TFL_FloorOp, TFL_GeluOp,
    TFL_HardSwishOp, TFL_NegOp, TFL_PReluOp, TFL_Relu1Op, TFL_Relu6Op, TFL_ReluOp, TFL_RoundOp, TFL_RsqrtOp, TFL_SoftmaxOp,
    TFL_SqrtOp, TFL_SquareOp, TFL_SquaredDifferenceOp]<Op> # TFL_ExtremeOps;
defvar XnnpackOtherOps = [TFL_AddOp, TFL_ConcatenationOp, TFL_EluOp, TFL_ExpandDimsOp, TFL_FullyConnectedOp,
    TFL_LeakyReluOp, TFL_LogisticOp, TFL_MaxPool2DOp, TFL_MeanOp, TFL_MulOp, TFL_PadOp, TFL_QuantizeOp, TFL_ReshapeOp,
    TFL_ResizeBilinearOp, TFL_SliceOp, TFL_SplitOp, TFL_StridedSliceOp, TFL_SubOp, TFL_SumOp, TFL_TanhOp,
    TFL_TransposeConvOp, TFL_TransposeOp]<Op> # TFL_ConvolvingOps # TFL_DepthBlockOps;

def TFL_XnnpackOps : TFL_Target<"tfl-xnnpack-ops", "XNNPACK"> {
  let always = 0;
  let isAccelerator = 1;
  let has = XnnpackFloatOps # XnnpackOtherOps # [TFL_DequantizeOp, TFL_DensifyOp]<Op>;
  let hasByName = ["tflite.DENSIFY"];
}

def IsDensified : Define<(ins ValueT:$value),
    (Surely (Any (IsOp $value, TFL_DensifyOp), (Eq (OpName (DefiningOp $value)), "tflite.DENSIFY")))>;
def XnnpackUnpacks : Define<(ins ValueT:$stored),
    (All (Any (TFL_IsStored $stored), (IsDensified $stored)), (TensorOf<[F16, QI8]> $stored))> {
  let summary = "Whether XNNPACK dequantizes the value once, as it loads the model.";
}
def IsStaticInXnnpack : Define<(ins ValueT:$value),
    (Any (IsNone $value), (TFL_IsStored $value), (IsDensified $value),
         (All (IsOp $value, TFL_DequantizeOp), (XnnpackUnpacks (OperandAt (DefiningOp $value), 0))))> {
  let summary = "Whether XNNPACK knows the value before the model runs.";
}

let target = TFL_XnnpackOps in {

def : Refuses<XnnpackFloatOps, (Not (F32Tensor TFL_Result)), "it takes this op only on f32">;
def : Refuses<XnnpackOtherOps, (Not (TensorOf<[F32, QI8, QUI8]> TFL_Result)), "it takes only f32 and 8 quantized bits">;
def : Refuses<[TFL_QuantizeOp], (IsPerAxis $output), "it quantizes by one scale">;
def : Refuses<[TFL_DequantizeOp],
              (If (TFL_IsStored $input), (Not (XnnpackUnpacks $input)),
                  (Not (Any (XnnpackUnpacks $input), (All (TensorOf<[QI8, QUI8]> $input), (IsPerTensor $input))))),
              "it unpacks constants of f16 and i8, and dequantizes 8 bits by one scale">;

def : Refuses<TFL_ConvolvingOps, (Not (All (IsStaticInXnnpack $filter), (IsStaticInXnnpack $bias))),
              "its filter and its bias must be constants">;
def : Refuses<[TFL_TransposeConvOp],
              (Not (All (WillBeConstant $output_shape), (IsStaticInXnnpack $weights), (IsStaticInXnnpack $bias))),
              "its shape, its filter and its bias must be constants">;
def : Refuses<[TFL_FullyConnectedOp], (Not (All (IsStaticInXnnpack $filter), (IsStaticInXnnpack $bias))),
              "its weights and its bias must be constants">;
def : Refuses<[TFL_PReluOp], (Not (All (IsStaticInXnnpack $alpha), (Eq (NumElements $alpha), (Dim $alpha, -1)))),
              "it takes a constant slope for each channel">;
def : Refuses<[TFL_ExpandDimsOp, TFL_MeanOp, TFL_PadOp, TFL_ReshapeOp, TFL_ResizeBilinearOp, TFL_SliceOp,
               TFL_StridedSliceOp, TFL_SumOp, TFL_TransposeOp],
              (Not (Every $each, (Operands $_op), (Any (Eq $each, TFL_First), (WillBeConstant $each)))),
              "its sizes and axes must be constants">;

def : Refuses<[TFL_ConcatenationOp], (Gt (Length $values), 5), "it joins at most 5 tensors">;
def : Refuses<[TFL_SplitOp], (Gt $num_splits, 4), "it gives at most 4 parts">;
def : Refuses<[TFL_StridedSliceOp],
              (Not (All (AllAre $strides, 1), (Eq (List $ellipsis_mask, $new_axis_mask, $shrink_axis_mask), [0, 0, 0]),
                        (Eq (NumElements $begin), (Rank $input)))),
              "it takes steps of 1, an entry for each axis, and no new or dropped axes">;
def : Refuses<TFL_PoolingOps, (All (Eq (List $filter_height, $filter_width), [1, 1]), (Gt (Max $stride_h, $stride_w), 1)),
              "it takes no stride with a window of 1x1">;
def : Refuses<[TFL_GeluOp], (All $approximate), "it has only the exact GELU">;
def : Refuses<[TFL_SoftmaxOp], (Ne (FloatOf $beta), F<"1">), "its beta must be 1">;

}

#endif // GRAFT_TFL_TARGETS_XNNPACK_OPS_TD
