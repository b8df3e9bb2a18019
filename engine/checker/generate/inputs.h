// Makes up inputs for a user's own graph.

#ifndef GRAFT_ENGINE_CHECKER_GENERATE_INPUTS_H_
#define GRAFT_ENGINE_CHECKER_GENERATE_INPUTS_H_

#include <cstdint>

#include "graft/engine/checker/generate/random.h"
#include "graft/runtime/ir/dense.h"

namespace graft::checker {

inline constexpr int64_t kMaxInputElements = int64_t{1} << 26;

// The inputs of one run. Those of round 0 are the likeliest to suit a network:
// floats up to 2, integers that are 0 or 1, and 1 for each `?`. Later rounds
// have other sizes, and floats up to 100.
class InputDrawer {
 public:
  InputDrawer(uint64_t seed, int64_t round)
      : random_(Mix(seed, round)), round_(round) {}

  // Null for `none`, for what holds no numbers, and for what is too large.
  Dense Draw(Type type);

 private:
  Random random_;
  int64_t round_;
};

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_GENERATE_INPUTS_H_
