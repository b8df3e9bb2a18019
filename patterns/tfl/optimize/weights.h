// The C++ of weights.td.

#ifndef GRAFT_PATTERNS_TFL_OPTIMIZE_WEIGHTS_H_
#define GRAFT_PATTERNS_TFL_OPTIMIZE_WEIGHTS_H_

#include "graft/runtime/ir/builder.h"

namespace graft::tfl {

bool HasKnownFloats(Value value);
Dense FloatsOf(Builder& builder, Value value);
bool CanCopy(Value constant);
bool CanRearrange(Value constant);

}  // namespace graft::tfl

#endif  // GRAFT_PATTERNS_TFL_OPTIMIZE_WEIGHTS_H_
