// Legalizes the elementwise ops that have a builtin.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_ELEMENTWISE_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_ELEMENTWISE_TD

include "tf_to_tfl/legalize/fallback.td"

defvar UnaryOnReals = [
    [TF_AbsOp, TFL_AbsOp], [TF_CeilOp, TFL_CeilOp], [TF_CosOp, TFL_CosOp], [TF_EluOp, TFL_EluOp], [TF_ExpOp, TFL_ExpOp],
    [TF_FloorOp, TFL_FloorOp], [TF_LogOp, TFL_LogOp], [TF_NegOp, TFL_NegOp], [TF_ReluOp, TFL_ReluOp],
    [TF_Relu6Op, TFL_Relu6Op], [TF_RintOp, TFL_RoundOp], [TF_RoundOp, TFL_RoundOp], [TF_RsqrtOp, TFL_RsqrtOp],
    [TF_SigmoidOp, TFL_LogisticOp], [TF_SignOp, TFL_SignOp], [TF_SinOp, TFL_SinOp], [TF_SqrtOp, TFL_SqrtOp],
    [TF_SquareOp, TFL_SquareOp], [TF_TanhOp, TFL_TanhOp], [TF_ZerosLikeOp, TFL_ZerosLikeOp]]<list<Op>>;
def UnaryBuiltins : OpTable<UnaryOnReals # [[TF_ComplexAbsOp, TFL_ComplexAbsOp], [TF_ImagOp, TFL_ImagOp],
                                            [TF_RealOp, TFL_RealOp], [TF_LogicalNotOp, TFL_LogicalNotOp]]<list<Op>>>;
def LegalizeUnary : Pat<(UnaryBuiltins:$op $x), (UnaryBuiltins $op, $x)>;
def LegalizeLeakyRelu : Pat<(TF_LeakyReluOp $x, $alpha), (TFL_LeakyReluOp $x, $alpha)>;
def LegalizeBucketize : Pat<(TF_BucketizeOp $x, $boundaries), (TFL_BucketizeOp $x, $boundaries)>;

// The builtin always rounds to a narrower float.
def LegalizeCast : Pat<
    (TF_CastOp:$out $x, $truncate), (TFL_CastOp $x),
    [(Not (All $truncate, (IsFloat $x), (IsFloat $out), (Lt (BitWidth $out), (BitWidth $x))))]>;

def ArithmeticBuiltins : OpTable<[
    [TF_AddOp, TFL_AddOp], [TF_AddV2Op, TFL_AddOp], [TF_DivOp, TFL_DivOp], [TF_MulOp, TFL_MulOp],
    [TF_RealDivOp, TFL_DivOp], [TF_SubOp, TFL_SubOp]]>;
def LegalizeArithmetic : Pat<(ArithmeticBuiltins:$op $x, $y), (ArithmeticBuiltins $op, $x, $y, TFL_AF_None)>;

defvar BinaryOnReals = [
    [TF_FloorModOp, TFL_FloorModOp], [TF_GreaterOp, TFL_GreaterOp], [TF_GreaterEqualOp, TFL_GreaterEqualOp],
    [TF_LessOp, TFL_LessOp], [TF_LessEqualOp, TFL_LessEqualOp], [TF_MaximumOp, TFL_MaximumOp], [TF_PowOp, TFL_PowOp],
    [TF_MinimumOp, TFL_MinimumOp], [TF_SquaredDifferenceOp, TFL_SquaredDifferenceOp]]<list<Op>>;
def BinaryBuiltins : OpTable<BinaryOnReals # [
    [TF_BitwiseXorOp, TFL_BitwiseXorOp], [TF_RightShiftOp, TFL_RightShiftOp],
    [TF_LogicalAndOp, TFL_LogicalAndOp], [TF_LogicalOrOp, TFL_LogicalOrOp]]<list<Op>>>;
def LegalizeBinary : Pat<(BinaryBuiltins:$op $x, $y), (BinaryBuiltins $op, $x, $y)>;

// The builtin divides floats in f64, so that 1 // 0.1 is 9, and fails at a divisor of 0.
def LegalizeFloorDiv : Pat<(TF_FloorDivOp $x, $y), (TFL_FloorDivOp $x, $y), [(IsInteger $x)]>;
def DecomposeFloorDiv : Pat<(TF_FloorDivOp $x, $y), (TF_FloorOp (TF_DivOp $x, $y)), [(IsFloat $x)]>;

// Without the error, shapes that do not broadcast give a scalar.
def EqualityBuiltins : OpTable<[[TF_EqualOp, TFL_EqualOp], [TF_NotEqualOp, TFL_NotEqualOp]]>;
def LegalizeEquality : Pat<
    (EqualityBuiltins:$op $x, $y, $shape_error), (EqualityBuiltins $op, $x, $y),
    [(Any $shape_error, (Gt (Rank $op), 0), (Eq (Rank $x), 0), (Eq (Rank $y), 0))]>;

def LegalizeSelect : Pat<(TF_SelectOp $condition, $x, $y), (TFL_SelectOp $condition, $x, $y)>;
def LegalizeSelectV2 : Pat<(TF_SelectV2Op $condition, $x, $y), (TFL_SelectV2Op $condition, $x, $y)>;

#endif // GRAFT_TF_TO_TFL_LEGALIZE_ELEMENTWISE_TD
