// --tfl-tune: spells ops in the ways that XNNPACK runs fastest. --tfl-optimize would
// undo some of them, so this set runs after it. Each rule fires only if it `Pays`.
#ifndef GRAFT_TFL_DEPLOY_TUNE_TD
#define GRAFT_TFL_DEPLOY_TUNE_TD

include "tfl/deploy/tune/formulas.td"
include "tfl/deploy/tune/loops.td"

defm Tune_ : ReshapeRules<TFL_ReshapeOp>;

def TFL_Tune : RuleSet<"tfl-tune", "Spells ops as XNNPACK runs them fastest, even if that takes more of them."> {
  let mergeCommonSubexpressions = 1;
  let quiet = 1;
}

#endif // GRAFT_TFL_DEPLOY_TUNE_TD
