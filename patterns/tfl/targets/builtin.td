// The builtin kernels of TensorFlow 2.19's interpreter.
#ifndef GRAFT_TFL_TARGETS_BUILTIN_TD
#define GRAFT_TFL_TARGETS_BUILTIN_TD

include "tfl/targets/target.td"

def TFL_Builtins : TFL_Target<"tfl-builtin", "the interpreter"> {
  let definesOps = 1;
}

#endif // GRAFT_TFL_TARGETS_BUILTIN_TD
