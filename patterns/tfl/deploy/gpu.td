// --tfl-gpu: lowers what the GPU delegate would leave to the CPU, fail on or get wrong.
#ifndef GRAFT_TFL_DEPLOY_GPU_TD
#define GRAFT_TFL_DEPLOY_GPU_TD

include "tfl/deploy/gpu/formulas.td"
include "tfl/deploy/gpu/layers.td"
include "tfl/deploy/gpu/layouts.td"
include "tfl/deploy/lowering/activations.td"
include "tfl/deploy/lowering/broadcasts.td"
include "tfl/deploy/lowering/ranks.td"
include "tfl/optimize/reshapes.td"

// An op that stays on the CPU follows the reshape before it, which then does not.
def GpuWantsFewerAxes : Define<(ins OpT:$op),
    (Any (Some $x, (Operands $op), (All (IsOp $x, TFL_ReshapeOp), (Le (Rank (OperandAt (DefiningOp $x), 0)), 4))),
         (All (IsOp $op, GpuOps), (Some $x, (Operands $op), (HasGpuElements $x))))>;
defm "" : RankRules<GpuWantsFewerAxes>;

def TFL_Gpu : RuleSet<"tfl-gpu", "Keeps to what the GPU delegate takes, and lowers the rest where it can."> {
  let mergeCommonSubexpressions = 1;
  let quiet = 1;
}

#endif // GRAFT_TFL_DEPLOY_GPU_TD
