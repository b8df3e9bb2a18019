// TensorFlow Lite Micro.
#ifndef GRAFT_TFL_TARGETS_MICRO_TD
#define GRAFT_TFL_TARGETS_MICRO_TD

include "tfl/targets/target.td"

def TFL_MicroRuntime : TFL_Target<"tfl-micro", "TensorFlow Lite Micro"> {
  let always = 0;
}

#endif // GRAFT_TFL_TARGETS_MICRO_TD
