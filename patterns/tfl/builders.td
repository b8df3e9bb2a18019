// Builds the tfl ops that many families of rules need.
#ifndef GRAFT_TFL_BUILDERS_TD
#define GRAFT_TFL_BUILDERS_TD

include "generic/reshapes.td"
include "tfl/ops.td"

def NoBias : Define<(ins), (TFL_NoValueOp true)> {
  let summary = "Builds an absent operand.";
}
def AsI32 : Define<(ins ValueT:$x),
    (If (SameElementType $x, I32), $x, (TFL_CastOp $x, (returnType (WithElement $x, I32))))> {
  let summary = "Builds sizes, axes or indices as the i32 that most builtins want.";
}
def ReshapeLike : Define<(ins ValueT:$x, TypeT:$like), (TFL_ReshapeOp $x, (ConstI32 (ReshapeSizes $like)))> {
  let summary = "Builds a reshape of `x` to the shape of a type.";
}
def ReshapeTo : Define<(ins ValueT:$x, IntsT:$shape), (ReshapeLike $x, (WithShape $x, $shape))> {
  let summary = "Builds a reshape of `x` to a shape with at most one `?`.";
}
def TransposeBy : Define<(ins ValueT:$x, IntsT:$perm), (TFL_TransposeOp $x, (ConstI32 $perm))> {
  let summary = "Builds a transpose.";
}
def LastAxesSwapped : Define<(ins ValueT:$x),
    (List (Range 0, (Sub (Rank $x), 2)), (Sub (Rank $x), 1), (Sub (Rank $x), 2))> {
  let summary = "The permutation that transposes each matrix of `x`.";
}
def SwapLastAxes : Define<(ins ValueT:$x), (TransposeBy $x, (LastAxesSwapped $x))> {
  let summary = "Builds the transposes of matrices.";
}
def ConstPads : Define<(ins IntsT:$pads), (Const (TensorOfInts (TensorType (List (Div (Length $pads), 2), 2), I32), $pads))>;
def Padded : Define<(ins ValueT:$x, IntsT:$pads), (If (AllAre $pads, 0), $x, (TFL_PadOp $x, (ConstPads $pads)))> {
  let summary = "Builds `x` with zeros around it, given two numbers for each axis.";
}
def InShapeOf : Define<(ins ValueT:$x, TypeT:$like),
    (If (Eq (MinusOneForUnknown (Shape (TypeOf $x))), (MinusOneForUnknown (Shape $like))), $x, (ReshapeLike $x, $like))> {
  let summary = "`ReshapeLike`, where `x` may have that shape already, and each `?` keeps its size and its order.";
}

#endif // GRAFT_TFL_BUILDERS_TD
