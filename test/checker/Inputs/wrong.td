include "tfl/ops.td"

def SelectToSelectV2 : Pat<(TFL_SelectOp $c, $x, $y), (TFL_SelectV2Op $c, $x, $y)>;

def SwapSub : Pat<(TFL_SubOp $a, $b, $activation), (TFL_SubOp $b, $a, $activation)>;

def FuseRelu : Pat<(TFL_ReluOp (TFL_AddOp $a, $b, $_)), (TFL_AddOp $a, $b, TFL_AF_Relu)>;

def DropRootOfSquare : Pat<(TFL_SqrtOp (TFL_SquareOp $x)), (replaceWithValue $x)>;

def RootOfSquareToAbs : Pat<(TFL_SqrtOp (TFL_SquareOp $x)), (TFL_AbsOp $x)>;

def CancelTransposes : Pat<(TFL_TransposeOp (TFL_TransposeOp $x, $p), $p), (replaceWithValue $x)>;

def AddBeforeReshape : Pat<
    (TFL_AddOp (TFL_ReshapeOp $a, $shape), (TFL_ReshapeOp $b, $_), $activation),
    (TFL_ReshapeOp (TFL_AddOp $a, $b, $activation), $shape)>;
