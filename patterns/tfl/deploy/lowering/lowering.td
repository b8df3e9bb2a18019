// What the lowerings for all targets share. Most replace an op that `IsRefused`,
// and many build their new op first, to see that it `IsTaken`.
#ifndef GRAFT_TFL_DEPLOY_LOWERING_LOWERING_TD
#define GRAFT_TFL_DEPLOY_LOWERING_LOWERING_TD

include "tfl/builders.td"
include "tfl/targets/device.td"

def IsObjectedTo : Define<(ins OpT:$op), (IsRefused (At (Results $op), 0))>;

// The GPU delegate fails on a reshape from or to a scalar. It leaves these ops to the CPU.
def WithRank : Define<(ins ValueT:$x, IntT:$rank),
    (If (Eq (Rank $x), $rank), $x,
        (ReshapeTo (If (Any (Gt (Rank $x), 0), (TFL_IsStored $x)), $x, (TFL_ExpandDimsOp $x, (ScalarI32 0))),
                   (PadRank (Shape $x), $rank)))> {
  let summary = "Builds `x` with leading unit axes up to that rank.";
}
def ShapedAs : Define<(ins ValueT:$x, TypeT:$type),
    (If (Eq (Rank $type), 0), (TFL_SqueezeOp (ReshapeTo $x, (List 1)), (List 0)), (ReshapeLike $x, $type))> {
  let summary = "Builds `x` in the shape of a type.";
}

def Plus : Define<(ins ValueT:$a, ValueT:$b), (TFL_AddOp $a, $b, TFL_AF_None)>;
def Minus : Define<(ins ValueT:$a, ValueT:$b), (TFL_SubOp $a, $b, TFL_AF_None)>;
def Times : Define<(ins ValueT:$a, ValueT:$b), (TFL_MulOp $a, $b, TFL_AF_None)>;
def Over : Define<(ins ValueT:$a, ValueT:$b), (TFL_DivOp $a, $b, TFL_AF_None)>;
def TimesPlus : Define<(ins ValueT:$a, ValueT:$b, FloatT:$c), (Plus (Times $a, $b), (ScalarLike $b, $c))>;

// (1 + tanh(u)) / 2 is logistic(2u), which keeps its small values.
def GeluByLogistic : Define<(ins ValueT:$x),
    (Times $x, (TFL_LogisticOp (Times $x, (TimesPlus (TFL_SquareOp $x), (ScalarLike $x, F<"0.0713548163">), F<"1.59576912">))))>;

#endif // GRAFT_TFL_DEPLOY_LOWERING_LOWERING_TD
