// tf ops that compute each element on its own.
#ifndef GRAFT_TF_OPS_ELEMENTWISE_TD
#define GRAFT_TF_OPS_ELEMENTWISE_TD

include "tf/ops/dialect.td"

class TF_UnaryOp<string mnemonic, string summary, Type type = TF_FpOrComplexTensor,
                 Callable compute = UnaryKernel<mnemonic>, string input = "x", string output = "y">
    : TF_PureOp<mnemonic, summary, type, input, output, [Elementwise]> {
  let kernel = !dag(compute, ?, [input]);
}
class TF_ActivationOp<string mnemonic, string summary, Type type = TF_FloatTensor>
    : TF_UnaryOp<mnemonic, summary, type, UnaryKernel<mnemonic>, "features", "activations">;
class TF_TestOp<string mnemonic, string summary> : TF_UnaryOp<mnemonic, summary, TF_FloatTensor> {
  let results = (outs TF_BoolTensor:$y);
  let resultElement = I1.build;
}
class TF_ComplexPartOp<string mnemonic, string summary, string input = "input", string output = "output">
    : TF_PureOp<mnemonic, summary, TF_TensorOf<[AnyComplex]>, input, output, [Elementwise]> {
  let results = !dag(outs, [TF_FloatTensor], [output]);
  let resultElement = (If (Eq !dag(ElementType, ?, [input]), Complex64), F32, F64);
  let kernel = !dag(!cast<Callable>(mnemonic # "Kernel"), ?, [input, output]);
}

class TF_BinaryOp<string mnemonic, string summary, list<Trait> traits = [], string operation = mnemonic,
                  Type type = TF_NumberTensor, string lhs = "x", string rhs = "y">
    : TF_PureOp<mnemonic, summary, type, lhs, "z", !listconcat([Elementwise], traits)> {
  let arguments = !dag(ins, [type, type], [lhs, rhs]);
  let resultShape = (Broadcast !dag(Shape, ?, [lhs]), !dag(Shape, ?, [rhs]));
  let kernel = !dag(BinaryKernel<operation>, ?, [lhs, rhs]);
}
class TF_CompareOp<string mnemonic, string summary, list<Trait> traits = [], Type type = TF_NumberTensor>
    : TF_BinaryOp<mnemonic, summary, traits, mnemonic, type> {
  let results = (outs TF_BoolTensor:$z);
  let resultElement = I1.build;
}
// Without the error, shapes that do not broadcast give the scalar `mismatch`.
class TF_EqualityOp<string mnemonic, string summary, int mismatch>
    : TF_CompareOp<mnemonic, summary, [Commutative], TF_UnquantizedTensor> {
  let arguments = (ins T:$x, T:$y, TF_BoolOr<"true">:$incompatible_shape_error);
  defvar joint = (Broadcast (Shape $x), (Shape $y));
  defvar broadcasts = (Any $incompatible_shape_error, (IsStatic joint));
  let resultShape = (If broadcasts, joint, (If (All (HasStaticShape $x), (HasStaticShape $y)), (List), (UnknownShape)));
  let kernel = (If broadcasts, (BinaryKernel<mnemonic> $x, $y), (Splat (TensorType (List), I1), mismatch));
}

let library = TF_Ops in {

def TF_AbsOp : TF_UnaryOp<"Abs", "|x|", TF_NumberTensor>;
def TF_CeilOp : TF_UnaryOp<"Ceil", "x, rounded up.", TF_FloatTensor>;
def TF_CosOp : TF_UnaryOp<"Cos", "The cosine.">;
// No builtin computes these two, so they stay among tfl ops until they fuse into a gelu.
let axisFacts = [(DataAxes)] in {
  def TF_ErfOp : TF_UnaryOp<"Erf", "The error function.", TF_FloatTensor>;
  def TF_ErfcOp : TF_UnaryOp<"Erfc", "1 - erf(x)", TF_FloatTensor>;
}
def TF_ExpOp : TF_UnaryOp<"Exp", "e^x">;
def TF_Expm1Op : TF_UnaryOp<"Expm1", "e^x - 1">;
def TF_FloorOp : TF_UnaryOp<"Floor", "x, rounded down.", TF_FloatTensor>;
def TF_LogOp : TF_UnaryOp<"Log", "The natural logarithm.">;
def TF_Log1pOp : TF_UnaryOp<"Log1p", "log(1 + x)">;
def TF_LogicalNotOp : TF_UnaryOp<"LogicalNot", "not x", TF_BoolTensor>;
def TF_NegOp : TF_UnaryOp<"Neg", "-x", TF_NumberTensor>;
def TF_OnesLikeOp : TF_UnaryOp<"OnesLike", "Ones, in the shape of x.", TF_Tensor, FilledLikeKernel<"1">>;
def TF_ReciprocalOp : TF_UnaryOp<"Reciprocal", "1 / x", TF_NumberTensor>;
def TF_RintOp : TF_UnaryOp<"Rint", "x, rounded half to even.", TF_FloatTensor, UnaryKernel<"Round">>;
def TF_RoundOp : TF_UnaryOp<"Round", "x, rounded half to even.", TF_NumberTensor> {
  // TensorFlow's kernel makes 0 of an integer, and its compilers leave it as it is.
  let kernel = (If (IsFloat $x), (UnaryKernel<"Round"> $x), (NoKernel));
}
def TF_RsqrtOp : TF_UnaryOp<"Rsqrt", "1 / sqrt(x)">;
def TF_SigmoidOp : TF_UnaryOp<"Sigmoid", "1 / (1 + e^-x)">;
def TF_SignOp : TF_UnaryOp<"Sign", "-1, 0 or 1.", TF_NumberTensor>;
def TF_SinOp : TF_UnaryOp<"Sin", "The sine.">;
def TF_SqrtOp : TF_UnaryOp<"Sqrt", "The square root.">;
def TF_SquareOp : TF_UnaryOp<"Square", "x * x", TF_NumberTensor>;
def TF_TanOp : TF_UnaryOp<"Tan", "The tangent.">;
def TF_TanhOp : TF_UnaryOp<"Tanh", "The hyperbolic tangent.">;
def TF_ZerosLikeOp : TF_UnaryOp<"ZerosLike", "Zeros, in the shape of x.", TF_Tensor, FilledLikeKernel<"0">>;
def TF_IsFiniteOp : TF_TestOp<"IsFinite", "Whether x is neither infinite nor NaN.">;
def TF_IsInfOp : TF_TestOp<"IsInf", "Whether x is infinite."> {
  let kernel = (BinaryKernel<"Equal"> (UnaryKernel<"Abs"> $x), (ScalarTensor $x, F<"inf">));
}
def TF_IsNanOp : TF_TestOp<"IsNan", "Whether x is NaN.">;
def TF_ComplexAbsOp : TF_ComplexPartOp<"ComplexAbs", "The magnitude of a complex number.", "x", "y">;
def TF_ImagOp : TF_ComplexPartOp<"Imag", "The imaginary part.">;
def TF_RealOp : TF_ComplexPartOp<"Real", "The real part.">;

def TF_EluOp : TF_ActivationOp<"Elu", "x, or e^x - 1 below 0.">;
def TF_ReluOp : TF_ActivationOp<"Relu", "max(x, 0)", TF_NumberTensor>;
def TF_Relu6Op : TF_ActivationOp<"Relu6", "x, clamped to [0, 6].", TF_NumberTensor>;
def TF_SeluOp : TF_ActivationOp<"Selu", "The self-normalizing form of ELU.">;
def TF_SoftplusOp : TF_ActivationOp<"Softplus", "log(1 + e^x)">;
def TF_SoftsignOp : TF_ActivationOp<"Softsign", "x / (1 + |x|)">;
def TF_LeakyReluOp : TF_ActivationOp<"LeakyRelu", "x, or alpha * x below 0."> {
  let arguments = (ins T:$features, TF_FloatOr<"0.2f">:$alpha);
  let kernel = (LeakyReluKernel $features, $alpha);
}

def TF_CastOp : TF_UnaryOp<"Cast", "x, as another element type.", TF_Tensor> {
  let arguments = (ins T:$x, TF_BoolOr<"false">:$Truncate);
  let resultElement = ?;
  // Truncation cuts a float's digits where a cast rounds them.
  let kernel = (If (All $Truncate, (IsFloat $x), (IsFloat $y), (Lt (BitWidth $y), (BitWidth $x))),
                   (NoKernel), (CastKernel $x, $y));
}

def TF_AddOp : TF_BinaryOp<"Add", "x + y, which for strings is not y + x.">;
def TF_AddV2Op : TF_BinaryOp<"AddV2", "x + y", [Commutative], "Add">;
def TF_Atan2Op : TF_BinaryOp<"Atan2", "The angle of the point (x, y).", [], "Atan2", TF_FloatTensor, "y", "x">;
def TF_BitwiseXorOp : TF_BinaryOp<"BitwiseXor", "x ^ y", [Commutative], "BitwiseXor", TF_IntTensor>;
def TF_DivOp : TF_BinaryOp<"Div", "x / y, for integers rounded toward 0.">;
def TF_DivNoNanOp : TF_BinaryOp<"DivNoNan", "x / y, or 0 where y is 0.", [], "DivNoNan", TF_FpOrComplexTensor>;
def TF_FloorDivOp : TF_BinaryOp<"FloorDiv", "x / y, rounded down.">;
def TF_FloorModOp : TF_BinaryOp<"FloorMod", "What remains of x / y, with the sign of y.">;
def TF_LogicalAndOp : TF_BinaryOp<"LogicalAnd", "x and y", [Commutative], "Minimum", TF_BoolTensor>;
def TF_LogicalOrOp : TF_BinaryOp<"LogicalOr", "x or y", [Commutative], "Maximum", TF_BoolTensor>;
def TF_MaximumOp : TF_BinaryOp<"Maximum", "The larger of x and y.", [Commutative]>;
def TF_MinimumOp : TF_BinaryOp<"Minimum", "The smaller of x and y.", [Commutative]>;
def TF_MulOp : TF_BinaryOp<"Mul", "x * y", [Commutative]>;
def TF_MulNoNanOp : TF_BinaryOp<"MulNoNan", "x * y, or 0 where y is 0.", [], "MulNoNan", TF_FpOrComplexTensor>;
def TF_PowOp : TF_BinaryOp<"Pow", "x^y">;
def TF_RealDivOp : TF_BinaryOp<"RealDiv", "x / y", [], "Div">;
def TF_RightShiftOp : TF_BinaryOp<"RightShift", "x >> y", [], "RightShift", TF_IntTensor>;
def TF_SquaredDifferenceOp : TF_BinaryOp<"SquaredDifference", "(x - y)^2", [Commutative]>;
def TF_SubOp : TF_BinaryOp<"Sub", "x - y">;
def TF_XdivyOp : TF_BinaryOp<"Xdivy", "x / y, or 0 where x is 0.", [], "Div", TF_FpOrComplexTensor> {
  let kernel = (BinaryKernel<"MulNoNan"> (DivKernel $x, $y),
                                         (CastKernel (BinaryKernel<"NotEqual"> $x, (ScalarTensor $x, F<"0">)), $x));
}
def TF_XlogyOp : TF_BinaryOp<"Xlogy", "x * log(y), or 0 where x is 0.", [], "Mul", TF_FpOrComplexTensor> {
  let kernel = (BinaryKernel<"MulNoNan"> (UnaryKernel<"Log"> $y), $x);
}
def TF_SigmoidGradOp : TF_BinaryOp<"SigmoidGrad", "dy * y * (1 - y)", [], "Mul", TF_FpOrComplexTensor, "y", "dy"> {
  let resultShape = (Merge (Shape $y), (Shape $dy));
  let kernel = (MulKernel $dy, (MulKernel $y, (SubKernel (ScalarTensor $y, F<"1">), $y)));
}

def TF_EqualOp : TF_EqualityOp<"Equal", "x == y", 0>;
def TF_NotEqualOp : TF_EqualityOp<"NotEqual", "x != y", 1>;
def TF_GreaterOp : TF_CompareOp<"Greater", "x > y">;
def TF_GreaterEqualOp : TF_CompareOp<"GreaterEqual", "x >= y">;
def TF_LessOp : TF_CompareOp<"Less", "x < y">;
def TF_LessEqualOp : TF_CompareOp<"LessEqual", "x <= y">;

def TF_AddNOp : TF_PlainOp<"AddN", "The sum of tensors of one shape.",
    (ins Variadic<TF_NumberTensor>:$inputs), (outs TF_NumberTensor:$sum),
    [Pure, Commutative, SameOperandsAndResultType]> {
  let kernel = (AddAllKernel $inputs);
}
def TF_ClipByValueOp : TF_PureOp<"ClipByValue", "x, clamped to a range.", TF_NumberTensor, "x"> {
  let arguments = (ins T:$x, T:$clip_value_min, T:$clip_value_max);
  let kernel = (BinaryKernel<"Maximum"> (BinaryKernel<"Minimum"> $x, $clip_value_max), $clip_value_min);
}

let arguments = (ins TF_BoolTensor:$condition, TF_UnquantizedTensor:$then_value, TF_UnquantizedTensor:$else_value) in {
  def TF_SelectOp : TF_PureOp<"Select", "One of two values. A rank-1 condition runs along the first axis.",
                              TF_Tensor, "then_value"> {
    let resultShape = (SelectRowsShape (Shape $condition), (Shape $then_value), (Shape $else_value));
    let kernel = (SelectRowsKernel $condition, $then_value, $else_value);
  }
  def TF_SelectV2Op : TF_PureOp<"SelectV2", "One of two values. All three operands broadcast.",
                                TF_Tensor, "then_value", "output", [Elementwise]> {
    let resultShape = (Broadcast (Shape $condition), (Broadcast (Shape $then_value), (Shape $else_value)));
    let kernel = (SelectKernel $condition, $then_value, $else_value);
  }
}

def TF_BucketizeOp : TF_PureOp<"Bucketize", "How many boundaries are at most x.", TF_NumberTensor> {
  let arguments = (ins T:$input, F32ArrayAttr:$boundaries);
  let results = (outs TF_Int32Tensor:$output);
  let resultElement = I32.build;
  let kernel = (BucketizeKernel $input, $boundaries);
}

}

#endif // GRAFT_TF_OPS_ELEMENTWISE_TD
