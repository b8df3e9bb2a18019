// The shape function and the kernel of stablehlo.reduce_window.

#ifndef STABLEHLO_REDUCE_WINDOW_H_
#define STABLEHLO_REDUCE_WINDOW_H_

#include "graft/runtime/ir/builder.h"

namespace stablehlo {

// How many windows there are along each axis, or a conflict if the attributes
// do not fit the inputs.
graft::Ints ReduceWindowShape(graft::Op reduce_window);

// One result of an op whose operands are constants.
graft::Dense ReduceWindow(graft::Builder& builder, graft::Op reduce_window,
                          int64_t index);

}  // namespace stablehlo

#endif  // STABLEHLO_REDUCE_WINDOW_H_
