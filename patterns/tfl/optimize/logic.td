// Identities of selects, comparisons and logic.
#ifndef GRAFT_TFL_OPTIMIZE_LOGIC_TD
#define GRAFT_TFL_OPTIMIZE_LOGIC_TD

include "tfl/optimize/numbers.td"

// The values of a select have the shape of its result; those of a select_v2 need not.
def DropDecidedSelect : Pat<
    (oneOf:$out (where (Selects (Arith_ConstantOp:$c $_), $x, $other), (IsAll $c, 1)),
                (where (Selects (Arith_ConstantOp:$c $_), $other, $x), (IsAll $c, 0)),
                (where (Selects $c, $x, $other), (Eq $x, $other))),
    (replaceWithValue $x),
    [(Any (IsOp $out, TFL_SelectOp), (All (Fits $c, $x), (Fits $other, $x)))]> {
  let summary = "select(true, x, y), select(false, y, x) or select(c, x, x) -> x";
}

def FoldNotIntoSelect : Pat<(Selects:$op (TFL_LogicalNotOp $c), $x, $y), (like $op, $c, $y, $x)> {
  let summary = "select(not c, x, y) -> select(c, y, x)";
}

def SelectToCondition : Pat<
    (Selects:$out $c, (Exactly 1, $c), (Exactly 0, $c)), (replaceWithValue $c), [(IsBool $out)]> {
  let summary = "select(c, true, false) -> c";
}
def SelectToNot : Pat<(Selects:$out $c, (Exactly 0, $c), (Exactly 1, $c)), (TFL_LogicalNotOp $c), [(IsBool $out)]> {
  let summary = "select(c, false, true) -> not c";
}

def CancelDoubleNot : Pat<(TFL_LogicalNotOp (TFL_LogicalNotOp $x)), (replaceWithValue $x)> {
  let summary = "not (not x) -> x";
}

def Opposite : OpTable<[[TFL_EqualOp, TFL_NotEqualOp], [TFL_NotEqualOp, TFL_EqualOp],
                        [TFL_LessOp, TFL_GreaterEqualOp], [TFL_GreaterEqualOp, TFL_LessOp],
                        [TFL_GreaterOp, TFL_LessEqualOp], [TFL_LessEqualOp, TFL_GreaterOp]]>;
// NaN is neither less than a number nor at least as large.
def InvertComparison : Pat<
    (TFL_LogicalNotOp (Opposite:$compared $x, $y)),
    (Opposite $compared, $x, $y),
    [(HasOneUse $compared), (Any (IsInteger $x), (IsOp $compared, OpGroup<[TFL_EqualOp, TFL_NotEqualOp]>))]> {
  let summary = "not (x == y) -> x != y, and on integers not (x < y) -> x >= y, and so on";
}

def DropNeutralTruth : Pat<
    (oneOf (TFL_LogicalAndOp (either $x, (Exactly 1, $x))), (TFL_LogicalOrOp (either $x, (Exactly 0, $x)))),
    (replaceWithValue $x),
    [(IsBool $x)]> {
  let summary = "x and true, or x or false -> x";
}
def FoldDecidedLogic : Pat<
    (oneOf:$out (where (TFL_LogicalAndOp (either $_, (Arith_ConstantOp $c))), (IsAll $c, 0)),
                (where (TFL_LogicalOrOp (either $_, (Arith_ConstantOp $c))), (IsAll $c, 1))),
    (Const (BroadcastToKernel $c, (Shape $out))),
    [(IsBool $out), (HasStaticShape $out)]> {
  let summary = "x and false -> false, and x or true -> true";
}

#endif // GRAFT_TFL_OPTIMIZE_LOGIC_TD
