// The classes of shape functions and kernels, which any dialect may use.
#ifndef GRAFT_BASE_TENSOR_FUNCTION_TD
#define GRAFT_BASE_TENSOR_FUNCTION_TD

include "base/domains.td"
include "base/graft.td"

// Gives as much of a shape as its arguments tell, or a conflict if they do not
// fit. Its C++ is in runtime/tensor/shapes/`file`.h.
class ShapeFn<string file, string summary_, dag params, code call>
    : Fn<IntsT, params, "graft::" # call> {
  let summary = summary_;
  let header = "graft/runtime/tensor/shapes/" # file # ".h";
  let seesUnknown = 1;
}

// Computes a tensor, or is unknown where that is undefined. Its C++ is a
// function of runtime/tensor/kernels/`file`.h, which takes a builder and `arguments`.
class KernelFn<string file, string summary_, dag params, string function, code arguments>
    : Fn<TensorT, params, "graft::kernels::" # function # "($_builder, " # arguments # ")"> {
  let summary = summary_;
  let header = "graft/runtime/tensor/kernels/" # file # ".h";
}

def NoKernel : Fn<TensorT, (ins), "$_builder.Refuse<graft::Dense>(graft::kernels::kUnsupported)"> {
  let summary = "Stands in a kernel for a case that it does not compute.";
  let header = "graft/runtime/kernels/refusals.h";
}
def CallRegion : KernelFn<"call", "One result of a region, run on constants.",
    (ins RegionT:$body, ValuesT:$inputs, IntT:$index), "CallRegion", "*$body, $inputs, $index">;

#endif // GRAFT_BASE_TENSOR_FUNCTION_TD
