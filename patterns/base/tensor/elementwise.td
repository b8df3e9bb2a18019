// Kernels that compute each element on its own. Operands broadcast.
#ifndef GRAFT_BASE_TENSOR_ELEMENTWISE_TD
#define GRAFT_BASE_TENSOR_ELEMENTWISE_TD

include "base/tensor/layout.td"

// `operation` names a member of graft::kernels::UnaryOp or BinaryOp.
class UnaryKernel<string operation> : KernelFn<"elementwise", operation # " of each element.",
    (ins TensorT:$x), "Unary", "graft::kernels::UnaryOp::k" # operation # ", $x">;
class BinaryKernel<string operation> : KernelFn<"elementwise", operation # " of each pair of elements.",
    (ins TensorT:$a, TensorT:$b), "Binary", "graft::kernels::BinaryOp::k" # operation # ", $a, $b">;
def AddKernel : BinaryKernel<"Add">;
def SubKernel : BinaryKernel<"Sub">;
def MulKernel : BinaryKernel<"Mul">;
def DivKernel : BinaryKernel<"Div">;

def AddAllKernel : KernelFn<"elementwise", "The sum of several tensors.",
    (ins ValuesT:$terms), "AddAll", "$terms">;
def CastKernel : KernelFn<"elementwise", "The elements, converted to those of another type.",
    (ins TensorT:$x, TypeT:$type), "Cast", "$x, $type">;
def RoundToBitsKernel : KernelFn<"elementwise", "The elements, rounded to a float with so many bits.",
    (ins TensorT:$x, IntT:$exponent, IntT:$mantissa), "RoundToBits", "$x, $exponent, $mantissa">;
def SignExtendKernel : KernelFn<"elementwise",
    "Integers as those of another type: their low bits, or their bits below copies of the top one.",
    (ins TensorT:$x, TypeT:$type), "Extend", "$x, $type, true">;
def ZeroExtendKernel : KernelFn<"elementwise",
    "Integers as those of another type: their low bits, or their bits below zeros.",
    (ins TensorT:$x, TypeT:$type), "Extend", "$x, $type, false">;
def SelectKernel : KernelFn<"elementwise", "`x` where the condition holds, and `y` elsewhere.",
    (ins TensorT:$condition, TensorT:$x, TensorT:$y), "Select", "$condition, $x, $y">;

def SelectRowsShape : ShapeFn<"layout",
    "The shape of a select whose condition is a scalar, a vector along the first axis, or of full size.",
    (ins IntsT:$condition, IntsT:$x, IntsT:$y), "SelectRowsShape($condition, $x, $y)">;
def SelectRowsKernel : KernelFn<"elementwise", "The select that `SelectRowsShape` describes.",
    (ins TensorT:$condition, TensorT:$x, TensorT:$y), "SelectRows", "$condition, $x, $y"> {
  let domains = [(PickLeading $condition, $x), (PickShapeLike $y, $x)];
}

def ScalarTensor : Define<(ins TypeT:$like, FloatT:$number), (Splat (WithShape $like, []<int>), $number)> {
  let summary = "A scalar tensor with the element type of `like`.";
}
class FilledLikeKernel<string number> : Define<(ins TensorT:$x),
    (BroadcastToKernel (ScalarTensor $x, F<number>), (Shape (TypeOf $x)))>;

def PReluKernel : Define<(ins TensorT:$x, TensorT:$alpha),
    (SelectKernel (BinaryKernel<"GreaterEqual"> $x, (ScalarTensor $x, F<"0">)), $x, (MulKernel $x, $alpha))> {
  let summary = "`x`, with its negative elements scaled by `alpha`.";
}
def LeakyReluKernel : Define<(ins TensorT:$x, FloatT:$alpha), (PReluKernel $x, (ScalarTensor $x, $alpha))> {
  let summary = "`PReluKernel` with one number for `alpha`.";
}

#endif // GRAFT_BASE_TENSOR_ELEMENTWISE_TD
