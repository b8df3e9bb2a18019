// Every alternative and every op of a group is checked.
//
// RUN: graft-check --rules=%s --trials=3000 --verbose > /dev/null 2> %t; test $? = 1
// RUN: FileCheck %s < %t
include "tfl/ops.td"

def Even : OpGroup<[TFL_AbsOp, TFL_SquareOp, TFL_CosOp]>;

// CHECK-DAG: rule 'AllEven' holds on 3000 graphs of 3 variants
def AllEven : Pat<(Even:$op (TFL_NegOp F32Tensor:$x)), (like $op, $x)>;

// CHECK-DAG: rule 'OneIsOdd' is wrong as exact with tfl.sin:
def OneIsOdd : Pat<(OpGroup<[Even, TFL_SinOp]>:$op (TFL_NegOp $x)), (like $op, $x)>;

// CHECK-DAG: rule 'LastAlternative' is wrong as exact with alternative 3 of
def LastAlternative : Pat<
    (TFL_ReluOp (oneOf:$positive (TFL_ExpOp $_), (TFL_LogisticOp $_), (TFL_EluOp $_))),
    (replaceWithValue $positive)>;

// Each way is right with all others but one.
// CHECK-DAG: rule 'OneCombination' is wrong as exact with tfl.floor, tfl.ceil:
def Roundings : OpGroup<[TFL_FloorOp, TFL_RoundOp, TFL_CeilOp]>;
def OneCombination : Pat<(Roundings:$outer (Roundings:$inner $x)),
    (If (All (IsOp $outer, TFL_FloorOp), (IsOp $inner, TFL_CeilOp)), $x, $inner)>;

// CHECK-DAG: rule 'DeadAlternative' is unchecked with alternative 2 of {{.*}}: this guard stood in the way
def DeadAlternative : Pat<
    (TFL_AbsOp (oneOf (TFL_NegOp F32Tensor:$x), (where (TFL_SinOp $x), (Lt (Rank $x), 0)))), (TFL_AbsOp $x)>;

// CHECK-DAG: warning: rule 'RuledOut' never fired with tfl.logical_not
// CHECK-DAG: rule 'RuledOut' holds on
def RuledOut : Pat<(OpGroup<[TFL_NegOp, TFL_LogicalNotOp]>:$op (TFL_ZerosLikeOp:$zeros F32Tensor:$_)),
    (replaceWithValue $zeros)>;

// The search has to steer through a Let.
// CHECK-DAG: rule 'ThroughALet' is wrong
def ThroughALet : Pat<(TFL_PowOp F32Tensor:$x, (Arith_ConstantOp:$power $c)), (TFL_SquareOp $x),
    [(Let:$n (FloatOf $c)), (Gt $n, F<"1.99">), (Le $n, 2), (Fits $power, $x)]>;

// CHECK: 7 rules: 2 passed on at least {{[0-9]+}} graphs each, 4 wrong, 1 unchecked
