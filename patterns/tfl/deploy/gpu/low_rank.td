// Slices and concatenations get leading unit axes, up to rank 4.
#ifndef GRAFT_TFL_DEPLOY_GPU_LOW_RANK_TD
#define GRAFT_TFL_DEPLOY_GPU_LOW_RANK_TD

include "tfl/deploy/gpu/boxes.td"
include "tfl/deploy/gpu/tensors.td"

// Integers are sizes and indices, which stay on the CPU.
def IsForTheGpu : Define<(ins TypeT:$type), (All (Not (IsInteger $type)), (HasGpuElements $type))> {
  let advisory = 1;
}

let keepsQuantization = 1 in {

foreach cut = Cuts in
  def RaiseRankOf # TFL_Stem<cut.op>.text : Pat<
      cut.pattern,
      (ReshapeLike (Box (WithRank $x, 4), (List (Repeat 0, (Sub 4, (Rank $x))), $starts),
                        (PadRank $counts, 4), (PadRank $steps, 4)), $out),
      [(Profitable (All (Le (Rank $x), 4), (Any (Ne (Rank $x), 4), (Ne (Rank $out), 4)))), (IsForTheGpu $x)]
      # cut.guards> {
    let summary = cut.op.opName # "(x), below rank 4 -> reshape(slice(reshape(x, [1, ...])))";
  }

def RaiseRankOfConcatenation : Pat<
    (TFL_ConcatenationOp:$out $parts, $axis, $activation),
    (ReshapeLike (TFL_ConcatenationOp (Map $part, $parts, (WithRank $part, 4)),
                                      (Add (Axis $axis, (Rank $out)), (Sub 4, (Rank $out))), $activation,
                                      (returnType (WithShape $out, (PadRank (Shape $out), 4)))), $out),
    [(Profitable (Lt (Rank $out), 4)), (IsForTheGpu $out)]> {
  let summary = "concatenation(x, ...), below rank 4 -> reshape(concatenation(reshape(x, [1, ...]), ...))";
}

}

#endif // GRAFT_TFL_DEPLOY_GPU_LOW_RANK_TD
