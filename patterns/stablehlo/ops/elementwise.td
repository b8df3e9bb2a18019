// Ops that compute each element on its own. Their operands do not broadcast.
#ifndef GRAFT_STABLEHLO_OPS_ELEMENTWISE_TD
#define GRAFT_STABLEHLO_OPS_ELEMENTWISE_TD

include "stablehlo/ops/dialect.td"

class HLO_UnaryOp<string mnemonic, string summary, dag compute, Type type = AnyTensor, Dialect dialect = HLO_Dialect>
    : HLO_Op<mnemonic, summary, [Pure, Elementwise, SameOperandsAndResultType], dialect> {
  let arguments = (ins type:$operand);
  let kernel = compute;
  let assemblyFormat = !strconcat("$operand", HLO_ShortSignature);
}
class HLO_BinaryOp<string mnemonic, string summary, dag compute, Type type = AnyTensor, list<Trait> more = []>
    : HLO_Op<mnemonic, summary, [Pure, Elementwise, SameOperandsAndResultType]<Trait> # more> {
  let arguments = (ins type:$lhs, type:$rhs);
  let kernel = compute;
  let assemblyFormat = !strconcat("$lhs `,` $rhs", HLO_ShortSignature);
}

defvar HLO_Floats = TensorOf<[AnyFloat, AnyComplex]>;
defvar HLO_Bits = TensorOf<[AnyInteger]>;
class HLO_FloatOp<string mnemonic, string summary, string operation, Dialect dialect = HLO_Dialect>
    : HLO_UnaryOp<mnemonic, summary, (UnaryKernel<operation> $operand), HLO_Floats, dialect>;
// On booleans it is `logic`.
class HLO_ArithmeticOp<string mnemonic, string summary, string operation, string logic, Type type = AnyTensor>
    : HLO_BinaryOp<mnemonic, summary,
                   (If (IsBool $lhs), (BinaryKernel<logic> $lhs, $rhs), (BinaryKernel<operation> $lhs, $rhs)),
                   type, [Commutative]>;

def HLO_Signed : Define<(ins TypeT:$type),
    (If (Eq (BitWidth $type), 8), I8, (If (Eq (BitWidth $type), 16), I16, (If (Eq (BitWidth $type), 32), I32, I64)))> {
  let summary = "The signed integer type of the same width.";
}
def HLO_Unsigned : Define<(ins TypeT:$type),
    (If (Eq (BitWidth $type), 8), UI8,
        (If (Eq (BitWidth $type), 16), UI16, (If (Eq (BitWidth $type), 32), UI32, UI64)))> {
  let summary = "The unsigned integer type of the same width.";
}
// The bits are read as signed, and an amount as unsigned. One that is too large gives `beyond`.
class HLO_ShiftOp<string mnemonic, string summary, string operation, dag beyond> : HLO_BinaryOp<mnemonic, summary,
    (CastKernel
        (SelectKernel (BinaryKernel<"UnsignedLess">:$fits (CastKernel:$by $rhs, (HLO_Signed $rhs)),
                                                          (ScalarTensor $by, (BitWidth $by))),
                      (BinaryKernel<operation> (CastKernel:$bits $lhs, $by),
                                               (SelectKernel $fits, $by, (ScalarTensor $by, 0))),
                      beyond),
        $lhs),
    HLO_Indices>;

def HLO_NegOp : HLO_UnaryOp<"negate", "-x", (UnaryKernel<"Neg"> $operand)>;
def HLO_SignOp : HLO_UnaryOp<"sign", "-1, 0 or 1.", (UnaryKernel<"Sign"> $operand)>;
def HLO_NotOp : HLO_UnaryOp<"not", "Inverts each bit.",
    (If (IsBool $operand), (UnaryKernel<"LogicalNot"> $operand), (UnaryKernel<"BitwiseNot"> $operand)), HLO_Bits>;
def HLO_CeilOp : HLO_FloatOp<"ceil", "x, rounded up.", "Ceil">;
def HLO_CosineOp : HLO_FloatOp<"cosine", "The cosine.", "Cos">;
def HLO_ExpOp : HLO_FloatOp<"exponential", "e^x", "Exp">;
def HLO_Expm1Op : HLO_FloatOp<"exponential_minus_one", "e^x - 1", "Expm1">;
def HLO_FloorOp : HLO_FloatOp<"floor", "x, rounded down.", "Floor">;
def HLO_LogOp : HLO_FloatOp<"log", "The natural logarithm.", "Log">;
def HLO_Log1pOp : HLO_FloatOp<"log_plus_one", "log(1 + x)", "Log1p">;
def HLO_LogisticOp : HLO_FloatOp<"logistic", "1 / (1 + e^-x)", "Sigmoid">;
def HLO_RoundNearestEvenOp : HLO_FloatOp<"round_nearest_even", "x, rounded half to even.", "Round">;
def HLO_RsqrtOp : HLO_FloatOp<"rsqrt", "1 / sqrt(x)", "Rsqrt">;
def HLO_SineOp : HLO_FloatOp<"sine", "The sine.", "Sin">;
def HLO_SqrtOp : HLO_FloatOp<"sqrt", "The square root.", "Sqrt">;
def HLO_TanOp : HLO_FloatOp<"tan", "The tangent.", "Tan">;
def HLO_TanhOp : HLO_FloatOp<"tanh", "The hyperbolic tangent.", "Tanh">;
def HLO_RoundOp : HLO_UnaryOp<"round_nearest_afz", "x, rounded half away from 0.",
    (CastKernel (MulKernel (UnaryKernel<"Sign"> (CastKernel:$x $operand, F64)),
                           (UnaryKernel<"Floor"> (AddKernel (UnaryKernel<"Abs"> $x), (ScalarTensor $x, F<"0.5">)))),
                $operand),
    HLO_Floats>;

// `compute` takes `Wide`, whose range and precision make a plain formula good enough.
defvar Wide = (CastKernel $operand, F64);
defvar WideOne = (ScalarTensor F64, 1);
class HLO_WideOp<string mnemonic, string summary, dag compute, Dialect dialect = CHLO_Dialect>
    : HLO_UnaryOp<mnemonic, summary, (CastKernel compute, $operand), HLO_Floats, dialect>;
def HLO_CbrtOp : HLO_WideOp<"cbrt", "The cube root.",
    (MulKernel (UnaryKernel<"Sign"> Wide),
               (BinaryKernel<"Pow"> (UnaryKernel<"Abs"> Wide), (ScalarTensor F64, F<"0.3333333333333333">))),
    HLO_Dialect>;

def HLO_AddOp : HLO_ArithmeticOp<"add", "lhs + rhs", "Add", "Maximum">;
def HLO_MulOp : HLO_ArithmeticOp<"multiply", "lhs * rhs", "Mul", "Minimum">;
def HLO_MaxOp : HLO_ArithmeticOp<"maximum", "The larger of the two.", "Maximum", "Maximum">;
def HLO_MinOp : HLO_ArithmeticOp<"minimum", "The smaller of the two.", "Minimum", "Minimum">;
def HLO_AndOp : HLO_ArithmeticOp<"and", "lhs & rhs", "BitwiseAnd", "Minimum", HLO_Bits>;
def HLO_OrOp : HLO_ArithmeticOp<"or", "lhs | rhs", "BitwiseOr", "Maximum", HLO_Bits>;
def HLO_XorOp : HLO_ArithmeticOp<"xor", "lhs ^ rhs", "BitwiseXor", "NotEqual", HLO_Bits>;
def HLO_SubtractOp : HLO_BinaryOp<"subtract", "lhs - rhs", (SubKernel $lhs, $rhs)>;
def HLO_DivOp : HLO_BinaryOp<"divide", "lhs / rhs, for integers rounded toward 0.", (DivKernel $lhs, $rhs)>;
def HLO_RemOp : HLO_BinaryOp<"remainder", "What remains of lhs / rhs, with the sign of lhs.",
                             (BinaryKernel<"Remainder"> $lhs, $rhs)>;
def HLO_PowOp : HLO_BinaryOp<"power", "lhs^rhs", (BinaryKernel<"Pow"> $lhs, $rhs)>;
def HLO_Atan2Op : HLO_BinaryOp<"atan2", "The angle of the point (rhs, lhs).", (BinaryKernel<"Atan2"> $lhs, $rhs),
                               HLO_Floats>;
def HLO_ShiftLeftOp : HLO_ShiftOp<"shift_left", "lhs << rhs", "LeftShift", (ScalarTensor $by, 0)>;
def HLO_ShiftRightLogicalOp
    : HLO_ShiftOp<"shift_right_logical", "lhs >> rhs, filled with zeros.", "LogicalRightShift", (ScalarTensor $by, 0)>;
def HLO_ShiftRightArithmeticOp : HLO_ShiftOp<"shift_right_arithmetic", "lhs >> rhs, filled with the top bit.",
    "RightShift", (BinaryKernel<"RightShift"> $bits, (ScalarTensor $by, (Sub (BitWidth $by), 1)))>;

// Its result has other elements than its operands.
class HLO_RetypingOp<string mnemonic, string summary, dag arguments_, string operands, Type result = AnyTensor>
    : HLO_Op<mnemonic, summary, [Pure, Elementwise, SameOperandsAndResultShape]> {
  let arguments = arguments_;
  let results = (outs result:$result);
  let assemblyFormat = !strconcat(operands, HLO_ShortSignature);
}
def HLO_ConvertOp : HLO_RetypingOp<"convert", "x, as another element type.", (ins AnyTensor:$operand), "$operand"> {
  let kernel = (CastKernel $operand, $result);
}
class HLO_RealOp<string mnemonic, string summary, dag ofComplex, dag ofReal>
    : HLO_RetypingOp<mnemonic, summary, (ins AnyTensor:$operand), "$operand"> {
  let resultElement = (If (Eq (ElementType:$type $operand), Complex64), F32, (If (Eq $type, Complex128), F64, $type));
  let kernel = (If (SameElementType $operand, $result), ofReal, ofComplex);
}
def HLO_AbsOp : HLO_RealOp<"abs", "|x|", (ComplexAbsKernel $operand, $result), (UnaryKernel<"Abs"> $operand)>;
def HLO_RealPartOp : HLO_RealOp<"real", "The real part.", (RealKernel $operand, $result), (ConstantOf $operand)>;
def HLO_ImagPartOp : HLO_RealOp<"imag", "The imaginary part.", (ImagKernel $operand, $result), (Splat $result, 0)>;
def HLO_IsFiniteOp : HLO_RetypingOp<"is_finite", "Whether x is neither infinite nor NaN.", (ins HLO_Floats:$x), "$x",
                                    I1Tensor> {
  let kernel = (UnaryKernel<"IsFinite"> $x);
}

def HLO_Direction : HLO_Enum<"comparison_direction", ["EQ", "NE", "GE", "GT", "LE", "LT"]>;
def HLO_ComparisonType : HLO_Enum<"comparison_type", ["NOTYPE", "FLOAT", "TOTALORDER", "SIGNED", "UNSIGNED"]>;
// A total order differs only at NaN and in the sign of zero, which the kernel leaves aside.
def HLO_CompareOp : HLO_RetypingOp<"compare", "Compares two numbers.",
    (ins AnyTensor:$lhs, AnyTensor:$rhs, HLO_Direction:$comparison_direction,
         OptionalAttr<HLO_ComparisonType>:$compare_type),
    "$comparison_direction `,` $lhs `,` $rhs (`,` $compare_type^)?", I1Tensor> {
  let kernel = (If (Eq (StrOf:$is $comparison_direction), "EQ"), (BinaryKernel<"Equal"> $lhs, $rhs),
               (If (Eq $is, "NE"), (BinaryKernel<"NotEqual"> $lhs, $rhs),
               (If (Eq $is, "GE"), (BinaryKernel<"GreaterEqual"> $lhs, $rhs),
               (If (Eq $is, "GT"), (BinaryKernel<"Greater"> $lhs, $rhs),
               (If (Eq $is, "LE"), (BinaryKernel<"LessEqual"> $lhs, $rhs), (BinaryKernel<"Less"> $lhs, $rhs))))));
}

def HLO_UnlessScalar : Define<(ins IntsT:$shape, TypeT:$operand),
    (If (Surely (Eq (Rank $operand), 0)), $shape, (Merge $shape, (Shape $operand)))> {
  let summary = "The shape, which the operand has too unless it is a scalar.";
}
def HLO_SelectOp : HLO_Op<"select", "`on_true` where `pred` holds, and `on_false` elsewhere.", [Pure, Elementwise]> {
  let arguments = (ins I1Tensor:$pred, AnyTensor:$on_true, AnyTensor:$on_false);
  let resultShape = (HLO_UnlessScalar (Merge (Shape $on_true), (Shape $on_false)), $pred);
  let resultElement = (ElementType $on_true);
  let kernel = (SelectKernel $pred, $on_true, $on_false);
  let assemblyFormat = !strconcat("$pred `,` $on_true `,` $on_false", HLO_ShortSignature);
}
def HLO_ClampOp : HLO_Op<"clamp", "min(max(operand, min), max)",
                         [Pure, Elementwise, SameOperandsAndResultElementType]> {
  let arguments = (ins AnyTensor:$min, AnyTensor:$operand, AnyTensor:$max);
  let resultShape = (HLO_UnlessScalar (HLO_UnlessScalar (Shape $operand), $min), $max);
  let kernel = (BinaryKernel<"Minimum"> (BinaryKernel<"Maximum"> $operand, $min), $max);
  let assemblyFormat = !strconcat("$min `,` $operand `,` $max", HLO_ShortSignature);
}

def HLO_HoldsEvery : Define<(ins IntT:$exponent, IntT:$mantissa, TypeT:$type),
    (If (Le (BitWidth $type), 32), (All (Ge $exponent, 8), (Ge $mantissa, 23)),
        (All (Ge $exponent, 11), (Ge $mantissa, 52)))> {
  let summary = "Whether a float with so many bits holds every number of the type.";
}
def HLO_ReducePrecisionOp : HLO_UnaryOp<"reduce_precision", "x, rounded to a float with so many bits.",
    (If (HLO_HoldsEvery $exponent_bits, $mantissa_bits, $operand), (ConstantOf $operand),
        (RoundToBitsKernel $operand, $exponent_bits, $mantissa_bits))> {
  let arguments = (ins HLO_Floats:$operand, I32Attr:$exponent_bits, I32Attr:$mantissa_bits);
  let assemblyFormat = !strconcat("$operand `,` `format` `=` custom<FloatFormat>($exponent_bits, $mantissa_bits)",
                                     HLO_ShortSignature);
  let domains = [(PickOneOf $exponent_bits, 4, 5, 8, 11), (PickBetween $mantissa_bits, 1, 52)];
}

// These are read so that they can be refused by name.
foreach name = ["count_leading_zeros", "popcnt"] in
  def HLO_Only_ # name : HLO_UnaryOp<name, "It has no kernel.", (NoKernel)>;
foreach name = ["next_after", "polygamma", "zeta"] in
  def CHLO_Only_ # name : HLO_Op<name, "It has no kernel.", [Pure, Elementwise], CHLO_Dialect> {
    let arguments = (ins AnyTensor:$lhs, AnyTensor:$rhs);
    let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($lhs) `,` type($rhs) `->` type($result)";
  }

let assemblyFormat = "$operand attr-dict `:` type($operand) `->` type($result)" in {
  foreach name = ["bessel_i1e", "digamma", "erf_inv", "lgamma"] in
    def CHLO_Only_ # name : HLO_UnaryOp<name, "It has no kernel.", (NoKernel), AnyTensor, CHLO_Dialect>;
  def CHLO_ErfOp : HLO_FloatOp<"erf", "The error function.", "Erf", CHLO_Dialect>;
  def CHLO_ErfcOp : HLO_FloatOp<"erfc", "1 - erf(x)", "Erfc", CHLO_Dialect>;
  def CHLO_TanOp : HLO_FloatOp<"tan", "The tangent.", "Tan", CHLO_Dialect>;
  def CHLO_SquareOp : HLO_UnaryOp<"square", "x * x", (UnaryKernel<"Square"> $operand), AnyTensor, CHLO_Dialect>;
  def CHLO_AtanOp : HLO_UnaryOp<"atan", "The inverse of the tangent.",
      (BinaryKernel<"Atan2"> $operand, (ScalarTensor $operand, 1)), HLO_Floats, CHLO_Dialect>;

  defvar half = (ScalarTensor F64, F<"0.5">);
  defvar cosine = (UnaryKernel<"Sqrt"> (MulKernel (SubKernel WideOne, Wide), (AddKernel WideOne, Wide)));
  def CHLO_AsinOp : HLO_WideOp<"asin", "The inverse of the sine.", (BinaryKernel<"Atan2"> Wide, cosine)>;
  def CHLO_AcosOp : HLO_WideOp<"acos", "The inverse of the cosine.", (BinaryKernel<"Atan2"> cosine, Wide)>;
  def CHLO_SinhOp : HLO_WideOp<"sinh", "The hyperbolic sine.",
      (MulKernel (SubKernel (UnaryKernel<"Expm1"> Wide), (UnaryKernel<"Expm1"> (UnaryKernel<"Neg"> Wide))), half)>;
  def CHLO_CoshOp : HLO_WideOp<"cosh", "The hyperbolic cosine.",
      (MulKernel (AddKernel (UnaryKernel<"Exp"> Wide), (UnaryKernel<"Exp"> (UnaryKernel<"Neg"> Wide))), half)>;
  def CHLO_AtanhOp : HLO_WideOp<"atanh", "The inverse of the hyperbolic tangent.",
      (MulKernel (SubKernel (UnaryKernel<"Log1p"> Wide), (UnaryKernel<"Log1p"> (UnaryKernel<"Neg"> Wide))), half)>;
  def CHLO_AcoshOp : HLO_WideOp<"acosh", "The inverse of the hyperbolic cosine.",
      (UnaryKernel<"Log"> (AddKernel Wide, (MulKernel (UnaryKernel<"Sqrt"> (SubKernel Wide, WideOne)),
                                                      (UnaryKernel<"Sqrt"> (AddKernel Wide, WideOne)))))>;
  def CHLO_AsinhOp : HLO_WideOp<"asinh", "The inverse of the hyperbolic sine.",
      (MulKernel (UnaryKernel<"Sign"> Wide),
          (UnaryKernel<"Log1p"> (AddKernel (UnaryKernel<"Abs"> Wide),
              (DivKernel (UnaryKernel<"Square">:$square Wide),
                         (AddKernel (UnaryKernel<"Sqrt"> (AddKernel $square, WideOne)), WideOne)))))>;
}

#endif // GRAFT_STABLEHLO_OPS_ELEMENTWISE_TD
