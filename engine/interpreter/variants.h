// The flat models of a rule. Each takes one alternative of every `oneOf`, one
// op of every group and one place for every `anyOperand`, and so is a plain
// pattern with its guards. Only `either` is left open.

#ifndef GRAFT_ENGINE_INTERPRETER_VARIANTS_H_
#define GRAFT_ENGINE_INTERPRETER_VARIANTS_H_

#include <cstdint>
#include <functional>
#include <vector>

#include "graft/engine/interpreter/term.h"

namespace graft {

// `pick` gives a number below its argument, at each choice that is met.
RuleModel PickVariant(const RuleModel& whole,
                      const std::function<int(int count)>& pick);

// A few variants, which between them take every way at every choice. A plain
// rule gives itself.
std::vector<RuleModel> CoveringVariants(const RuleModel& whole);

// How many there are, or a billion if there are more.
int64_t CountVariants(const RuleModel& whole);

}  // namespace graft

#endif  // GRAFT_ENGINE_INTERPRETER_VARIANTS_H_
