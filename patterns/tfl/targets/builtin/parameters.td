// The options and the lists that the builtin kernels refuse or misread.
#ifndef GRAFT_TFL_TARGETS_BUILTIN_PARAMETERS_TD
#define GRAFT_TFL_TARGETS_BUILTIN_PARAMETERS_TD

include "tfl/targets/builtin/target.td"

def TFL_IsClamping : Define<(ins StrT:$activation), (All (Ne $activation, "TANH"), (Ne $activation, "SIGN_BIT"))> {
  let summary = "Whether a fused activation is none, or only clamps.";
}
def TFL_RisesByOne : Define<(ins IntsT:$list), (Eq $list, (Range (At $list, 0), (Add (At $list, -1), 1)))> {
  let summary = "Whether each entry is one more than the last.";
}
def TFL_ShareABit : Fn<BoolT, (ins IntT:$a, IntT:$b), "($a & $b) != 0"> {
  let summary = "Whether a bit is set in both masks.";
}

let target = TFL_Builtins in {

def : Miscomputes<[TFL_Conv3DOp, TFL_Conv3DTransposeOp, TFL_TransposeConvOp] # TFL_ConvolvingOps # TFL_FusedBinaryOps #
                  TFL_PoolingOps, (Not (TFL_IsClamping $fused_activation_function)),
                  "it ignores a fused activation that is no clamp">;
def : Miscomputes<[TFL_FullyConnectedOp], (Not (TFL_IsClamping $fused_activation_function)),
                  "it refuses or ignores a fused activation that is no clamp">;
def : Refuses<[TFL_ConcatenationOp, TFL_L2NormalizationOp], (Ne $fused_activation_function, "NONE"),
              "it takes no fused activation">;
def : Refuses<[TFL_MulOp], (All (TensorOf<[Complex64]> $lhs), (Ne $fused_activation_function, "NONE")),
              "it takes no fused activation on complex numbers">;
def : Miscomputes<[TFL_MulOp], (All (TensorOf<[UI32]> $lhs), (Eq $fused_activation_function, "RELU_N1_TO_1")),
                  "it reads the bound -1 as unsigned">;

def : Miscomputes<[TFL_NonMaxSuppressionV4Op, TFL_NonMaxSuppressionV5Op], (Le (FloatOf $iou_threshold), F<"0">),
                  "at a threshold of 0, it suppresses boxes that do not overlap">;
def : Refuses<[TFL_FakeQuantOp], (All $narrow_range), "it has no narrow range">;
def : Miscomputes<[TFL_FakeQuantOp], (Ge (FloatOf $min), (FloatOf $max)), "it gives NaN for an empty range">;
def : Refuses<[TFL_RFFT2dOp], (Not (Every $length, (IntsOf $fft_length), (IsPowerOfTwo $length))),
              "its lengths must be powers of two">;
def : Miscomputes<[TFL_RFFT2dOp], (Eq (At $fft_length, 1), 1), "its rows must be longer than 1">;
def : Refuses<[TFL_ResizeBilinearOp], (All $align_corners, $half_pixel_centers),
              "it takes aligned corners or half-pixel centers, and not both">;
def : Refuses<[TFL_ReverseV2Op],
              (All (Ne (NumElements $axis), 1),
                   (Possibly (Not (TFL_RisesByOne (Sorted (Axes $axis, (Rank $input))))))),
              "it reverses one axis, or several adjacent ones">;
def : Refuses<TFL_UnsortedSegmentOps, (Ge (MaxElement $segment_ids), (IntOf $num_segments)),
              "its ids must be below their count">;
def : Refuses<[TFL_SegmentSumOp],
              (Possibly (Ne (Sorted $segment_ids), (Range 0, (Add (At $segment_ids, -1), 1)))),
              "its ids must count from 0 without a gap">;

def : Refuses<[TFL_StridedSliceOp], (Gt (NumElements $strides), (Rank $input)),
              "it takes at most an entry for each axis">;
def : Refuses<[TFL_StridedSliceOp],
              (Some $mask, (List $ellipsis_mask, $new_axis_mask, $shrink_axis_mask),
                    (Ge $mask, (Product (Repeat 2, (NumElements $strides))))),
              "it reads the bits of a mask that have no entry">;
def : Miscomputes<[TFL_StridedSliceOp], (TFL_ShareABit $begin_mask, $shrink_axis_mask),
                  "it takes the first index of a shrunk axis whose begin is masked">;
def : Miscomputes<[TFL_StridedSliceOp],
                  (All $offset, (Possibly (Any (Ne (Shape $output), (IntsOf $end)), (Not (IsAll $strides, 1))))),
                  "with `offset`, it takes the ends for the shape of its result">;

}

#endif // GRAFT_TFL_TARGETS_BUILTIN_PARAMETERS_TD
