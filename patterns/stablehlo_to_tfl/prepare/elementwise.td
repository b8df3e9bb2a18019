// Lowers the elementwise ops that have a counterpart.
//
// StableHLO promises that all operands have the result's shape, even where that
// has a `?`. So one operand gives the shape, and no other needs its broadcast.
#ifndef GRAFT_STABLEHLO_TO_TFL_PREPARE_ELEMENTWISE_TD
#define GRAFT_STABLEHLO_TO_TFL_PREPARE_ELEMENTWISE_TD

include "stablehlo_to_tfl/builders.td"

def HLO_Restored : Define<(ins ValueT:$narrow, ValueT:$out),
    (If (Any (Surely (Eq (Shape $narrow), (Shape $out))),
             (Some $x, (Operands (DefiningOp $out)), (All (Eq (HLO_Narrow $x), $x), (Eq (Rank $x), (Rank $out))))),
        $narrow,
        (TF_BroadcastToOp $narrow, (HLO_Operand (At (Operands (DefiningOp $out)), -1), 1), (returnType $out)))> {
  let summary = "What an op gave on operands without their broadcasts, in the shape of its result.";
}
def Unbroadcast : Fragment<(ins $narrow), (where $wide, (Let:$narrow (HLO_Narrow $wide)))>;
// `source` is named `$out`, and its operands are `Unbroadcast`.
class Narrowly<dag source, dag result, list<dag> guards = [], int benefit = 0>
    : Pat<source, (HLO_Restored $narrow, $out), !listconcat(guards, [(Let:$narrow result)]), [], (addBenefit benefit)>;

def HLO_Unary : OpTable<[
    [HLO_AbsOp, TF_AbsOp], [HLO_CeilOp, TF_CeilOp], [HLO_CosineOp, TF_CosOp], [HLO_ExpOp, TF_ExpOp],
    [HLO_Expm1Op, TF_Expm1Op], [HLO_FloorOp, TF_FloorOp], [HLO_IsFiniteOp, TF_IsFiniteOp], [HLO_LogOp, TF_LogOp],
    [HLO_Log1pOp, TF_Log1pOp], [HLO_LogisticOp, TF_SigmoidOp], [HLO_NegOp, TF_NegOp],
    [HLO_RoundNearestEvenOp, TF_RintOp], [HLO_RsqrtOp, TF_RsqrtOp], [HLO_SignOp, TF_SignOp], [HLO_SineOp, TF_SinOp],
    [HLO_SqrtOp, TF_SqrtOp], [HLO_TanOp, TF_TanOp], [HLO_TanhOp, TF_TanhOp], [CHLO_ErfOp, TF_ErfOp],
    [CHLO_ErfcOp, TF_ErfcOp], [CHLO_SquareOp, TF_SquareOp], [CHLO_TanOp, TF_TanOp]]>;
def LowerUnary : Narrowly<(HLO_Unary:$out (Unbroadcast $x)), (HLO_Unary $out, $x)>;

def HLO_OnComplex : OpTable<[[HLO_AbsOp, TF_ComplexAbsOp], [HLO_ImagPartOp, TF_ImagOp], [HLO_RealPartOp, TF_RealOp]]>;
def LowerComplexPart : Pat<(HLO_OnComplex:$out $z), (HLO_OnComplex $out, $z), [(Not (SameElementType $z, $out))]>;

def HLO_OnNumbers : OpTable<[
    [HLO_AddOp, TF_AddV2Op], [HLO_Atan2Op, TF_Atan2Op], [HLO_MaxOp, TF_MaximumOp], [HLO_MinOp, TF_MinimumOp],
    [HLO_MulOp, TF_MulOp], [HLO_PowOp, TF_PowOp], [HLO_SubtractOp, TF_SubOp], [HLO_XorOp, TF_BitwiseXorOp]]>;
def LowerArithmetic : Narrowly<
    (HLO_OnNumbers:$out (Unbroadcast $x), (Unbroadcast $y)), (HLO_OnNumbers $out, $x, $y), [(Not (IsBool $x))]>;
def LowerDivide : Narrowly<(HLO_DivOp:$out (Unbroadcast $x), (Unbroadcast $y)), (TF_RealDivOp $x, $y), [(IsFloat $x)]>;

def HLO_OnTruths : OpTable<[
    [HLO_AddOp, TF_LogicalOrOp], [HLO_MaxOp, TF_LogicalOrOp], [HLO_OrOp, TF_LogicalOrOp], [HLO_XorOp, TF_NotEqualOp],
    [HLO_AndOp, TF_LogicalAndOp], [HLO_MinOp, TF_LogicalAndOp], [HLO_MulOp, TF_LogicalAndOp]]>;
def LowerLogic : Narrowly<
    (HLO_OnTruths:$out (Unbroadcast $x), (Unbroadcast $y)), (HLO_OnTruths $out, $x, $y, (with)), [(IsBool $x)]>;
def LowerLogicalNot : Narrowly<(HLO_NotOp:$out (Unbroadcast $x)), (TF_LogicalNotOp $x), [(IsBool $x)]>;

def HLO_Ordered : Define<(ins ValueT:$x), (If (IsBool $x), (TF_Converted $x, I32), $x)>;
def LowerCompare : Narrowly<
    (HLO_CompareOp:$out (Unbroadcast $x), (Unbroadcast $y), $direction, $_),
    (If (Eq (StrOf:$is $direction), "EQ"), (TF_EqualOp $x, $y, true),
    (If (Eq $is, "NE"), (TF_NotEqualOp $x, $y, true),
    (If (Eq $is, "GE"), (TF_GreaterEqualOp (HLO_Ordered $x), (HLO_Ordered $y)),
    (If (Eq $is, "GT"), (TF_GreaterOp (HLO_Ordered $x), (HLO_Ordered $y)),
    (If (Eq $is, "LE"), (TF_LessEqualOp (HLO_Ordered $x), (HLO_Ordered $y)),
        (TF_LessOp (HLO_Ordered $x), (HLO_Ordered $y)))))))> {
  let summary = "compare(x, y) -> Equal(x, y), Less(x, y)...";
}

def LowerSelect : Narrowly<
    (HLO_SelectOp:$out (Unbroadcast $condition), (Unbroadcast $x), (Unbroadcast $y)),
    (TF_SelectV2Op $condition, $x, $y)>;
def LowerClamp : Pat<
    (HLO_ClampOp (Unbroadcast $low), $x, (Unbroadcast $high)), (TF_MinimumOp (TF_MaximumOp $x, $low), $high)>;

// XLA makes 0 of NaN, and the nearest integer of a float that is out of range. The builtin saturates only some types.
def HLO_Between : Define<(ins ValueT:$x, TypeT:$type, FloatT:$lowest, FloatT:$beyond),
    (If (Le (BitWidth $type), 16),
        (TF_Converted (TF_MinimumOp (TF_MaximumOp $x, (ScalarLike $x, $lowest)), (ScalarLike $x, (Sub $beyond, 1))),
                      $type),
        (TF_SelectV2Op (TF_LessOp $x, (ScalarLike $x, $beyond)),
                       (TF_Converted (TF_MaximumOp $x, (ScalarLike $x, $lowest)), $type),
                       (Const (HLO_Highest $type))))>;
def HLO_Saturated : Define<(ins ValueT:$x, TypeT:$type),
    (If (Eq (ElementType $type), I32), (TF_Converted $x, $type),
        (HLO_Between $x, $type, (HLO_Lowest $type), (Add (HLO_Lowest $type), (HLO_NumValues $type))))>;
def LowerConvert : Narrowly<
    (HLO_ConvertOp:$out (Unbroadcast $x)),
    (If (All (IsFloat $x), (IsInteger $out)),
        (HLO_Saturated (HLO_Widened (TF_SelectV2Op (TF_EqualOp $x, $x, true), $x, (ScalarLike $x, 0))), $out),
        (TF_Converted $x, $out))> {
  let summary = "convert(x) -> Cast(x), to integers with 0 for NaN and the nearest for what is out of range";
}

// JAX's softmax starts its maximum from -inf twice.
def DropLowestBound : Pat<
    (HLO_MaxOp (either $x, (Unbroadcast $bound))), (replaceWithValue $x), [(HLO_IsLowest $bound)], [], (addBenefit 1)> {
  let summary = "maximum(x, -inf) -> x";
}

// JAX's comparators give NaN and 0 one spelling each.
def DropRespelling : Pat<
    (oneOf (where (TF_SelectV2Op (TF_NotEqualOp $x, $x, $_), (Arith_ConstantOp:$c $_), $x),
                  (IsAll (UnaryKernel<"IsNan"> $c), 1), (Fits $c, $x)),
           (TF_SelectV2Op (TF_EqualOp $x, (Everywhere 0, $x), $_), (Everywhere 0, $x), $x)),
    (replaceWithValue $x)> {
  let summary = "select(x != x, NaN, x) or select(x == 0, 0, x) -> x";
}

#endif // GRAFT_STABLEHLO_TO_TFL_PREPARE_ELEMENTWISE_TD
