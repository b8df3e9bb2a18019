// The shape function and the kernel of stablehlo.broadcast_in_dim.

#ifndef STABLEHLO_BROADCAST_IN_DIM_H_
#define STABLEHLO_BROADCAST_IN_DIM_H_

#include "graft/runtime/ir/builder.h"

namespace stablehlo {

// `result`, or a conflict if the operand does not broadcast to it.
graft::Ints BroadcastInDimShape(const graft::Ints& operand,
                                const graft::Ints& axes,
                                const graft::Ints& result);

graft::Dense BroadcastInDim(graft::Builder& builder, graft::Dense x,
                            const graft::Ints& axes, const graft::Ints& shape);

}  // namespace stablehlo

#endif  // STABLEHLO_BROADCAST_IN_DIM_H_
