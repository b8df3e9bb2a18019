// The GPU delegate.
#ifndef GRAFT_TFL_TARGETS_GPU_TD
#define GRAFT_TFL_TARGETS_GPU_TD

include "tfl/targets/target.td"

def TFL_GpuDelegate : TFL_Target<"tfl-gpu", "the GPU delegate"> {
  let always = 0;
}

#endif // GRAFT_TFL_TARGETS_GPU_TD
