// tfl ops that compute each element on its own.
#ifndef GRAFT_TFL_OPS_ELEMENTWISE_TD
#define GRAFT_TFL_OPS_ELEMENTWISE_TD

include "tfl/ops/dialect.td"

class TFL_UnaryOp<string mnemonic, string summary, string operation, list<Type> elements = TFL_Reals,
                  string input = "x", string output = "y">
    : TFL_PureOp<mnemonic, summary, elements, input, output, [Elementwise]> {
  let kernel = !dag(UnaryKernel<operation>, ?, [input]);
}
class TFL_ComplexPartOp<string mnemonic, string summary, Callable compute> : TFL_PlainOp<mnemonic, summary,
    (ins TFL_TensorOf<[AnyComplex]>:$input), (outs TFL_TensorOf<[F32, F64]>:$output),
    [Pure, Elementwise, SameOperandsAndResultShape]> {
  let resultElement = (If (Eq (ElementType $input), Complex64), F32, F64);
  let kernel = (compute $input, $output);
}

def TFL_BroadcastRuns : Define<(ins OpT:$op),
    (Max (NumRuns (Shape (At (Operands $op), 0)), (Shape:$shape (FirstResult $op))),
         (NumRuns (Shape (At (Operands $op), 1)), $shape))>;
class TFL_BinaryOp<string mnemonic, string summary, string operation, list<Type> elements,
                   list<Trait> traits = [], string output = "output", string lhs = "lhs", string rhs = "rhs">
    : TFL_PureOp<mnemonic, summary, elements, lhs, output, !listconcat([Elementwise], traits)> {
  let alike = TFL_AllAlike<[lhs, rhs, output]>.holds;
  let arguments = !dag(ins, [T, T], [lhs, rhs]);
  let resultShape = (Broadcast !dag(Shape, ?, [lhs]), !dag(Shape, ?, [rhs]));
  let kernel = !dag(BinaryKernel<operation>, ?, [lhs, rhs]);
  let innerLoops = (TFL_BroadcastRuns $_op);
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
  let alike = TFL_AllAlike<[lhs, rhs]>.holds;
  let results = (outs TFL_BoolTensor:$output);
  let resultElement = I1.build;
}
class TFL_SelectingOp<string mnemonic, string summary, list<Trait> traits>
    : TFL_PureOp<mnemonic, summary, TFL_Anything, "x", "output", traits> {
  let alike = TFL_AllAlike<["x", "y", "output"]>.holds;
  let arguments = (ins TFL_BoolTensor:$condition, T:$x, T:$y);
}

let library = TFL_Ops in {

def TFL_AbsOp : TFL_UnaryOp<"abs", "|x|", "Abs", TFL_Numbers>,
    TFL_Builtin<101, "1.13", "", [TFL_ForType<2, "2.4", "INT8 UINT8">, TFL_ForInt16<3, "2.5">,
        TFL_Version<4, "2.6", [TFL_InputIs<"INT16">, TFL_Unquantized]>, TFL_ForType<5, "2.12", "INT32">]>;
def TFL_CeilOp : TFL_UnaryOp<"ceil", "x, rounded up.", "Ceil", [F32]>, TFL_Builtin<104, "1.14">;
def TFL_CosOp : TFL_UnaryOp<"cos", "The cosine.", "Cos", TFL_Floats>,
    TFL_Builtin<108, "1.14", "", [TFL_ForFloat16<2>]>;
def TFL_EluOp : TFL_UnaryOp<"elu", "x, or e^x - 1 below 0.", "Elu", TFL_Reals>, TFL_Builtin<111, "1.14">;
def TFL_ExpOp : TFL_UnaryOp<"exp", "e^x", "Exp", TFL_Reals>,
    TFL_Builtin<47, "1.7", "", [TFL_ForType<2, "2.12", "INT8 INT16">]>;
def TFL_FloorOp : TFL_UnaryOp<"floor", "x, rounded down.", "Floor", [F32]>, TFL_Builtin<8, "1.9">;
def TFL_HardSwishOp : TFL_UnaryOp<"hard_swish", "x * relu6(x + 3) / 6", "HardSwish", TFL_Reals, "input", "output">,
    TFL_Builtin<117, "1.15">;
def TFL_LogOp : TFL_UnaryOp<"log", "The natural logarithm.", "Log">,
    TFL_Builtin<73, "1.14", "", [TFL_ForType<2, "2.15", "INT8 INT16">]>;
def TFL_LogicalNotOp : TFL_UnaryOp<"logical_not", "not x", "LogicalNot", [I1], "lhs", "output">,
    TFL_Builtin<87, "1.11">;
def TFL_LogisticOp : TFL_UnaryOp<"logistic", "1 / (1 + e^-x)", "Sigmoid">,
    TFL_Builtin<14, "1.14", "", [TFL_ForInt8<>, TFL_ForInt16<3, "2.3">]>;
def TFL_NegOp : TFL_UnaryOp<"neg", "-x", "Neg", TFL_Numbers>, TFL_Builtin<59, "1.9">;
def TFL_ReluOp : TFL_UnaryOp<"relu", "max(x, 0)", "Relu">,
    TFL_Builtin<19, "1.5", "", [TFL_ForType<2, "2.1", "INT8 UINT8">, TFL_ForInt16<3, "2.5">]>;
def TFL_Relu0To1Op : TFL_UnaryOp<"relu_0_to_1", "x, clamped to [0, 1].", "Relu0To1">, TFL_Builtin<152, "2.10">;
def TFL_Relu1Op : TFL_UnaryOp<"relu_n1_to_1", "x, clamped to [-1, 1].", "ReluN1To1">, TFL_Builtin<20, "1.5">;
def TFL_Relu6Op : TFL_UnaryOp<"relu6", "x, clamped to [0, 6].", "Relu6">,
    TFL_Builtin<21, "1.5", "", [TFL_ForInt8<>, TFL_ForInt16<3, "2.5">]>;
def TFL_RoundOp : TFL_UnaryOp<"round", "x, rounded half to even.", "Round", [F32]>, TFL_Builtin<116, "1.14">;
def TFL_RsqrtOp : TFL_UnaryOp<"rsqrt", "1 / sqrt(x)", "Rsqrt">,
    TFL_Builtin<76, "1.10", "", [TFL_ForInt8<2, "2.5">, TFL_ForInt16<3, "2.15">]>;
def TFL_SignOp : TFL_UnaryOp<"sign", "-1, 0 or 1.", "Sign", [F32, F64, I32], "x", "output">,
    TFL_Builtin<158, "2.11", "", [TFL_ForType<2, "2.12", "INT32">]>;
def TFL_SinOp : TFL_UnaryOp<"sin", "The sine.", "Sin", TFL_Floats>, TFL_Builtin<66, "1.9", "", [TFL_ForFloat16<2>]>;
def TFL_SqrtOp : TFL_UnaryOp<"sqrt", "The square root.", "Sqrt">,
    TFL_Builtin<75, "1.10", "", [TFL_ForType<2, "2.21", "INT8 INT16">]>;
def TFL_SquareOp : TFL_UnaryOp<"square", "x * x", "Square", [F32]>, TFL_Builtin<92, "1.12">;
def TFL_TanhOp : TFL_UnaryOp<"tanh", "The hyperbolic tangent.", "Tanh", TFL_Reals, "input", "output">,
    TFL_Builtin<28, "1.14", "", [TFL_ForInt8<>, TFL_ForInt16<3, "2.3">]>;
def TFL_ComplexAbsOp : TFL_ComplexPartOp<"complex_abs", "The magnitude of a complex number.", ComplexAbsKernel>,
    TFL_Builtin<135, "2.5">;
def TFL_ImagOp : TFL_ComplexPartOp<"imag", "The imaginary part.", ImagKernel>, TFL_Builtin<133, "2.5">;
def TFL_RealOp : TFL_ComplexPartOp<"real", "The real part.", RealKernel>, TFL_Builtin<134, "2.5">;

def TFL_GeluOp : TFL_UnaryOp<"gelu", "x times the normal distribution function of x.", "Gelu",
                             TFL_Reals, "input", "output">,
    TFL_Builtin<150, "2.9", "GeluOptions", [TFL_ForType<2, "2.9", "INT8 UINT8">, TFL_ForFloat16<3>]> {
  let arguments = (ins T:$input, TFL_FlagAttr:$approximate);
  let kernel = (If $approximate, (UnaryKernel<"GeluByTanh"> $input), (UnaryKernel<"Gelu"> $input));
}
def TFL_LeakyReluOp : TFL_PureOp<"leaky_relu", "x, or alpha * x below 0.", TFL_Reals, "input", "output", [Elementwise]>,
    TFL_Builtin<98, "1.13.1", "LeakyReluOptions", [TFL_ForInt16<2, "2.3">]> {
  let arguments = (ins T:$input, F32Attr:$alpha);
  let kernel = (LeakyReluKernel $input, $alpha);
}
def TFL_ZerosLikeOp : TFL_PureOp<"zeros_like", "Zeros, in the shape of the input.", TFL_Numbers,
                                 "input", "output", [Elementwise]>, TFL_Builtin<93, "1.12"> {
  let kernel = (FilledLikeKernel<"0"> $input);
}
def TFL_CastOp : TFL_PureOp<"cast", "The input, as another element type.",
    [AnyFloat, I1, I2, I4, I8, I16, I32, I64, UI4, UI8, UI16, UI32, Complex64, TFL_Q], "input", "output", [Elementwise]>,
    TFL_Builtin<53, "1.5", "CastOptions", [TFL_ForType<2, "2.7", "UINT32">,
        TFL_Version<2, "2.7", [TFL_OutputIs<"UINT32">]>, TFL_ForType<3, "2.8", "INT8">,
        TFL_Version<3, "2.8", [TFL_OutputIs<"INT8">]>, TFL_ForType<4, "2.9", "UINT16">,
        TFL_Version<4, "2.9", [TFL_OutputIs<"UINT16">]>, TFL_ForType<5, "2.12", "FLOAT64 FLOAT16">,
        TFL_Version<5, "2.12", [TFL_OutputIs<"FLOAT64 FLOAT16">]>, TFL_ForType<6, "2.15", "INT4">,
        TFL_ForType<7, "2.17", "BFLOAT16">, TFL_Version<7, "2.17", [TFL_OutputIs<"BFLOAT16">]>,
        TFL_ForType<8, "2.21", "INT2 UINT4">, TFL_Version<8, "2.21", [TFL_OutputIs<"INT2 UINT4">]>,
        TFL_ForType<9, "2.23", "FLOAT8_E4M3FN FLOAT8_E5M2">,
        TFL_Version<9, "2.23", [TFL_OutputIs<"FLOAT8_E4M3FN FLOAT8_E5M2">]>]> {
  let alike = (All true);
  let resultElement = ?;
  let kernel = (CastKernel $input, $output);
}
def TFL_BucketizeOp : TFL_PureOp<"bucketize", "How many boundaries are at most x.", [F32, F64, I32, I64]>,
    TFL_Builtin<147, "2.8", "BucketizeOptions"> {
  let alike = (All true);
  let arguments = (ins T:$input, F32ArrayAttr:$boundaries);
  let results = (outs TFL_I32Tensor:$output);
  let resultElement = I32.build;
  let kernel = (BucketizeKernel $input, $boundaries);
}

def TFL_AddOp : TFL_FusedBinaryOp<"add", "lhs + rhs", "Add", TFL_Numbers, [Commutative]>,
    TFL_Builtin<0, "1.5", "AddOptions", [TFL_ForInt8<>,
        TFL_Version<3, "2.4", [TFL_InputIs<"INT16">, TFL_HasOption<"pot_scale_int16">]>,
        TFL_ForType<4, "2.6", "INT64">, TFL_Version<5, "2.13", [TFL_InputIs<"INT16">, TFL_Unquantized]>,
        TFL_ForFloat16<6>]>;
def TFL_DivOp : TFL_FusedBinaryOp<"div", "lhs / rhs, for integers rounded toward 0.", "Div", TFL_Numbers>,
    TFL_Builtin<42, "1.6", "DivOptions", [TFL_Version<2, "2.3", [TFL_BroadcastsAbove4]>]>;
def TFL_MulOp : TFL_FusedBinaryOp<"mul", "lhs * rhs", "Mul", TFL_Numbers # [UI32]<Type>, [Commutative]>,
    TFL_Builtin<18, "1.5", "MulOptions", [TFL_ForInt8<>, TFL_Version<3, "1.15", [TFL_ScalesUp]>,
        TFL_ForInt16<4, "2.3">, TFL_ForType<5, "2.6", "INT64">, TFL_ForType<6, "2.11", "COMPLEX64">,
        TFL_ForType<7, "2.13", "UINT32">, TFL_Version<7, "2.13", [TFL_InputIs<"INT16">, TFL_Unquantized]>,
        TFL_ForFloat16<8>]>;
def TFL_SubOp : TFL_FusedBinaryOp<"sub", "lhs - rhs", "Sub", TFL_Numbers>,
    TFL_Builtin<41, "1.6", "SubOptions", [TFL_ForInt8<>, TFL_Version<3, "2.3", [TFL_BroadcastsAbove4]>,
        TFL_ForType<4, "2.4", "INT64">,
        TFL_Version<5, "2.4", [TFL_InputIs<"INT16">, TFL_HasOption<"pot_scale_int16">]>]>;

def TFL_Atan2Op : TFL_BinaryOp<"atan2", "The angle of the point (x, y).", "Atan2", [F32, F64], [], "output", "y", "x">,
    TFL_Builtin<156, "2.10">;
def TFL_BitwiseXorOp : TFL_BinaryOp<"bitwise_xor", "lhs ^ rhs", "BitwiseXor", TFL_Bits, [Commutative]>,
    TFL_Builtin<160, "2.13">;
def TFL_FloorDivOp : TFL_BinaryOp<"floor_div", "lhs / rhs, rounded down.", "FloorDiv", TFL_Numbers, [BinarySyntax]>,
    TFL_Builtin<90, "1.14", "", [TFL_ForType<2, "1.14", "FLOAT32">, TFL_ForType<3, "2.13", "INT8 INT16">]> {
  // The builtin divides floats in f64, so 1 by 0.1f gives 9.
  let kernel = (If (IsFloat $lhs),
      (CastKernel (BinaryKernel<"FloorDiv"> (CastKernel $lhs, F64), (CastKernel $rhs, F64)), $lhs),
      (BinaryKernel<"FloorDiv"> $lhs, $rhs));
}
def TFL_FloorModOp : TFL_BinaryOp<"floor_mod", "What remains of lhs / rhs, with the sign of rhs.", "FloorMod",
                                  TFL_Numbers, [BinarySyntax]>,
    TFL_Builtin<95, "1.13", "", [TFL_ForType<2, "2.13", "INT8 INT16">]>;
def TFL_LogicalAndOp : TFL_BinaryOp<"logical_and", "lhs and rhs", "Minimum", [I1], [Commutative, BinarySyntax]>,
    TFL_Builtin<86, "1.11">;
def TFL_LogicalOrOp : TFL_BinaryOp<"logical_or", "lhs or rhs", "Maximum", [I1], [Commutative, BinarySyntax]>,
    TFL_Builtin<84, "1.11">;
def TFL_MaximumOp : TFL_BinaryOp<"maximum", "The larger of the two.", "Maximum", TFL_Numbers, [Commutative], "max">,
    TFL_Builtin<55, "1.14", "", [TFL_ForInt8<>, TFL_Version<3, "2.3", [TFL_BroadcastsAbove4]>,
        TFL_ForInt16<4, "2.3">]>;
def TFL_MinimumOp : TFL_BinaryOp<"minimum", "The smaller of the two.", "Minimum", TFL_Numbers, [Commutative], "min">,
    TFL_Builtin<57, "1.14", "", [TFL_ForInt8<>, TFL_Version<3, "2.3", [TFL_BroadcastsAbove4]>,
        TFL_ForInt16<4, "2.3">]>;
def TFL_PowOp : TFL_BinaryOp<"pow", "lhs^rhs", "Pow", TFL_Numbers, [BinarySyntax]>, TFL_Builtin<78, "1.10">;
def TFL_RightShiftOp : TFL_BinaryOp<"right_shift", "lhs >> rhs", "RightShift", TFL_Bits>, TFL_Builtin<161, "2.13">;
def TFL_SquaredDifferenceOp : TFL_BinaryOp<"squared_difference", "(lhs - rhs)^2", "SquaredDifference",
                                           TFL_Numbers, [Commutative, BinarySyntax]>,
    TFL_Builtin<99, "1.13.1", "", [TFL_ForInt8<2, "2.5">]>;
def TFL_PReluOp : TFL_BinaryOp<"prelu", "x, or alpha * x below 0.", "Mul", TFL_Reals, [], "output", "input", "alpha">,
    TFL_Builtin<54, "1.8"> {
  let kernel = (PReluKernel $input, $alpha);
}

def TFL_EqualOp : TFL_CompareOp<"equal", "x == y", "Equal", TFL_Anything, [Commutative], "x", "y">,
    TFL_Builtin<71, "1.14", "", [TFL_ForInt8<>, TFL_ForType<3, "2.3", "STRING">, TFL_ForInt16<5, "2.21">]>;
def TFL_NotEqualOp : TFL_CompareOp<"not_equal", "lhs != rhs", "NotEqual", TFL_Anything, [Commutative]>,
    TFL_Builtin<72, "1.14", "", [TFL_ForInt8<>, TFL_ForType<3, "2.3", "STRING">, TFL_ForInt16<4, "2.21">]>;
def TFL_GreaterOp : TFL_CompareOp<"greater", "lhs > rhs", "Greater", TFL_Numbers>,
    TFL_Builtin<61, "1.14", "", [TFL_ForInt8<>]>;
def TFL_GreaterEqualOp : TFL_CompareOp<"greater_equal", "lhs >= rhs", "GreaterEqual", TFL_Numbers>,
    TFL_Builtin<62, "1.14", "", [TFL_ForInt8<>, TFL_ForInt16<3, "2.13">]>;
def TFL_LessOp : TFL_CompareOp<"less", "lhs < rhs", "Less", TFL_Numbers>,
    TFL_Builtin<58, "1.14", "", [TFL_ForInt8<>, TFL_ForInt16<3, "2.13">]>;
def TFL_LessEqualOp : TFL_CompareOp<"less_equal", "lhs <= rhs", "LessEqual", TFL_Numbers>,
    TFL_Builtin<63, "1.14", "", [TFL_ForInt8<>]>;

def TFL_AddNOp : TFL_PlainOp<"add_n", "The sum of tensors of one shape.",
    (ins Variadic<TFL_TensorOf<TFL_Numbers>>:$inputs), (outs TFL_TensorOf<TFL_Numbers>:$sum),
    [Pure, Commutative, SameOperandsAndResultType]>, TFL_Builtin<106, "1.14"> {
  let kernel = (AddAllKernel $inputs);
  let axisFacts = [(DataAxes $inputs)];
}

def TFL_SelectOp : TFL_SelectingOp<"select", "One of two values. A rank-1 condition runs along the first axis.", []>,
    TFL_Builtin<64, "1.14", "", [TFL_ForType<2, "1.14", "INT8", 1>, TFL_ForRank<3, "2.12", 5, 1>,
        TFL_ForType<4, "2.12", "UINT32", 1>]> {
  let resultShape = (SelectRowsShape (Shape $condition), (Shape $x), (Shape $y));
  let kernel = (SelectRowsKernel $condition, $x, $y);
  let axisFacts = [(DataAxes), (OnlyIf (Any (Ne (Rank $condition), 1), (Eq (Rank $x), 1)))];
}
def TFL_SelectV2Op : TFL_SelectingOp<"select_v2", "One of two values. All three operands broadcast.", [Elementwise]>,
    TFL_Builtin<123, "2.2", "", [TFL_ForType<2, "2.12", "UINT32", 1>]> {
  let resultShape = (Broadcast (Shape $condition), (Broadcast (Shape $x), (Shape $y)));
  let kernel = (SelectKernel $condition, $x, $y);
}

}

#endif // GRAFT_TFL_OPS_ELEMENTWISE_TD
