// Kernels of ops that draw random numbers. They give one possible outcome, the
// same for the same seeds, which is not the one that a runtime would give.
#ifndef GRAFT_BASE_TENSOR_DRAWS_TD
#define GRAFT_BASE_TENSOR_DRAWS_TD

include "base/tensor/function.td"

// `distribution` is Uniform or Normal.
class DrawKernel<string distribution> : KernelFn<"draws", "Random numbers of this shape and element type.",
    (ins IntsT:$shape, TypeT:$type, IntsT:$seeds), "Draw" # distribution, "$shape, $type, $seeds">;
def DrawClassesKernel : KernelFn<"draws", "For each row of logits, `count` classes of this element type.",
    (ins TensorT:$logits, IntT:$count, TypeT:$type, IntsT:$seeds), "DrawClasses", "$logits, $count, $type, $seeds">;

#endif // GRAFT_BASE_TENSOR_DRAWS_TD
