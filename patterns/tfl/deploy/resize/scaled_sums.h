// Finds the constants in which a sum may hide the count of its terms.

#ifndef GRAFT_PATTERNS_TFL_DEPLOY_RESIZE_SCALED_SUMS_H_
#define GRAFT_PATTERNS_TFL_DEPLOY_RESIZE_SCALED_SUMS_H_

#include "graft/runtime/ir/op.h"

namespace graft::tfl {

// The value above the ops that only move elements or change their type.
Value SourceOfElements(Value value);

// Whether constants multiply the result of a SUM or a BATCH_MATMUL, or one
// number its terms, as they do where it stands for a mean.
bool IsScaledSum(Op sum);

}  // namespace graft::tfl

#endif  // GRAFT_PATTERNS_TFL_DEPLOY_RESIZE_SCALED_SUMS_H_
