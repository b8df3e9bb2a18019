// The function of sizes.td.

#ifndef GRAFT_PATTERNS_TFL_OPTIMIZE_SIZES_H_
#define GRAFT_PATTERNS_TFL_OPTIMIZE_SIZES_H_

#include "graft/runtime/functions/constants.h"
#include "graft/runtime/functions/forms.h"

namespace graft::tfl {

inline Ints JoinedInts(Values parts) {
  Ints joined;
  for (Value part : parts) joined = Join({joined, IntsOf(part)});
  return joined;
}

}  // namespace graft::tfl

#endif  // GRAFT_PATTERNS_TFL_OPTIMIZE_SIZES_H_
