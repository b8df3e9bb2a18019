// --tfl-gpu: keeps a model to the ops and ranks that GPU delegates take.
#ifndef GRAFT_TFL_DEPLOY_GPU_TD
#define GRAFT_TFL_DEPLOY_GPU_TD

include "tfl/deploy/gpu/broadcasts.td"
include "tfl/deploy/gpu/high_rank.td"
include "tfl/deploy/gpu/low_rank.td"

// A constant or a return only shares the rank of an op that is listed already.
def WorksAboveRank4 : Define<(ins OpT:$op),
    (All (Gt (Length (Operands $op)), 0), (Gt (Length (Results $op)), 0),
         (Not (Every $value, (List (Operands $op), (Results $op)), (Le (Rank $value), 4))))>;

def TFL_Gpu : RuleSet<"tfl-gpu", "For GPU delegates: no BROADCAST_TO or FILL, and rank 4 where it can be had."> {
  let quiet = 1;
  let removes = ["tfl.broadcast_to", "tfl.fill", "tflite.BROADCAST_TO", "tflite.FILL"];
  let removesWhere = (WorksAboveRank4 $_op);
}

#endif // GRAFT_TFL_DEPLOY_GPU_TD
