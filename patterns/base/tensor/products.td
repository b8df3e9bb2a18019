// Shape functions and kernels of matrix products.
#ifndef GRAFT_BASE_TENSOR_PRODUCTS_TD
#define GRAFT_BASE_TENSOR_PRODUCTS_TD

include "base/tensor/layout.td"

def MatMulShape : ShapeFn<"products", "The shape of a product of matrices, whose leading axes broadcast.",
    (ins IntsT:$a, IntsT:$b, BoolT:$transposeA, BoolT:$transposeB),
    "MatMulShape($a, $b, graft::Holds($transposeA), graft::Holds($transposeB))">;
def MatMulKernel : KernelFn<"products", "A product of matrices, whose leading axes broadcast.",
    (ins TensorT:$a, TensorT:$b, BoolT:$transposeA, BoolT:$transposeB),
    "MatMul", "$a, $b, $transposeA, $transposeB"> {
  let domains = [(PickRankBetween $a, 2, 6), (PickRankBetween $b, 2, 6)];
}

def FullyConnectedShape : ShapeFn<"products",
    "The shape of rows times transposed weights: a matrix, or with the input's leading axes.",
    (ins IntsT:$input, IntsT:$weights, BoolT:$keepDims),
    "FullyConnectedShape($input, $weights, graft::Holds($keepDims))">;
def FullyConnectedKernel : Define<(ins TensorT:$x, TensorT:$weights, BoolT:$keepDims),
    (ReshapeKernel
        (MatMulKernel (ReshapeKernel $x, (List -1, (Dim (TypeOf $weights), 1))), $weights, false, true),
        (FullyConnectedShape (Shape (TypeOf $x)), (Shape (TypeOf $weights)), $keepDims))> {
  let summary = "The input, cut into rows, times the transposed weights.";
  let domains = [(PickRankBetween $weights, 2, 2)];
}

def EinsumShape : ShapeFn<"einsum", "The shape of a sum of products such as `ab,bc->ac`.",
    (ins ValuesT:$inputs, StrT:$equation), "EinsumShape($inputs, $equation)">;
def EinsumSizes : ShapeFn<"einsum", "The size of each of its labels.",
    (ins ValuesT:$inputs, StrT:$equation), "ReadEinsum($inputs, $equation).sizes">;
def EinsumKernel : KernelFn<"products", "A sum of products such as `ab,bc->ac`.",
    (ins ValuesT:$inputs, StrT:$equation), "Einsum", "$inputs, $equation"> {
  let domains = [(PickEquation $equation, $inputs)];
}

#endif // GRAFT_BASE_TENSOR_PRODUCTS_TD
