// --resize-input, but for what a dialect knows of its ops.

#ifndef GRAFT_ENGINE_PASSES_RESIZING_H_
#define GRAFT_ENGINE_PASSES_RESIZING_H_

#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "graft/engine/passes/input_shape.h"

namespace graft {

// An argument, and its new shape of the same rank.
struct Resized {
  Value input;
  Ints shape;
};

// Each retypes some arguments of a function and all that follows from them, or
// fails at an op.
struct SizeCarriers {
  absl::Status (*new_sizes)(Graph&, Op function, Span<Resized> inputs);
  // The first size of `inputs` is 1, and becomes `batch`.
  absl::Status (*new_batch)(Graph&, Op function, Span<Value> inputs,
                            int64_t batch);
};

// Gives the inputs these shapes, all at once. `inference` and `unpin_op` are as
// for InputShapePasses.
std::vector<Pass> ResizingPasses(const std::vector<InputShape>& shapes,
                                 SizeCarriers carriers, Pass inference,
                                 std::string_view unpin_op);

// Notes in the model's metadata that a rule has dropped what only other sizes
// would need. ResizingPasses then change nothing but its batch.
void MarkResolutionFixed(Graph& graph);

// For carriers: an op forgets the options that its file had beside its
// attributes, or takes over the location and the tensors' names of another.
void ForgetFileOptions(Op op);
void TakeOverNames(Op op, Op replaced);

}  // namespace graft

#endif  // GRAFT_ENGINE_PASSES_RESIZING_H_
