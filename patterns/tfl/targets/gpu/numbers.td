// The ops that the GPU delegate takes and gets wrong. Most come of attributes
// that its parser never reads, or of its taking the first axis for the batch.
// Its GELU ignores `approximate`, which matters less than its use of f16 does.
#ifndef GRAFT_TFL_TARGETS_GPU_NUMBERS_TD
#define GRAFT_TFL_TARGETS_GPU_NUMBERS_TD

include "tfl/targets/gpu/choice.td"

// The first axis of a tensor is its batch, and a constant has none.
def GpuMisaligns : Define<(ins ValueT:$operand, ValueT:$result),
    (All (Ne (Dim $operand, 0), 1),
         (If (IsGpuConstant $operand), (All (Eq (Rank $operand), (Rank $result)), (Lt (Rank $operand), 4)),
                                       (Lt (Rank $operand), (Rank $result))))>;

// It swaps the operands if the first is no larger an image.
def GpuFirstAddend : Define<(ins IntsT:$lhs, IntsT:$rhs),
    (If (All (Le (At $lhs, 1), (At $rhs, 1)), (Le (At $lhs, 2), (At $rhs, 2)), (Eq (At $lhs, 3), (At $rhs, 3))),
        $rhs, $lhs)>;

let target = TFL_GpuDelegate in {

def : Miscomputes<[TFL_BatchMatMulOp], (Any $adj_x, $adj_y), "it never reads adj_x or adj_y">;
def : Miscomputes<[TFL_CumsumOp], (Any $exclusive, $reverse), "it never reads exclusive or reverse">;
def : Miscomputes<[TFL_LeakyReluOp], (Any (Lt (FloatOf $alpha), 0), (Gt (FloatOf $alpha), 1)),
                  "it computes max(x, min(alpha * x, 0))">;
def : Miscomputes<[TFL_PadV2Op], (IsQuantized $input), "it reads the value as a float">;

def : Miscomputes<GpuBinaryOps # [TFL_SelectV2Op]<Op>, (Some $value, (Operands $_op), (GpuMisaligns $value, TFL_Result)),
                  "it lines up the first axis of an operand with another axis of the result">;
def : Miscomputes<[TFL_AddOp],
                  (All (Ne (GpuFirstAddend (GpuLayout (Shape $lhs)), (GpuLayout (Shape $rhs))), (GpuLayout (Shape $output))),
                       (Eq (NumGpuTensors $_op), 2)),
                  "it broadcasts only one of two computed operands">;
def : Miscomputes<GpuSelects,
                  (All (Gt (NumElements $condition), 1), (Eq (GpuChannels $condition), 1),
                       (Contains (List 2, 3, 4), (GpuChannels $output))),
                  "it does not broadcast a condition over 2 to 4 channels">;
def : Miscomputes<[TFL_BatchMatMulOp],
                  (All (IsGpuTensor $y),
                       (Any (Eq (Rank $x), 2), (Eq (Rank $y), 2),
                            (Ne (PadRank (Take (Shape $x), -2), 2), (PadRank (Take (Shape $y), -2), 2)))),
                  "it needs one batch of matrices in both computed operands">;

def : Miscomputes<[TFL_FullyConnectedOp],
                  (All (Not $keep_num_dims), (Gt (Product (Drop (Take (Shape $input), -1), 1)), 1), (IsGpuConstant $filter)),
                  "it does not join the leading axes of its result">;
def : Miscomputes<[TFL_FullyConnectedOp], (Ne (GpuChannels $input), (Dim $filter, 1)),
                  "it does not flatten its input to the width of computed weights">;
def : Miscomputes<[TFL_MeanOp],
                  (All (Not $keep_dims),
                       (Ne (GpuLayout (ReduceShape (Shape $input), $axis, true)), (GpuLayout (Shape $output)))),
                  "it never reads keep_dims">;
def : Miscomputes<[TFL_SoftmaxOp], (Eq (Rank $input), 1), "it takes the only axis for the batch">;
def : Miscomputes<[TFL_CumsumOp], (Any (Lt (IntOf $axis), 0), (All (Eq (IntOf $axis), 0), (Lt (Rank $input), 4))),
                  "it misreads a negative axis, and the first of fewer than 4">;
def : Miscomputes<[TFL_TransposeOp], (Lt (MinElement $perm), 0), "it misreads a negative axis">;
def : Miscomputes<GpuPads, (All (Eq (Rank $input), 3), (Ne (Dim $output, 0), 1)),
                  "it takes the first of 3 axes for the height">;

}

#endif // GRAFT_TFL_TARGETS_GPU_NUMBERS_TD
