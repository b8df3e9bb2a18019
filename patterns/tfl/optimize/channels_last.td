// The layout that convolutions take, and whether a value is better had in it.
#ifndef GRAFT_TFL_OPTIMIZE_CHANNELS_LAST_TD
#define GRAFT_TFL_OPTIMIZE_CHANNELS_LAST_TD

include "base/graft.td"

def ChannelsFirst : Fn<IntsT, (ins IntT:$rank), "graft::tfl::ChannelsFirst($rank)"> {
  let summary = "The permutation that moves the last axis next to the batch, as from NHWC to NCHW. Unknown below rank 3.";
  let header = "graft/patterns/tfl/optimize/layouts.h";
}
def PrefersChannelsLast : Fn<BoolT, (ins ValueT:$value), "graft::tfl::PrefersChannelsLast($_builder, $value)"> {
  let summary = "Whether a transpose by `ChannelsFirst` that gave this value would, moving down, remove more than itself.";
  let failure = (Say "the ops below would save no transposes");
  let header = "graft/patterns/tfl/optimize/transpose_sinking.h";
  let advisory = 1;
}

#endif // GRAFT_TFL_OPTIMIZE_CHANNELS_LAST_TD
