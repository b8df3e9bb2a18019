// Likely values for one argument of a function that is to give a certain
// result.

#ifndef GRAFT_ENGINE_CHECKER_GENERATE_GUESSES_H_
#define GRAFT_ENGINE_CHECKER_GENERATE_GUESSES_H_

#include <vector>

#include "graft/engine/checker/generate/random.h"
#include "graft/runtime/rewrite/datum.h"

namespace graft::checker {

struct TypedDatum {
  ExprType type;
  Datum datum;
};

bool HasValue(const TypedDatum& value);
// Whether both are known and equal. They have one type.
bool AreSame(const TypedDatum& a, const Datum& b);

// Values to put in the place of `current`. `clues` are the result that is
// wanted and the other arguments.
std::vector<Datum> Guess(Random& random, const TypedDatum& current,
                         const std::vector<TypedDatum>& clues);

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_GENERATE_GUESSES_H_
