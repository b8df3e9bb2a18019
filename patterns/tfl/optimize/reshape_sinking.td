// Reshapes move down through elementwise ops. Each such op then follows the one
// that it may fuse into, and reshapes that meet merge. Nothing moves them back.
#ifndef GRAFT_TFL_OPTIMIZE_RESHAPE_SINKING_TD
#define GRAFT_TFL_OPTIMIZE_RESHAPE_SINKING_TD

include "base/functions/regrouping.td"
include "tfl/optimize/weights.td"

def SinkReshapeBelowUnary : Pat<
    (OpsWith<Elementwise, TFL_Dialect>:$op (TFL_ReshapeOp:$reshaped $x, $shape)),
    (TFL_ReshapeOp (like $op, $x), $shape),
    [(HasOneUse $reshaped)]> {
  let summary = "f(reshape(x)) -> reshape(f(x))";
}

// An operand that is to `$reshaped` as `$y` is to `$x`.
def ReshapedAlike : Fragment<(ins $y, $x, $reshaped), (oneOf
    (where (TFL_ReshapeOp:$other $y, $_), (HasOneUse $other), (SameShape $x, $y), (SameShape $reshaped, $other)),
    (where (Arith_ConstantOp:$c $_), (CanRearrange $c),
           (Because (Let:$sizes (OperandBeforeReshape (Shape $c), (Shape $x), (Shape $reshaped))),
                    "the constant widens the result, or does not fit the axes before the reshape"),
           (Let:$y (Const (ReshapeKernel $c, $sizes)))))>;

def Combining : OpGroup<[ArithmeticOps, Extremes]>;
def SinkReshapeBelowBinary : Pat<
    (oneOf:$op (Combining (TFL_ReshapeOp:$reshaped $x, $shape), (ReshapedAlike $y, $x, $reshaped)),
               (Combining (ReshapedAlike $x, $y, $reshaped), (TFL_ReshapeOp:$reshaped $y, $shape))),
    (TFL_ReshapeOp (like $op, $x, $y), $shape),
    [(HasOneUse $reshaped)]> {
  let summary = "f(reshape(x), reshape(y)) -> reshape(f(x, y)), where one of them may be a constant";
}

#endif // GRAFT_TFL_OPTIMIZE_RESHAPE_SINKING_TD
