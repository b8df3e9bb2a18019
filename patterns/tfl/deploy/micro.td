// --tfl-micro: lowers what TensorFlow Lite Micro has no kernel for.
#ifndef GRAFT_TFL_DEPLOY_MICRO_TD
#define GRAFT_TFL_DEPLOY_MICRO_TD

include "tfl/deploy/fp16.td"
include "tfl/deploy/lowering/activations.td"
include "tfl/deploy/lowering/gelu.td"
include "tfl/deploy/lowering/ranks.td"
include "tfl/deploy/micro/formulas.td"
include "tfl/deploy/micro/moves.td"

defm Micro_ : ReshapeRules<TFL_ReshapeOp>;

defm "" : RankRules<IsObjectedTo>;

def TFL_Micro : RuleSet<"tfl-micro", "Keeps to what TensorFlow Lite Micro runs, and lowers the rest where it can."> {
  let quiet = 1;
}

#endif // GRAFT_TFL_DEPLOY_MICRO_TD
