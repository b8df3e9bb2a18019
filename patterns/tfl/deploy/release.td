// --tfl-runtime: lowers the ops, and the versions of ops, that came after a release.
#ifndef GRAFT_TFL_DEPLOY_RELEASE_TD
#define GRAFT_TFL_DEPLOY_RELEASE_TD

include "tfl/deploy/lowering/activations.td"
include "tfl/deploy/lowering/broadcasts.td"
include "tfl/deploy/lowering/gelu.td"
include "tfl/deploy/lowering/ranks.td"

defm Release_ : ReshapeRules<TFL_ReshapeOp>;
defm "" : RankRules<IsObjectedTo>;

def TFL_OlderRelease : RuleSet<"tfl-runtime", "Keeps to the op versions of that release of the runtime."> {
  let quiet = 1;
}

#endif // GRAFT_TFL_DEPLOY_RELEASE_TD
