// A maximum and a minimum with constant bounds become one of the four ReLUs.
#ifndef GRAFT_TFL_OPTIMIZE_CLAMPS_TD
#define GRAFT_TFL_OPTIMIZE_CLAMPS_TD

include "tfl/optimize/numbers.td"

def MaximumToRelu : Pat<(TFL_MaximumOp $x, (Exactly 0, $x)), (TFL_ReluOp $x)> {
  let summary = "maximum(x, 0) -> relu(x)";
}

// Their maximum is a relu by now.
class ClampFromZero<int bound, Op clamp> : Pat<
    (oneOf (TFL_MinimumOp (TFL_ReluOp $x), (Exactly bound, $x)), (TFL_ReluOp (TFL_MinimumOp $x, (Exactly bound, $x)))),
    (clamp $x)> {
  let summary = "x, clamped to [0, " # bound # "] -> " # clamp.opName # "(x)";
}
def ClampTo6 : ClampFromZero<6, TFL_Relu6Op>;
def ClampTo1 : ClampFromZero<1, TFL_Relu0To1Op>;

def ClampToUnit : Pat<
    (oneOf (TFL_MinimumOp (TFL_MaximumOp $x, (Exactly -1, $x)), (Exactly 1, $x)),
           (TFL_MaximumOp (TFL_MinimumOp $x, (Exactly 1, $x)), (Exactly -1, $x))),
    (TFL_Relu1Op $x)> {
  let summary = "x, clamped to [-1, 1] -> relu_n1_to_1(x)";
}

// As integers, these can overflow.
def NonNegative : OpGroup<[TFL_AbsOp, TFL_ReluOp, TFL_Relu6Op, TFL_SquareOp, TFL_SquaredDifferenceOp]>;
def DropReluOfNonNegative : Pat<(TFL_ReluOp (NonNegative:$y $_)), (replaceWithValue $y), [(IsFloat $y)]> {
  let summary = "relu(y) -> y, where y is an abs, a relu or a square";
}
def DropReluBeforeRelu6 : Pat<(TFL_Relu6Op (TFL_ReluOp $x)), (TFL_Relu6Op $x)> {
  let summary = "relu6(relu(x)) -> relu6(x)";
}

#endif // GRAFT_TFL_OPTIMIZE_CLAMPS_TD
