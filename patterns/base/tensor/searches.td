// Kernels of ops that look for elements, and give their places.
#ifndef GRAFT_BASE_TENSOR_SEARCHES_TD
#define GRAFT_BASE_TENSOR_SEARCHES_TD

include "base/tensor/indexing.td"

def WhereKernel : KernelFn<"searches", "The coordinates of the elements that are not 0.",
    (ins TensorT:$x), "Where", "$x">;
def BucketizeKernel : KernelFn<"searches", "How many of some rising boundaries are at most each element.",
    (ins TensorT:$x, AttrT:$boundaries), "Bucketize", "$x, $boundaries">;
def UniqueKernel : KernelFn<"searches",
    "Result 0 is the distinct elements of a vector. Result 1, of that type, is the place of each element among them.",
    (ins TensorT:$x, IntT:$result, TypeT:$type), "Unique", "$x, $result, $type">;

// `part` names a member of graft::kernels::Selection.
class SuppressionKernel<string part> : KernelFn<"searches",
    "Of the best boxes that overlap little: their indices or scores, padded with zeros to `limit`, or their count.",
    (ins TensorT:$boxes, TensorT:$scores, IntT:$limit, FloatT:$overlap, FloatT:$leastScore, FloatT:$sigma),
    "SelectBoxes", "graft::kernels::Selection::k" # part # ", $boxes, $scores, {$limit, $overlap, $leastScore, $sigma}"> {
  let domains = [(PickShape $boxes, 5, 4), (PickShape $scores, 5), (PickShape $limit), (PickBetween $limit, 1, 6),
                 (PickShape $overlap), (PickBetween $overlap, 0, 1), (PickShape $leastScore),
                 (PickShape $sigma), (PickBetween $sigma, 0, 1)];
}
def HardSuppressionKernel
    : Define<(ins IntT:$result, TensorT:$boxes, TensorT:$scores, TensorT:$limit, TensorT:$overlap, TensorT:$leastScore),
    (If (Eq $result, 0),
        (SuppressionKernel<"Indices"> $boxes, $scores, (IntOf $limit), (FloatOf $overlap), (FloatOf $leastScore), F<"0">),
        (SuppressionKernel<"Count"> $boxes, $scores, (IntOf $limit), (FloatOf $overlap), (FloatOf $leastScore), F<"0">))> {
  let summary = "One result of a non-max suppression: the indices or their count.";
}
def SoftSuppressionKernel : Define<(ins IntT:$result, TensorT:$boxes, TensorT:$scores, IntT:$limit,
                                        FloatT:$overlap, FloatT:$leastScore, FloatT:$sigma),
    (If (Eq $result, 0), (SuppressionKernel<"Indices"> $boxes, $scores, $limit, $overlap, $leastScore, $sigma),
    (If (Eq $result, 1), (SuppressionKernel<"Scores"> $boxes, $scores, $limit, $overlap, $leastScore, $sigma),
                         (SuppressionKernel<"Count"> $boxes, $scores, $limit, $overlap, $leastScore, $sigma)))> {
  let summary = "One result of a suppression in which overlap lowers a score: the indices, the scores or their count.";
}

#endif // GRAFT_BASE_TENSOR_SEARCHES_TD
