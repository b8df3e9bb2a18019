// What the targets of TensorFlow Lite's runtimes share.
#ifndef GRAFT_TFL_TARGETS_TARGET_TD
#define GRAFT_TFL_TARGETS_TARGET_TD

include "tfl/ops.td"

class TFL_Target<string name, string summary> : Target<name, summary> {
  let library = TFL_Ops;
  let dialects = ["tfl", "tflite"];
}

let header = "graft/patterns/tfl/targets/versions.h" in {

def TFL_NeedsVersionAbove : Fn<BoolT, (ins OpT:$op, IntT:$version),
    "graft::tfl::NeedsVersionAbove($op, $version)"> {
  let summary = "Whether the lowest version of the builtin that is right for the op is above this one.";
}
def TFL_NeedsReleaseAfter : Fn<BoolT, (ins OpT:$op, StrT:$release),
    "graft::tfl::NeedsReleaseAfter($op, $release)"> {
  let summary = "Whether that version came with a later release of the runtime than this one.";
}

}

#endif // GRAFT_TFL_TARGETS_TARGET_TD
