// tfl ops that compute each element on its own.
#ifndef GRAFT_TFL_OPS_ELEMENTWISE_TD
#define GRAFT_TFL_OPS_ELEMENTWISE_TD

include "tfl/ops/dialect.td"

class TFL_UnaryOp<string mnemonic, string summary, string operation, list<Type> elements = [F32, TFL_Q],
                  string input = "x", string output = "y">
    : TFL_PureOp<mnemonic, summary, elements, input, output, [Elementwise]> {
  let kernel = !dag(UnaryKernel<operation>, ?, [input]);
}
class TFL_ComplexPartOp<string mnemonic, string summary> : TFL_PlainOp<mnemonic, summary,
    (ins TFL_TensorOf<[AnyComplex]>:$input), (outs TFL_TensorOf<[F32, F64]>:$output),
    [Pure, Elementwise, SameOperandsAndResultShape]>;

// Quantized operands may differ in their scales.
class TFL_SameElements<string a, string b>
    : Requires<"'" # a # "' and '" # b # "' have the same element type",
               (Any !dag(SameElementType, ?, [a, b]), !dag(IsQuantized, ?, [a]), !dag(IsQuantized, ?, [b]))>;

class TFL_BinaryOp<string mnemonic, string summary, string operation, list<Type> elements,
                   list<Trait> traits = [], string output = "output", string lhs = "lhs", string rhs = "rhs">
    : TFL_PureOp<mnemonic, summary, elements, lhs, output,
                 !listconcat([Elementwise, TFL_SameElements<lhs, rhs>], traits)> {
  let arguments = !dag(ins, [T, T], [lhs, rhs]);
  let resultShape = (Broadcast !dag(Shape, ?, [lhs]), !dag(Shape, ?, [rhs]));
  let kernel = !dag(BinaryKernel<operation>, ?, [lhs, rhs]);
}
class TFL_FusedBinaryOp<string mnemonic, string summary, string operation, list<Type> elements,
                        list<Trait> traits = []>
    : TFL_BinaryOp<mnemonic, summary, operation, elements, !listconcat([BinarySyntax], traits)> {
  let arguments = (ins T:$lhs, T:$rhs, TFL_AFAttr:$fused_activation_function);
  let kernel = (TFL_Activate (BinaryKernel<operation> $lhs, $rhs), $fused_activation_function);
}
class TFL_CompareOp<string mnemonic, string summary, string operation, list<Type> elements,
                    list<Trait> traits = [], string lhs = "lhs", string rhs = "rhs">
    : TFL_BinaryOp<mnemonic, summary, operation, elements, !listconcat([BinarySyntax], traits),
                   "output", lhs, rhs> {
  let results = (outs TFL_BoolTensor:$output);
  let resultElement = I1.build;
}
class TFL_SelectingOp<string mnemonic, string summary, list<Type> more, list<Trait> traits>
    : TFL_PureOp<mnemonic, summary, !listconcat([F32, I1, I8, I16, I32, I64, UI32, TFL_Q], more), "x", "output",
                 !listconcat([TFL_SameElements<"x", "y">], traits)> {
  let arguments = (ins TFL_BoolTensor:$condition, T:$x, T:$y);
}
defvar TFL_Bits = [I8, UI8, I16, UI16, I32, UI32];

let library = TFL_Ops in {

def TFL_AbsOp : TFL_UnaryOp<"abs", "|x|", "Abs", [F32, I16, I32, TFL_Q]>;
def TFL_CeilOp : TFL_UnaryOp<"ceil", "x, rounded up.", "Ceil", [F32]>;
def TFL_CosOp : TFL_UnaryOp<"cos", "The cosine.", "Cos", [F32, F16]>;
def TFL_EluOp : TFL_UnaryOp<"elu", "x, or e^x - 1 below 0.", "Elu", [F32, I8, TFL_Q]>;
def TFL_ExpOp : TFL_UnaryOp<"exp", "e^x", "Exp", [F32, F16, TFL_Q]>;
def TFL_FloorOp : TFL_UnaryOp<"floor", "x, rounded down.", "Floor", [F32]>;
def TFL_HardSwishOp : TFL_UnaryOp<"hard_swish", "x * relu6(x + 3) / 6", "HardSwish", [F32, TFL_Q], "input", "output">;
def TFL_LogOp : TFL_UnaryOp<"log", "The natural logarithm.", "Log">;
def TFL_LogicalNotOp : TFL_UnaryOp<"logical_not", "not x", "LogicalNot", [I1], "lhs", "output">;
def TFL_LogisticOp : TFL_UnaryOp<"logistic", "1 / (1 + e^-x)", "Sigmoid">;
def TFL_NegOp : TFL_UnaryOp<"neg", "-x", "Neg", [F32, I32, I64]>;
def TFL_ReluOp : TFL_UnaryOp<"relu", "max(x, 0)", "Relu">;
def TFL_Relu0To1Op : TFL_UnaryOp<"relu_0_to_1", "x, clamped to [0, 1].", "Relu0To1">;
def TFL_Relu1Op : TFL_UnaryOp<"relu_n1_to_1", "x, clamped to [-1, 1].", "ReluN1To1">;
def TFL_Relu6Op : TFL_UnaryOp<"relu6", "x, clamped to [0, 6].", "Relu6">;
def TFL_RoundOp : TFL_UnaryOp<"round", "x, rounded half to even.", "Round", [F32]>;
def TFL_RsqrtOp : TFL_UnaryOp<"rsqrt", "1 / sqrt(x)", "Rsqrt">;
def TFL_SignOp : TFL_UnaryOp<"sign", "-1, 0 or 1.", "Sign", [F32, F64, I32], "x", "output">;
def TFL_SinOp : TFL_UnaryOp<"sin", "The sine.", "Sin", [F32, F16]>;
def TFL_SqrtOp : TFL_UnaryOp<"sqrt", "The square root.", "Sqrt">;
def TFL_SquareOp : TFL_UnaryOp<"square", "x * x", "Square", [F32]>;
def TFL_TanhOp : TFL_UnaryOp<"tanh", "The hyperbolic tangent.", "Tanh", [F32, F16, TFL_Q], "input", "output">;
def TFL_ComplexAbsOp : TFL_ComplexPartOp<"complex_abs", "The magnitude of a complex number.">;
def TFL_ImagOp : TFL_ComplexPartOp<"imag", "The imaginary part.">;
def TFL_RealOp : TFL_ComplexPartOp<"real", "The real part.">;

def TFL_GeluOp : TFL_UnaryOp<"gelu", "x times the normal distribution function of x.", "Gelu",
                             [F32, F16, TFL_Q], "input", "output"> {
  let arguments = (ins T:$input, TFL_FlagAttr:$approximate);
  let kernel = (If $approximate, (UnaryKernel<"GeluByTanh"> $input), (UnaryKernel<"Gelu"> $input));
}
def TFL_LeakyReluOp : TFL_PureOp<"leaky_relu", "x, or alpha * x below 0.", [F32, TFL_Q], "input", "output", [Elementwise]> {
  let arguments = (ins T:$input, F32Attr:$alpha);
  let kernel = (LeakyReluKernel $input, $alpha);
}
def TFL_ZerosLikeOp : TFL_PureOp<"zeros_like", "Zeros, in the shape of the input.", [F32, I32, I64],
                                 "input", "output", [Elementwise]> {
  let kernel = (FilledLikeKernel<"0"> $input);
}
def TFL_CastOp : TFL_PureOp<"cast", "The input, as another element type.",
    [AnyFloat, I1, I2, I4, I8, I16, I32, I64, UI4, UI8, UI16, UI32, Complex64, TFL_Q], "input", "output", [Elementwise]> {
  let resultElement = ?;
  let kernel = (CastKernel $input, $output);
}
def TFL_BucketizeOp : TFL_PureOp<"bucketize", "How many boundaries are at most x.", [F32, F64, I32, I64]> {
  let arguments = (ins T:$input, F32ArrayAttr:$boundaries);
  let results = (outs TFL_I32Tensor:$output);
  let resultElement = I32.build;
}

def TFL_AddOp : TFL_FusedBinaryOp<"add", "lhs + rhs", "Add", [F32, F16, I16, I32, I64, TFL_Q], [Commutative]>;
def TFL_DivOp : TFL_FusedBinaryOp<"div", "lhs / rhs, for integers rounded toward 0.", "Div", [F32, F16, I32, TFL_Q]>;
def TFL_MulOp : TFL_FusedBinaryOp<"mul", "lhs * rhs", "Mul",
                                  [F32, F16, I16, I32, I64, UI32, Complex64, TFL_Q], [Commutative]>;
def TFL_SubOp : TFL_FusedBinaryOp<"sub", "lhs - rhs", "Sub", [F32, F16, I32, I64, TFL_Q]>;

def TFL_Atan2Op : TFL_BinaryOp<"atan2", "The angle of the point (x, y).", "Atan2", [F32, F64], [], "output", "y", "x">;
def TFL_BitwiseXorOp : TFL_BinaryOp<"bitwise_xor", "lhs ^ rhs", "BitwiseXor", TFL_Bits, [Commutative]>;
def TFL_FloorDivOp : TFL_BinaryOp<"floor_div", "lhs / rhs, rounded down.", "FloorDiv",
                                  [F32, I8, I16, I32], [BinarySyntax]>;
def TFL_FloorModOp : TFL_BinaryOp<"floor_mod", "What remains of lhs / rhs, with the sign of rhs.", "FloorMod",
                                  [F32, I8, I16, I32, I64], [BinarySyntax]>;
def TFL_LogicalAndOp : TFL_BinaryOp<"logical_and", "lhs and rhs", "Minimum", [I1], [Commutative, BinarySyntax]>;
def TFL_LogicalOrOp : TFL_BinaryOp<"logical_or", "lhs or rhs", "Maximum", [I1], [Commutative, BinarySyntax]>;
def TFL_MaximumOp : TFL_BinaryOp<"maximum", "The larger of the two.", "Maximum",
                                 [F32, F16, I32, I64, TFL_Q], [Commutative], "max">;
def TFL_MinimumOp : TFL_BinaryOp<"minimum", "The smaller of the two.", "Minimum",
                                 [F32, I32, I64, TFL_Q], [Commutative], "min">;
def TFL_PowOp : TFL_BinaryOp<"pow", "lhs^rhs", "Pow", [F32, I32], [BinarySyntax]>;
def TFL_RightShiftOp : TFL_BinaryOp<"right_shift", "lhs >> rhs", "RightShift", TFL_Bits>;
def TFL_SquaredDifferenceOp : TFL_BinaryOp<"squared_difference", "(lhs - rhs)^2", "SquaredDifference",
                                           [F32, I32, TFL_Q], [Commutative, BinarySyntax]>;
def TFL_PReluOp : TFL_BinaryOp<"prelu", "x, or alpha * x below 0.", "Mul", [F32, TFL_Q], [], "output", "input", "alpha"> {
  let kernel = (PReluKernel $input, $alpha);
}

def TFL_EqualOp : TFL_CompareOp<"equal", "x == y", "Equal",
                                [F32, I1, I16, I32, I64, UI8, TFL_Q, TFL_Str], [Commutative], "x", "y">;
def TFL_NotEqualOp : TFL_CompareOp<"not_equal", "lhs != rhs", "NotEqual",
                                   [F32, I1, I32, I64, TFL_Q, TFL_Str], [Commutative]>;
def TFL_GreaterOp : TFL_CompareOp<"greater", "lhs > rhs", "Greater", [F32, I32, I64, TFL_Q]>;
def TFL_GreaterEqualOp : TFL_CompareOp<"greater_equal", "lhs >= rhs", "GreaterEqual", [F32, I16, I32, I64, TFL_Q]>;
def TFL_LessOp : TFL_CompareOp<"less", "lhs < rhs", "Less", [F32, I16, I32, I64, TFL_Q]>;
def TFL_LessEqualOp : TFL_CompareOp<"less_equal", "lhs <= rhs", "LessEqual", [F32, I32, I64, TFL_Q]>;

def TFL_AddNOp : TFL_PlainOp<"add_n", "The sum of tensors of one shape.",
    (ins Variadic<TFL_TensorOf<[F32, I32]>>:$inputs), (outs TFL_TensorOf<[F32, I32]>:$sum),
    [Pure, Commutative, SameOperandsAndResultType]> {
  let kernel = (AddAllKernel $inputs);
}

def TFL_SelectOp : TFL_SelectingOp<"select", "One of two values. A rank-1 condition runs along the first axis.", [], []> {
  let resultShape = (SelectRowsShape (Shape $condition), (Shape $x), (Shape $y));
  let kernel = (SelectRowsKernel $condition, $x, $y);
}
def TFL_SelectV2Op : TFL_SelectingOp<"select_v2", "One of two values. All three operands broadcast.", [F16], [Elementwise]> {
  let resultShape = (Broadcast (Shape $condition), (Broadcast (Shape $x), (Shape $y)));
  let kernel = (SelectKernel $condition, $x, $y);
}

}

#endif // GRAFT_TFL_OPS_ELEMENTWISE_TD
