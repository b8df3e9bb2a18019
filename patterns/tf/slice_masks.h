// The functions of slice_masks.td.

#ifndef GRAFT_PATTERNS_TF_SLICE_MASKS_H_
#define GRAFT_PATTERNS_TF_SLICE_MASKS_H_

#include "graft/runtime/ir/ints.h"

namespace graft::tf {

// TensorFlow's kernel holds a mask in an int32_t.
inline constexpr int kMaxMaskEntries = 31;

inline Ints SetBits(int64_t mask, int64_t entries) {
  if (entries > kMaxMaskEntries) return Ints::Unknown();
  Ints set;
  for (int i = 0; i < entries; ++i) {
    if ((mask >> i & 1) != 0) set.push_back(i);
  }
  return set;
}

inline int64_t MaskOf(const Ints& flags) {
  if (flags.size() > kMaxMaskEntries || !flags.IsStatic()) return kDynamic;
  int64_t mask = 0;
  for (int i = 0; i < flags.size(); ++i) mask |= flags[i] << i;
  return mask;
}

}  // namespace graft::tf

#endif  // GRAFT_PATTERNS_TF_SLICE_MASKS_H_
