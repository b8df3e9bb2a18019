// The C++ of weights.td.

#ifndef GRAFT_PATTERNS_TFL_OPTIMIZE_WEIGHTS_H_
#define GRAFT_PATTERNS_TFL_OPTIMIZE_WEIGHTS_H_

#include "graft/runtime/ir/builder.h"

namespace graft::tfl {

bool HasKnownFloats(Value value);
Dense FloatsOf(Builder& builder, Value value);

// For each index of the first or the last axis of f32 weights, the sum of them
// times `c`, which has one element or one for each index of their last axis.
enum class Terms : uint8_t { kSigned, kAbsolute };
Dense Response(Dense weights, Dense c, int64_t output_axis, Terms terms);

bool IsStored(Value value);
int64_t OwnBytes(Value value);
Type AsSigned(Type type);

bool CanCopy(Value constant);
bool CanRearrange(Value constant);

}  // namespace graft::tfl

#endif  // GRAFT_PATTERNS_TFL_OPTIMIZE_WEIGHTS_H_
