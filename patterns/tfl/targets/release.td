// --tfl-runtime: the op versions of an older release of the interpreter.
#ifndef GRAFT_TFL_TARGETS_RELEASE_TD
#define GRAFT_TFL_TARGETS_RELEASE_TD

include "tfl/targets/target.td"

def TFL_Release : TFL_Target<"tfl-runtime", "the older runtime"> {
  let always = 0;
  let takesSetting = 1;
}

let target = TFL_Release in
def : Refuses<[], (TFL_NeedsReleaseAfter $_op, (Setting "tfl-runtime")), "it needs a newer version of the op">;

#endif // GRAFT_TFL_TARGETS_RELEASE_TD
