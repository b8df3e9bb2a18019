// What the builtin kernels ask of scales and zero points.
#ifndef GRAFT_TFL_TARGETS_BUILTIN_QUANTIZATION_TD
#define GRAFT_TFL_TARGETS_BUILTIN_QUANTIZATION_TD

include "tfl/targets/builtin/target.td"

def TFL_SameNumbers : Define<(ins TypeT:$a, TypeT:$b),
    (Any (SameElementType $a, $b),
         (Surely (All (TFL_StoredAlike $a, $b), (Near (Scale $a), (Scale $b)), (Eq (ZeroPoint $a), (ZeroPoint $b)))))> {
  let summary = "Whether a stored element stands for the same number in both types.";
}
def TFL_HasGrid : Define<(ins TypeT:$type, IntT:$steps, IntT:$zeroPoint, FloatT:$slack),
    (Surely (All (Le (Mul (Scale $type), $steps), (Add 1, $slack)), (Ge (Mul (Scale $type), $steps), (Sub 1, $slack)),
                 (Eq (ZeroPoint $type), (If (TensorOf<[QUI8]> $type), (Add $zeroPoint, 128), $zeroPoint))))> {
  let summary = "Whether there are so many steps from 0 to 1, give or take that share. The zero point is as for signed storage.";
}

// `values` go into the result as they are stored.
class TFL_DoesNotRescale<list<Op> ops, dag values>
    : Miscomputes<ops, (Not (Every $from, values, (TFL_SameNumbers $from, TFL_Result))), "it does not rescale">;
class TFL_FixesGrid<list<Op> ops, list<Type> elements, int steps, int zeroPoint, F slack = F<"0">>
    : Refuses<ops, (All (TensorOf<elements> TFL_Result), (Not (TFL_HasGrid TFL_Result, steps, zeroPoint, slack))),
              "its result must have the scale 1/" # steps # " and the zero point " # zeroPoint # ", if signed">;

// Each reads one scale of its first operand, and gives a result of the same storage.
defvar TFL_RescalingOps = [TFL_AbsOp, TFL_BatchMatMulOp, TFL_EluOp, TFL_ExpOp, TFL_FullyConnectedOp, TFL_GeluOp,
    TFL_HardSwishOp, TFL_L2NormalizationOp, TFL_LeakyReluOp, TFL_LogisticOp, TFL_LogOp, TFL_LogSoftmaxOp, TFL_MeanOp,
    TFL_PReluOp, TFL_ReduceProdOp, TFL_Relu0To1Op, TFL_Relu1Op, TFL_Relu6Op, TFL_ReluOp, TFL_RsqrtOp,
    TFL_SquaredDifferenceOp, TFL_SumOp, TFL_TanhOp]<Op> # TFL_ConvolvingOps # TFL_FusedBinaryOps;
defvar TFL_PairingOps = [TFL_PReluOp, TFL_SquaredDifferenceOp]<Op> # TFL_ComparingOps # TFL_FusedBinaryOps;

let target = TFL_Builtins in {

def : Refuses<TFL_RescalingOps, (All (IsQuantized TFL_First), (Not (TFL_StoredAlike TFL_First, TFL_Result))),
              "its result must be stored as its data are">;
def : Refuses<[TFL_TransposeConvOp], (Not (TFL_StoredAlike $input, $output)), "its result must be stored as its data are">;
def : Refuses<[TFL_SoftmaxOp], (Not (Any (TFL_StoredAlike $input, $output), (All (IsQuantized $input), (TensorOf<[QI16]> $output)))),
              "its result must be stored as its data are, or in 16 bits">;
def : Refuses<TFL_PairingOps, (Not (TFL_StoredAlike TFL_First, TFL_Second)), "its operands must be stored alike">;

def : Miscomputes<[TFL_ArgMaxOp, TFL_ArgMinOp, TFL_ReduceMaxOp, TFL_ReduceMinOp, TFL_SoftmaxOp, TFL_TopKV2Op,
                   TFL_UniqueOp] # TFL_ComparingOps # TFL_PoolingOps # TFL_RescalingOps # TFL_ResizingOps,
                  (All (IsQuantized TFL_First), (Any (IsPerAxis TFL_First), (IsPerAxis TFL_Result))),
                  "it reads one scale for its data and one for its result">;
def : Miscomputes<[TFL_TransposeConvOp], (Any (IsPerAxis $input), (IsPerAxis $output)),
                  "it reads one scale for its data and one for its result">;
def : Miscomputes<[TFL_BatchMatMulOp] # TFL_PairingOps, (All (IsQuantized TFL_First), (IsPerAxis TFL_Second)),
                  "it reads one scale for each operand">;

def : Refuses<[TFL_ConcatenationOp, TFL_DequantizeOp, TFL_ExpandDimsOp, TFL_FillOp, TFL_MirrorPadOp,
               TFL_ReduceMaxOp, TFL_ReduceMinOp, TFL_TransposeConvOp] # TFL_BatchBlockOps # TFL_RescalingOps,
              (Not (Every $each, (List (Operands $_op), $_op), (Any (Not (TensorOf<[QI16]> $each)), (TFL_HasNoZeroPoint $each)))),
              "its 16-bit tensors must have no zero point">;

def : Refuses<[TFL_QuantizeOp, TFL_SoftmaxOp],
    (All (TensorOf<[QI16]> $input), (TensorOf<[QI16]> $output),
         (Not (All (TFL_HasNoZeroPoint $input), (TFL_HasNoZeroPoint $output)))),
    "from 16 bits to 16 bits, it takes no zero point">;

def : TFL_DoesNotRescale<[TFL_MirrorPadOp, TFL_PadOp, TFL_ReduceMaxOp, TFL_ReduceMinOp, TFL_ReverseSequenceOp,
                          TFL_MatrixDiagOp, TFL_TopKV2Op, TFL_UniqueOp] # TFL_BatchBlockOps # TFL_PoolingOps #
                         TFL_ResizingOps, (List TFL_First)>;
def : TFL_DoesNotRescale<[TFL_MatrixSetDiagOp, TFL_PackOp] # TFL_ExtremeOps, (Operands $_op)>;
def : TFL_DoesNotRescale<[TFL_DynamicUpdateSliceOp], (List $operand, $update)>;
def : TFL_DoesNotRescale<[TFL_PadV2Op], (List $input, $constant_values)>;
def : TFL_DoesNotRescale<[TFL_SelectOp, TFL_SelectV2Op], (List $x, $y)>;
def : TFL_DoesNotRescale<[TFL_SparseToDenseOp], (List $sparse_values, $default_value)>;
def : TFL_DoesNotRescale<[TFL_OneHotOp], (List $on_value, $off_value)>;
def : Miscomputes<[TFL_ConcatenationOp],
    (All (IsQuantized $output),
         (Not (Every $value, $values,
             (Any (TFL_SameNumbers $value, $output),
                  (All (TensorOf<[QUI8]> $value), (TFL_StoredAlike $value, $output), (IsPerTensor $value),
                       (IsPerTensor $output)))))),
    "it rescales only unsigned bytes">;
def : Miscomputes<[TFL_BitcastOp, TFL_CastOp], (Any (IsQuantized $input), (IsQuantized $output)),
                  "it works on the stored integers">;
def : Miscomputes<[TFL_PadOp, TFL_SpaceToBatchNdOp], (All (IsPerAxis $input), (Not (TFL_HasNoZeroPoint $input))),
                  "with several scales, it fills with a stored 0">;
def : Miscomputes<[TFL_MatrixDiagOp], (Not (TFL_HasNoZeroPoint $diagonal)), "it fills with a stored 0">;
def : Miscomputes<[TFL_EmbeddingLookupOp],
    (If (F32Tensor $output), (Any (Not (TFL_HasNoZeroPoint $value)), (Gt (QuantizedAxis $value), 0),
                                  (Not (TensorOf<[F32, QI8, QI4]> $value))),
                             (Any (IsPerAxis $value), (Not (TFL_SameNumbers $value, $output)))),
    "it copies rows of one scale, or dequantizes signed rows without a zero point">;
def : Miscomputes<[TFL_ExpOp, TFL_LogOp, TFL_RsqrtOp], (All (TensorOf<[QI16]> $x), (Ge (Scale $x), F<"0.004">)),
                  "its table of 512 steps is too coarse for so wide a range">;
def : Miscomputes<[TFL_ExpOp], (All (TensorOf<[QI8]> $x), (Gt (Mul (Scale $x), (Sub 127, (ZeroPoint $x))), F<"16">)),
                  "its table overflows">;
def : Miscomputes<[TFL_ReduceProdOp], (All (IsQuantized $input), (Eq (NumElements $input), (NumElements $output))),
                  "it rescales wrongly where there is one factor">;
def : Miscomputes<TFL_ExtremeOps, (All (IsPerAxis $lhs), (Possibly (Not (SameShape $lhs, $rhs)))),
                  "it compares stored integers, of whatever scale">;
def : Refuses<TFL_ComparingOps,
    (All (TensorOf<[QI8, QUI8]> TFL_First), (Any (Ge (Scale TFL_First), F<"1">), (Ge (Scale TFL_Second), F<"1">))),
    "it aborts at a scale of 1 or more">;
def : Refuses<[TFL_AddOp, TFL_SubOp],
    (All (TensorOf<[QI16]> $lhs), (Every $each, (List $lhs, $rhs, TFL_Result), (IsPowerOfTwo (Scale $each))),
         (Possibly (Not (SameShape $lhs, $rhs)))),
    "with 16 bits and scales that are powers of two, it does not broadcast">;
def : Refuses<[TFL_TileOp], (All (IsPerAxis $input), (Ne (At $multiples, (QuantizedAxis $input)), 1)),
              "it does not repeat scales">;
def : Refuses<[TFL_HardSwishOp], (Ge (Scale $input), (Mul (Scale $output), 128)),
              "its result must be less than 128 times as fine as its input">;
def : Refuses<[TFL_DequantizeOp], (All (IsPerAxis $input), (TensorOf<[QI16]> $input)),
              "it takes one scale for 16 bits">;

def : TFL_FixesGrid<[TFL_LogisticOp], [QI8, QUI8], 256, -128>;
def : TFL_FixesGrid<[TFL_SoftmaxOp], [QI8, QUI8], 256, -128, F<"0.001">>;
def : TFL_FixesGrid<[TFL_LogisticOp, TFL_TanhOp], [QI16], 32768, 0>;
def : Refuses<[TFL_SoftmaxOp],
    (All (TensorOf<[QI16]> $output),
         (Not (If (TensorOf<[QI16]> $input), (TFL_HasGrid $output, 32768, 0, F<"0.001">),
                                           (TFL_HasGrid $output, 65536, -32768, F<"0.001">)))),
    "its 16-bit result must span 0 to 1">;
def : TFL_FixesGrid<[TFL_LogSoftmaxOp], [QI8, QUI8], 16, 127>;
def : TFL_FixesGrid<[TFL_L2NormalizationOp], [QI8, QUI8], 128, 0>;

def : Refuses<[TFL_QuantizeOp],
    (Not (If (F32Tensor $input), (TensorOf<[QI8, QUI8, QI16]> $output),
         (If (TensorOf<[QI16]> $input), (TensorOf<[QI8, QI16, QI32]> $output),
         (If (TensorOf<[QI32]> $input), (TensorOf<[QI8, QI16]> $output), (TensorOf<[QI8, QUI8]> $output))))),
    "it has no kernel for such a pair of types">;
def : Miscomputes<[TFL_QuantizeOp], (All (IsQuantized $input), (Any (IsPerAxis $input), (IsPerAxis $output))),
                  "it requantizes by one scale">;

}

#endif // GRAFT_TFL_TARGETS_BUILTIN_QUANTIZATION_TD
