include "tfl/ops.td"

def AbsOfNeg : Pat<(TFL_AbsOp (TFL_NegOp $x)), (TFL_AbsOp $x)>;
