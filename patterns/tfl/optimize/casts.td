// Casts that change nothing, or that a neighbour can do.
#ifndef GRAFT_TFL_OPTIMIZE_CASTS_TD
#define GRAFT_TFL_OPTIMIZE_CASTS_TD

include "tfl/ops.td"

def DropIdentityCast : Pat<(TFL_CastOp:$out $x), (replaceWithValue $x), [(SameElementType $x, $out)]> {
  let summary = "cast(x) -> x, if it has that type";
}

def CastIsLossless : Define<(ins TypeT:$from, TypeT:$to),
    (Because (Any (IsBool $from),
                  (All (Gt (BitWidth $to), (BitWidth $from)),
                       (Any (All (IsFloat $from), (IsFloat $to)),
                            (All (IsInteger $from), (IsInteger $to))))),
             "the first cast may lose something")> {
  let summary = "Whether a cast and then a cast back give every element again.";
}

def CancelCastAndCastBack : Pat<
    (TFL_CastOp:$out (TFL_CastOp:$mid $x)),
    (replaceWithValue $x),
    [(SameElementType $x, $out), (CastIsLossless $x, $mid)]> {
  let summary = "cast(cast(x)) -> x, if the first widens and the second casts back";
}

def FoldCastIntoOneHot : Pat<
    (TFL_CastOp:$out (TFL_OneHotOp:$hot $indices, $depth, (Arith_ConstantOp $on), (Arith_ConstantOp $off), $axis)),
    (TFL_OneHotOp $indices, $depth, (Const (CastKernel $on, $out)), (Const (CastKernel $off, $out)), $axis),
    [(HasOneUse $hot)]> {
  let summary = "cast(one_hot(i, on, off)) -> one_hot(i, cast(on), cast(off))";
}

#endif // GRAFT_TFL_OPTIMIZE_CASTS_TD
