// The C++ of layer.td: weights, and the forms in which graphs store them.

#ifndef GRAFT_PATTERNS_TFL_OPTIMIZE_LAYER_H_
#define GRAFT_PATTERNS_TFL_OPTIMIZE_LAYER_H_

#include "graft/runtime/ir/builder.h"

namespace graft::tfl {

bool HasKnownFloats(Value value);
Dense FloatsOf(Builder& builder, Value value);
bool FeedsOnlyLayers(Value value);
// `factors` broadcasts into the tensor type `type`.
Type ScaledQuantization(Type type, Dense factors);

}  // namespace graft::tfl

#endif  // GRAFT_PATTERNS_TFL_OPTIMIZE_LAYER_H_
