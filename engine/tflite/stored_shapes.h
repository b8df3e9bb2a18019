// A file stores a size for each `?`. The interpreter works them out again, but
// Micro trusts them, so they must be those that hold for the inputs' own.
#ifndef GRAFT_ENGINE_TFLITE_STORED_SHAPES_H_
#define GRAFT_ENGINE_TFLITE_STORED_SHAPES_H_

#include <functional>
#include <utility>
#include <vector>

#include "graft/runtime/ir/graph.h"

namespace graft::tflite {

using StoredShapes = std::vector<std::pair<Value, Type>>;

// The static type of each value of a straight function whose type has a `?`.
// `given` says what its file stored, if anything. That, or else 1, serves for
// the arguments and wherever inference fails.
StoredShapes InferStoredShapes(Op function,
                               const std::function<Ints(Value)>& given);

}  // namespace graft::tflite

#endif  // GRAFT_ENGINE_TFLITE_STORED_SHAPES_H_
