// What both modes of --tfl-quantize-weights are made of. They give up accuracy
// on request, so graft-check leaves them out: it would refute each rule.
#ifndef GRAFT_TFL_DEPLOY_WEIGHTS_NARROWING_TD
#define GRAFT_TFL_DEPLOY_WEIGHTS_NARROWING_TD

// Weights that were trained for a grid are stored on that grid, in either mode.
include "tfl/optimize/stored_weights.td"

// These read weights a part at a time, so they need the graph's file.
let header = "graft/engine/passes/narrow_weights.h", buildsOps = 1 in {

def PeakOf : Fn<FloatT, (ins TensorT:$weights), "graft::PeakOf($_builder.graph(), $weights)"> {
  let summary = "`LargestMagnitude`, for weights that need not stay in memory.";
}
def SpanningBytes : Fn<TypeT, (ins TensorT:$weights, IntT:$axis),
                       "graft::SpanningBytes($_builder.graph(), $weights, $axis)"> {
  let summary = "The weights' type with signed bytes that span each index of an axis. Unknown unless they are finite.";
}
def Narrowed : Fn<TensorT, (ins TensorT:$weights, TypeT:$type), "graft::Narrowed($_builder.graph(), $weights, $type)"> {
  let summary = "The weights' stored elements, as f16 or in a type from `SpanningBytes`.";
}

}

// For `SpanningBytes`, in place of an axis.
defvar OneScale = -1;

#endif // GRAFT_TFL_DEPLOY_WEIGHTS_NARROWING_TD
