// The masks of a strided slice, which have a bit for each of its entries.
#ifndef GRAFT_TF_SLICE_MASKS_TD
#define GRAFT_TF_SLICE_MASKS_TD

include "base/graft.td"

let header = "graft/patterns/tf/slice_masks.h" in {
  def SetBits : Fn<IntsT, (ins IntT:$mask, IntT:$entries), "graft::tf::SetBits($mask, $entries)"> {
    let summary = "The entries whose bit is set.";
  }
  def MaskOf : Fn<IntT, (ins IntsT:$flags), "graft::tf::MaskOf($flags)"> {
    let summary = "The mask whose bits are these zeros and ones.";
  }
}
def FlagsOf : Define<(ins IntT:$mask, IntT:$entries),
    (Map $entry, (Range 0, $entries), (If (Contains (SetBits $mask, $entries), $entry), 1, 0))> {
  let summary = "The bit of each entry.";
}
def ClearBits : Fn<IntT, (ins IntT:$mask, IntT:$bits), "$mask & ~$bits"> {
  let summary = "The mask without the bits of another.";
}

#endif // GRAFT_TF_SLICE_MASKS_TD
