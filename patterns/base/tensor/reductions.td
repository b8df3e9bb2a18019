// Shape functions and kernels of ops that combine the elements along an axis.
#ifndef GRAFT_BASE_TENSOR_REDUCTIONS_TD
#define GRAFT_BASE_TENSOR_REDUCTIONS_TD

include "base/tensor/elementwise.td"

def ReduceShape : ShapeFn<"reductions", "The shape without these axes, or with 1 for them.",
    (ins IntsT:$input, IntsT:$axes, BoolT:$keepDims), "ReduceShape($input, $axes, graft::Holds($keepDims))">;
// `operation` names a member of graft::kernels::BinaryOp.
class ReduceKernel<string operation> : KernelFn<"reductions", "The elements along some axes, combined.",
    (ins TensorT:$x, IntsT:$axes, BoolT:$keepDims),
    "Reduce", "graft::kernels::BinaryOp::k" # operation # ", $x, $axes, $keepDims"> {
  let domains = [(PickAxes $axes, $x)];
}
def MeanKernel : KernelFn<"reductions", "The mean along some axes.",
    (ins TensorT:$x, IntsT:$axes, BoolT:$keepDims), "Mean", "$x, $axes, $keepDims"> {
  let domains = [(PickAxes $axes, $x)];
}
class ScanKernel<string operation> : KernelFn<"reductions", "The running totals along an axis.",
    (ins TensorT:$x, IntT:$axis, BoolT:$exclusive, BoolT:$reverse),
    "Scan", "graft::kernels::BinaryOp::k" # operation # ", $x, $axis, $exclusive, $reverse"> {
  let domains = [(PickAxis $axis, $x)];
}

class ArgExtremeKernel<string which> : KernelFn<"reductions", "The first index of the extreme along an axis.",
    (ins TensorT:$x, IntT:$axis, TypeT:$index), "Arg" # which, "$x, $axis, $index"> {
  let domains = [(PickAxis $axis, $x)];
}
def TopKShape : ShapeFn<"reductions", "The shape with `k` for its last size.",
    (ins IntsT:$input, IntT:$k), "TopKShape($input, $k)">;
def TopKIndicesKernel : KernelFn<"reductions", "The indices of the `k` largest along the last axis, largest first.",
    (ins TensorT:$x, IntT:$k, TypeT:$index), "TopKIndices", "$x, $k, $index">;
def TopKKernel : KernelFn<"reductions", "The `k` largest along the last axis, largest first.",
    (ins TensorT:$x, IntT:$k), "TopK", "$x, $k"> {
  let domains = [(PickShape $k), (PickBetween $k, 1, 3)];
}

#endif // GRAFT_BASE_TENSOR_REDUCTIONS_TD
