// The C++ of cuts.td.

#ifndef GRAFT_PATTERNS_TFL_OPTIMIZE_CUTS_H_
#define GRAFT_PATTERNS_TFL_OPTIMIZE_CUTS_H_

#include "graft/runtime/rewrite/rewriter.h"

namespace graft::tfl {

Value Cut(Rewriter& rewriter, Value x, const Ints& axes, const Ints& starts,
          const Ints& counts, const Ints& steps);
Value CutPadded(Rewriter& rewriter, Value x, Ints pads, const Ints& axes,
                Ints starts, Ints counts, const Ints& steps);

// What coordinates take of each of the first axes of a shape.
struct IndexedBox {
  Ints starts = Ints::Unknown();
  Ints counts = Ints::Unknown();
  Ints steps = Ints::Unknown();
};
// Unknown unless rows of `depth` numbers list such a box, in row-major order.
IndexedBox BoxOfCoordinates(const Ints& coordinates, int64_t depth);

}  // namespace graft::tfl

#endif  // GRAFT_PATTERNS_TFL_OPTIMIZE_CUTS_H_
