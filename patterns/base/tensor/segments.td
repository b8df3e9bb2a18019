// Kernels of ops on sets or runs of rows, and on boxes at computed places.
#ifndef GRAFT_BASE_TENSOR_SEGMENTS_TD
#define GRAFT_BASE_TENSOR_SEGMENTS_TD

include "base/tensor/indexing.td"
include "base/tensor/reductions.td"

def SegmentShape : Define<(ins TypeT:$x, TypeT:$ids, IntT:$count), (List $count, (Drop (Shape $x), (Rank $ids)))> {
  let summary = "The shape with a row for each segment, in the place of the axes that the ids have.";
}
// `operation` names a member of graft::kernels::BinaryOp.
class SegmentKernel<string operation> : KernelFn<"segments",
    "The rows that have the same id, combined. A row with a negative id is left out.",
    (ins TensorT:$x, TensorT:$ids, IntT:$count),
    "Segment", "graft::kernels::BinaryOp::k" # operation # ", $x, $ids, $count"> {
  let domains = [(PickLeading $ids, $x), (PickBetween $ids, -1, 3), (PickShape $count), (PickBetween $count, 3, 5)];
}
def SortedSegmentSumKernel : KernelFn<"segments", "The sum of each run of rows that have the same id.",
    (ins TensorT:$x, TensorT:$ids), "SortedSegmentSum", "$x, $ids"> {
  let domains = [(PickLeading $ids, $x), (PickOneOf $ids, 0, 0, 0, 1, 1, 2)];
}

def ReverseSequenceKernel : KernelFn<"segments", "The tensor, with the start of each sequence reversed.",
    (ins TensorT:$x, IntsT:$lengths, IntT:$sequenceAxis, IntT:$batchAxis),
    "ReverseSequence", "$x, $lengths, $sequenceAxis, $batchAxis"> {
  let domains = [(PickRankBetween $x, 2, 4), (PickRankBetween $lengths, 1, 1), (PickBetween $lengths, 0, 2),
                 (PickBetween $sequenceAxis, 0, 2), (PickBetween $batchAxis, 0, 1)];
}
def UpdateSliceKernel : KernelFn<"segments", "The tensor with a box replaced, which is moved inside it if need be.",
    (ins TensorT:$x, TensorT:$update, IntsT:$start), "UpdateSlice", "$x, $update, $start"> {
  let domains = [(PickBetween $start, -2, 6)];
}

def SparseToDenseKernel : Define<(ins TensorT:$indices, IntsT:$shape, TensorT:$values, TensorT:$rest),
    (ScatterKernel (FillKernel $shape, $rest),
                   (ReshapeKernel $indices, (List (If (Eq (Rank $indices), 0), 1, (Dim $indices, 0)), (Length $shape))),
                   (BroadcastToKernel $values, (List (Div (NumElements $indices), (Length $shape)))), false)> {
  let summary = "`rest`, with other values at some coordinates.";
}

#endif // GRAFT_BASE_TENSOR_SEGMENTS_TD
