// How the axes of a tensor change when a model's input gets other sizes.

#ifndef GRAFT_ENGINE_PASSES_STRETCH_H_
#define GRAFT_ENGINE_PASSES_STRETCH_H_

#include <optional>
#include <vector>

#include "graft/runtime/ir/ints.h"

namespace graft {

// Either size may be kDynamic.
struct Factor {
  bool changes() const { return before != after; }

  int64_t before;
  int64_t after;
};

// An axis keeps apart the axes that a reshape has joined, the slowest first, so
// that another reshape can part them again.
struct StretchedAxis {
  int64_t before() const;
  int64_t after() const;
  bool changes() const;

  std::vector<Factor> factors;
};

using Stretch = std::vector<StretchedAxis>;

// One factor for each axis of two shapes of one rank.
Stretch StretchBetween(const Ints& before, const Ints& after);
Ints ShapeBefore(const Stretch& stretch);
Ints ShapeAfter(const Stretch& stretch);

// What becomes of a reshape from `input` that gave `shape`, and was free to
// work out the size of `open_axis`, if that is not -1. Nothing if there is no
// telling which of its sizes change.
std::optional<Stretch> Regroup(const Stretch& input, const Ints& shape,
                               int open_axis);

}  // namespace graft

#endif  // GRAFT_ENGINE_PASSES_STRETCH_H_
