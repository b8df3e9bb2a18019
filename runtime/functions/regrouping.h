// The C++ of patterns/base/functions/regrouping.td. A reshape regroups axes, so
// what is done to runs of axes can cross it where each run begins at an axis of
// both shapes.

#ifndef GRAFT_RUNTIME_FUNCTIONS_REGROUPING_H_
#define GRAFT_RUNTIME_FUNCTIONS_REGROUPING_H_

#include "graft/runtime/ir/ints.h"

namespace graft {

Ints PermutationBeforeReshape(const Ints& perm, const Ints& from,
                              const Ints& to);
Ints OperandBeforeReshape(const Ints& operand, const Ints& from,
                          const Ints& to);

}  // namespace graft

#endif  // GRAFT_RUNTIME_FUNCTIONS_REGROUPING_H_
