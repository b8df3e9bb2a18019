// Rules that only the right tolerance, or the right inputs, tell apart.
//
// RUN: not graft-check --rules=%s --only-rule='Wrong*' --trials=10000 2>&1 >/dev/null | FileCheck %s --check-prefix=WRONG
// RUN: graft-check --rules=%s --only-rule='Right*' --trials=300 2>&1 | FileCheck %s --check-prefix=RIGHT
// WRONG: 16 rules: 0 passed, 16 wrong, 0 unchecked
// RIGHT: 5 rules: 5 passed on at least 300 graphs each, 0 wrong, 0 unchecked
include "tf/ops.td"
include "tfl/ops.td"

class RoundingPat<dag source, dag result, list<dag> guards = []> : Pat<source, result, guards> { let fidelity = Rounding; }
class FastMathPat<dag source, dag result, list<dag> guards = []> : Pat<source, result, guards> { let fidelity = FastMath; }

// The tolerance comes from the output, and not from a constant.
def WrongDiv255 : RoundingPat<
    (TFL_DivOp F32Tensor:$x, (Arith_ConstantOp:$c $_), TFL_AF_None),
    (TFL_MulOp $x, (ScalarLike $x, F<"0.00390625">), TFL_AF_None),
    [(IsAll $c, 255), (Fits $c, $x)]>;
def WrongThird : RoundingPat<
    (TFL_DivOp F32Tensor:$x, (Arith_ConstantOp:$c $_), TFL_AF_None),
    (TFL_MulOp $x, (ScalarLike $x, F<"0.3333">), TFL_AF_None),
    [(IsAll $c, 3), (Fits $c, $x)]>;

// One elementwise op is accurate relative to each element.
def WrongAbsBySqrt : RoundingPat<
    (TFL_AbsOp F32Tensor:$x),
    (TFL_SqrtOp (TFL_SquareOp $x))>;
def WrongTanhByLogistic : RoundingPat<
    (TFL_TanhOp F32Tensor:$x),
    (TFL_SubOp (TFL_MulOp (TFL_LogisticOp (TFL_AddOp $x, $x, TFL_AF_None)), (ScalarLike $x, 2), TFL_AF_None), (ScalarLike $x, 1), TFL_AF_None)>;

// Inputs lie beside constants, and beside one another.
def WrongDistribute : RoundingPat<
    (TFL_MulOp (TFL_SubOp F32Tensor:$x, (Arith_ConstantOp $m), TFL_AF_None), (Arith_ConstantOp:$k $s), TFL_AF_None),
    (TFL_SubOp (TFL_MulOp $x, $k, TFL_AF_None), (Const (MulKernel $m, $s)), TFL_AF_None)>;
def WrongDropBigClampFast : FastMathPat<
    (TFL_MinimumOp F32Tensor:$x, (Arith_ConstantOp:$c $_)),
    (replaceWithValue $x),
    [(IsAll $c, F<"1e9">), (Fits $c, $x)]>;
def WrongThresholdRounding : RoundingPat<
    (TFL_GreaterOp (TFL_AddOp:$s F32Tensor:$x, $x, TFL_AF_None), $y),
    (TFL_GreaterEqualOp $s, $y)>;

// Integers reach the limits of their types.
def WrongLongRoundTrip : Pat<
    (TF_CastOp:$out (TF_CastOp:$mid I64Tensor:$x, $_), $_),
    (replaceWithValue $x),
    [(F64Tensor $mid), (I64Tensor $out)]>;
def WrongAbsIsPositive : Pat<
    (TFL_MaximumOp (TFL_AbsOp:$a I32Tensor:$x), (Arith_ConstantOp:$c $_)),
    (replaceWithValue $a),
    [(IsAll $c, 0), (Fits $c, $x)]>;

// Sizes are 0, or beside a number that a builder or a narrow type names.
def WrongEmptyMean : Pat<
    (TFL_MeanOp:$out (TFL_ZerosLikeOp F32Tensor:$x), $_, $_),
    (Const (Splat $out, 0)),
    [(HasStaticShape $out)]>;
def WrongSumAt64 : Pat<
    (TFL_ReluOp (TFL_AbsOp:$a F32Tensor:$x)),
    (If (Eq (Dim $x, -1), 64), $x, $a)>;
def WrongArgmaxViaI16 : Pat<
    (TFL_ArgMaxOp:$out F32Tensor:$x, $axis),
    (TFL_CastOp (TFL_CastOp (TFL_ArgMaxOp $x, $axis, (returnType $out)), (returnType (WithElement $out, I16))), (returnType $out))>;

// A rule that may fire on quantized types is tried on them.
def WrongQuantizedRounding : RoundingPat<
    (TFL_ReluOp:$out (TFL_AddOp $x, $y, TFL_AF_None)),
    (TFL_AddOp $x, $y, TFL_AF_Relu, (returnType $out))> { let keepsQuantization = 1; }

// Guards are tried at their bounds, and values at the rule's literals.
def WrongNearOne : Pat<
    (TFL_MulOp F32Tensor:$x, (Arith_ConstantOp:$c $_), TFL_AF_None),
    (replaceWithValue $x),
    [(Near (FloatOf $c), 1), (Fits $c, $x)]>;
def WrongOnlyAtMagicNumber : Pat<
    (TFL_EqualOp I32Tensor:$x, $x),
    (TFL_NotEqualOp $x, (ScalarLike $x, 123456789))>;

// A rewrite must not overflow where the original does not.
def WrongExpOfDifference : RoundingPat<
    (TFL_ExpOp (TFL_SubOp F32Tensor:$x, $y, TFL_AF_None)),
    (TFL_DivOp (TFL_ExpOp $x), (TFL_ExpOp $y), TFL_AF_None)>;

// The original's own rounding, overflow and underflow are no fault of a rule.
def RightReciprocal : RoundingPat<
    (TFL_DivOp F32Tensor:$x, (Arith_ConstantOp:$c $_), TFL_AF_None),
    (TFL_MulOp $x, (ScalarLike $x, F<"0.003921568627">), TFL_AF_None),
    [(IsAll $c, 255), (Fits $c, $x)]>;
def RightLogExp : RoundingPat<
    (TFL_LogOp (TFL_ExpOp F32Tensor:$x)),
    (replaceWithValue $x)>;
def RightFuseSoftmax : RoundingPat<
    (TFL_DivOp (TFL_ExpOp:$e F32Tensor:$x), (TFL_SumOp $e, (Arith_ConstantOp $axes), ConstBoolAttrTrue), TFL_AF_None),
    (TFL_SoftmaxOp $x, F<"1">),
    [(Eq (IntsOf $axes), [-1]), (Ge (Rank $x), 1)]>;
def RightLargeOnly : Pat<
    (TFL_SquareOp F32Tensor:$x),
    (TFL_MulOp $x, $x, TFL_AF_None),
    [(Gt (NumElements $x), 10000)]>;
def RightScaleOutOfSum : RoundingPat<
    (TFL_SumOp (TFL_MulOp F32Tensor:$x, (Arith_ConstantOp:$c $_), TFL_AF_None), $axes, $keep),
    (TFL_MulOp (TFL_SumOp $x, $axes, $keep), $c, TFL_AF_None),
    [(Eq (Rank $c), 0)]>;
