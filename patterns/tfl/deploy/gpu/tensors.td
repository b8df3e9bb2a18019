// What the rules for GPU delegates ask of a tensor, and do to it.
#ifndef GRAFT_TFL_DEPLOY_GPU_TENSORS_TD
#define GRAFT_TFL_DEPLOY_GPU_TENSORS_TD

include "tfl/optimize/reshapes.td"

def HasGpuElements : Define<(ins TypeT:$type),
    (Any (Not (IsQuantized $type)), (All (IsPerTensor $type), (Eq (BitWidth $type), 8)))> {
  let summary = "Whether the elements are not quantized, or have 8 bits and one scale, as a delegate needs.";
  let advisory = 1;
}
def WithRank : Define<(ins ValueT:$x, IntT:$rank),
    (If (Eq (Rank $x), $rank), $x, (ReshapeLike $x, (WithShape $x, (PadRank (Shape $x), $rank))))> {
  let summary = "Builds `x` with leading unit axes up to that rank.";
}

#endif // GRAFT_TFL_DEPLOY_GPU_TENSORS_TD
