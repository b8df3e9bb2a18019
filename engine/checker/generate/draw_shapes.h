// Draws small shapes, and favours those that break rules: equal sizes, unit
// sizes, and shapes that broadcast with one another.

#ifndef GRAFT_ENGINE_CHECKER_GENERATE_DRAW_SHAPES_H_
#define GRAFT_ENGINE_CHECKER_GENERATE_DRAW_SHAPES_H_

#include "graft/engine/checker/generate/domains.h"
#include "graft/engine/checker/generate/random.h"
#include "graft/runtime/ir/ints.h"

namespace graft::checker {

inline constexpr int kMaxDrawnRank = 6;

// Whether the list is a shape that a drawn tensor could have.
bool IsSmallShape(const Ints& list);

// Whether it has at most so many elements, even if each 0 in it were 1.
bool HasAtMost(const Ints& shape, int64_t count);

int64_t DrawSize(Random& random);
int DrawRank(Random& random);
// For a kRankBetween.
int DrawRank(Random& random, const Statement& statement);
// The shape with a size for each `?`.
Ints WithSizesDrawn(Random& random, Ints shape);
// Many of its sizes are among `sizes`.
Ints DrawShape(Random& random, int rank, const Ints& sizes = {});
// The shape with one axis of that size, and the others cut to make room.
Ints WithOddSize(Random& random, Ints shape, int64_t size);
// A shape for another operand of the same op: often `shape` itself.
Ints DrawRelative(Random& random, const Ints& shape);
// A shape with as many elements.
Ints DrawRegrouping(Random& random, const Ints& shape);
// A shape that `shape` broadcasts to, and one that broadcasts to `shape`.
Ints DrawWidening(Random& random, const Ints& shape);
Ints DrawNarrowing(Random& random, const Ints& shape);
// A shape that `shape` broadcasts to, once its axes are moved to these places.
Ints DrawAround(Random& random, const Ints& shape, const Ints& places);

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_GENERATE_DRAW_SHAPES_H_
