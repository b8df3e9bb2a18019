// The C++ of parts.td.

#ifndef GRAFT_PATTERNS_TFL_OPTIMIZE_PARTS_H_
#define GRAFT_PATTERNS_TFL_OPTIMIZE_PARTS_H_

#include "graft/runtime/ir/op.h"

namespace graft::tfl {

inline int64_t NumPartsTaken(Value whole, Type part) {
  int64_t count = 0;
  for (Use* use : whole.uses()) {
    if (!use->user.Has(kMovesData)) continue;
    for (Value result : use->user.results()) count += result.type() == part;
  }
  return count;
}

}  // namespace graft::tfl

#endif  // GRAFT_PATTERNS_TFL_OPTIMIZE_PARTS_H_
