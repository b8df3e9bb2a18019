include "tfl/ops.td"

def SelectToSelectV2 : Pat<(TFL_SelectOp:$out $c, $x, $y), (TFL_SelectV2Op $c, $x, $y),
    [(Any (Eq (Rank $c), 0), (Eq (Rank $c), (Rank $out)))]>;

def SwapSub : Pat<(TFL_SubOp $a, $b, TFL_AF_None), (TFL_NegOp (TFL_SubOp $b, $a, TFL_AF_None))>;

def FuseRelu : Pat<(TFL_ReluOp (TFL_AddOp:$sum $a, $b, TFL_AF_None)), (TFL_AddOp $a, $b, TFL_AF_Relu),
    [(HasOneUse $sum)]>;

def RootOfSquareToAbs : Pat<(TFL_SqrtOp (TFL_SquareOp $x)), (TFL_AbsOp $x)> {
  let fidelity = FastMath;
}

def CancelTransposes : Pat<(TFL_TransposeOp (TFL_TransposeOp $x, $p), $q), (replaceWithValue $x),
    [(IsIdentity (Compose $p, $q))]>;

def AddBeforeReshape : Pat<
    (TFL_AddOp (TFL_ReshapeOp:$left $a, $shape), (TFL_ReshapeOp:$right $b, $_), $activation),
    (TFL_ReshapeOp (TFL_AddOp $a, $b, $activation), $shape),
    [(SameShape $a, $b), (SameShape $left, $right)]>;
