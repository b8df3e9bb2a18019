// XNNPACK, which the interpreter uses by default.
#ifndef GRAFT_TFL_TARGETS_XNNPACK_TD
#define GRAFT_TFL_TARGETS_XNNPACK_TD

include "tfl/targets/target.td"

def TFL_Xnnpack : TFL_Target<"tfl-xnnpack", "XNNPACK">;

#endif // GRAFT_TFL_TARGETS_XNNPACK_TD
