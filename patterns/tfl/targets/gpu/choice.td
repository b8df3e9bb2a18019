// The ops that the GPU delegate leaves to the CPU: see gpu_compatibility.cc and
// each parser's IsSupported in its sources.
#ifndef GRAFT_TFL_TARGETS_GPU_CHOICE_TD
#define GRAFT_TFL_TARGETS_GPU_CHOICE_TD

include "tfl/targets/gpu/ops.td"

def TFL_GpuDelegate : TFL_Device<"tfl-gpu", "the GPU delegate", AllGpuOps, ["LSTM"]>;

class GpuLastVersion<int version, list<Op> ops>
    : Refuses<ops, (TFL_NeedsVersionAbove $_op, version), "it ends at version " # version # " of the op">;

// The ops that also take or give booleans or indices.
def GpuOpsOfOtherElements : OpGroup<TFL_ComparingOps # GpuSelects #
                                    [TFL_CastOp, TFL_GatherOp, TFL_LogicalAndOp, TFL_OneHotOp]<Op>>;
// It refuses the last two by themselves, and a rule may yet take them away.
def GpuReadersOfComparisons : OpGroup<GpuSelects # [TFL_CastOp, TFL_LogicalNotOp, TFL_ReshapeOp]<Op>>;

def GpuAdmitsElements : Define<(ins TypeT:$type), (TensorOf<[F32, F16, I8, UI8, QI8, QUI8]> $type)>;

def OnlyUser : Fn<OpT, (ins ValueT:$value), "$value.has_one_use() ? (*$value.uses().begin())->user : graft::Op()"> {
  let seesUsers = 1;
}

def GpuAlignsRanks : Define<(ins ValueT:$long, ValueT:$short),
    (Any (Le (Rank $short), 1), (Le (Rank $long), (Rank $short)),
         (All (Eq (Rank $long), 4), (Eq (Dim $long, 0), 1), (Any (Eq (Rank $short), 3), (Eq (NumElements $short), 1))),
         (All (Eq (Rank $long), 4), (Eq (Shape $short), (List (Dim $long, 0), (Dim $long, 3)))))>;

let target = TFL_GpuDelegate in {

def : Leaves<[TFL_CustomOp],
             (Not (Any (Eq $custom_code, "Convolution2DTransposeBias"), (Eq $custom_code, "MaxPoolingWithArgmax2D"),
                       (Eq $custom_code, "MaxUnpooling2D"), (Eq $custom_code, "Resampler"))),
             "it has no such custom op">;

def : Refuses<[], (Some $value, TFL_Tensors, (Gt (Rank $value), 4)), "it takes at most 4 axes">;
def : Refuses<[], (All (Not (IsOp $_op, GpuOpsOfOtherElements)),
                       (Some $value, TFL_Tensors, (All (IsGpuTensor $value), (Not (GpuAdmitsElements $value))))),
              "it computes only on floats, and on quantized bytes">;
def : Refuses<GpuOpsThatCountOperands, (Eq (NumGpuTensors $_op), 0), "it computes nothing from constants alone">;
def : Refuses<TFL_ComparingOps, (Not (GpuAdmitsElements TFL_First)), "it compares only floats">;
def : Refuses<GpuSelects # [TFL_GatherOp]<Op>, (Not (GpuAdmitsElements $output)), "it gives only floats">;

def : GpuLastVersion<1, GpuSelects # [TFL_CumsumOp, TFL_GatherOp]<Op>>;
def : GpuLastVersion<2, GpuUnaryOps # GpuOtherArithmetic # TFL_ComparingOps # GpuPads # TFL_PoolingOps #
                        [TFL_AddOp, TFL_ConcatenationOp, TFL_QuantizeOp, TFL_SliceOp, TFL_SoftmaxOp]<Op>>;
def : GpuLastVersion<3, [TFL_DequantizeOp, TFL_MulOp, TFL_TransposeConvOp]>;
def : GpuLastVersion<4, [TFL_StridedSliceOp, TFL_TransposeOp]>;
def : GpuLastVersion<6, [TFL_Conv2DOp, TFL_DepthwiseConv2DOp]>;
def : GpuLastVersion<9, [TFL_FullyConnectedOp]>;

def : Refuses<GpuPads # TFL_NumericReductionOps # TFL_ResizingOps #
              [TFL_CumsumOp, TFL_ReshapeOp, TFL_TileOp, TFL_TransposeOp]<Op>,
              (IsGpuTensor TFL_Second), "it needs a constant as the second operand">;
def : Refuses<[TFL_PadV2Op], (IsGpuTensor $constant_values), "it pads only with a constant">;
def : Refuses<GpuLayers, (Gt (NumGpuTensors $_op), 2), "it needs constant weights or a constant bias">;
def : Refuses<[TFL_FullyConnectedOp], (Any (IsGpuConstant $input), (Ne $weights_format, "DEFAULT")),
              "it takes no constant input, and no shuffled weights">;
def : Refuses<[TFL_DepthwiseConv2DOp],
              (Any (Ne (Dim $filter, 3), (Mul (Dim $input, 3), $depth_multiplier)),
                   (All (Ne $depth_multiplier, 1), (Ne (Dim $input, 3), 1))),
              "it multiplies the depth only of a single channel">;

def : Refuses<[TFL_AddOp, TFL_MulOp], (Not (All (GpuAlignsRanks $lhs, $rhs), (GpuAlignsRanks $rhs, $lhs))),
              "it does not broadcast between these ranks">;
def : Refuses<[TFL_AddNOp], (Ne (Length $inputs), 2), "it adds just two tensors">;
def : Refuses<[TFL_SoftmaxOp], (Ne (FloatOf $beta), 1), "it needs a beta of 1">;
def : Refuses<[TFL_CumsumOp], (Not (IsFloat $input)), "it sums only floats">;

// An op that is just being built has no users yet.
def : Refuses<TFL_ComparingOps,
              (All (Gt (NumUses TFL_Result), 0), (Not (IsOp (OnlyUser TFL_Result), GpuReadersOfComparisons))),
              "it compares only for a single cast or select">;
def : Refuses<[TFL_CastOp],
              (Not (If (IsBool $input), (IsFloat $output),
                       (If (IsBool $output), (IsFloat $input),
                           (All (TensorOf<[F32, I32]> $input), (TensorOf<[F32, I32]> $output))))),
              "it casts only between f32 and i32, and between floats and booleans">;
def : Refuses<[TFL_CastOp],
              (All (IsBool $input), (Any (IsArgument $input), (Gt (NumUses $input), 1), (Gt (NumUses TFL_Result), 1))),
              "it casts booleans only from one op to one other">;
def : Refuses<GpuSelects,
              (Some $value, (List $x, $y),
                    (Any (Eq (Rank $value), 2),
                         (All (Not (SameShape $value, TFL_Result)), (Any (Gt (Rank $value), 1), (Gt (NumElements $value), 1))))),
              "it selects only from single numbers and tensors of the result's shape, and from no matrix">;

def : Refuses<GpuPads # GpuSlices, (Lt (Rank $input), 3), "it takes only 3 or 4 axes">;
def : Refuses<[TFL_StridedSliceOp], (Ne $shrink_axis_mask, 0), "it drops no axis">;
def : Refuses<[TFL_MirrorPadOp], (Eq (AttrText $mode), TFL_Symmetric), "it has only the mode REFLECT">;
def : Refuses<[TFL_DepthToSpaceOp, TFL_SpaceToDepthOp], (Eq $block_size, 1), "it takes no blocks of size 1">;
def : Refuses<[TFL_GatherOp], (Not (1DTensorOf<[I32]> $indices)), "it takes only a vector of i32 indices">;
def : Refuses<[TFL_OneHotOp],
              (Not (All (I32Tensor $indices), (Eq $axis, -1), (Eq (Product (Take (Shape $indices), -1)), 1),
                        (F32Tensor $output), (IsConstant $on_value), (IsConstant $off_value))),
              "it takes only one row of i32 indices, and gives constant floats along the last axis">;

}

#endif // GRAFT_TFL_TARGETS_GPU_CHOICE_TD
