// Builders of tf ops, for the rules that lower one op to several.
#ifndef GRAFT_TF_BUILDERS_TD
#define GRAFT_TF_BUILDERS_TD

include "tf/ops.td"

def TF_Convolutions2D : OpGroup<[TF_Conv2DOp, TF_DepthwiseConv2dNativeOp]>;

def TF_Converted : Define<(ins ValueT:$x, TypeT:$element),
    (If (SameElementType $x, $element), $x,
        (TF_CastOp $x, false, (returnType (WithElement $x, $element))))> {
  let summary = "The value, cast to the element type of `element` if it has another.";
}
def TF_Wide : Define<(ins TypeT:$type),
    (If (Eq (ElementType $type), UI32), I64,
        (If (Ge (BitWidth $type), 32), (ElementType $type), (If (IsFloat $type), F32, I32)))> {
  let summary = "An element type that holds every number of this one, and that most builtins take.";
}
def TF_Transposed : Define<(ins ValueT:$x, IntsT:$perm),
    (If (IsIdentity $perm), $x, (TF_TransposeOp $x, (ConstI32 $perm)))> {
  let summary = "The value with its axes permuted, if any moves.";
}
def TF_FlippedIf : Define<(ins BoolT:$flip, ValueT:$matrix), (If $flip, (TF_Transposed $matrix, [1, 0]), $matrix)> {
  let summary = "A matrix, or its transpose.";
}
def TF_AsScalar : Define<(ins ValueT:$x), (If (Surely (Eq (Rank $x), 0)), $x, (TF_ReshapeOp $x, (ConstI32 (List))))> {
  let summary = "The one element of a value.";
}
def TF_Paddings : Define<(ins IntsT:$pads),
    (Const (TensorOfInts (TensorType (List (Div (Length $pads), 2), 2), I32), $pads))> {
  let summary = "A constant with a row for each pair of numbers.";
}
def TF_Entries : Define<(ins ValueT:$list, IntsT:$indices),
    (TF_GatherV2Op $list, (ConstI32 $indices), (ScalarI32 0), 0)> {
  let summary = "Some entries of a vector.";
}
def TF_AlongAxis : Define<(ins ValueT:$vector, IntT:$axis, IntT:$rank),
    (TF_ReshapeOp $vector, (ConstI32 (List -1, (Repeat 1, (Sub (Sub $rank, 1), $axis)))))> {
  let summary = "A vector, shaped to broadcast along one axis of a tensor of this rank.";
}
def TF_PerChannel : Define<(ins ValueT:$vector, ValueT:$x, StrT:$format),
    (If (Eq (TF_ChannelAxis $format), -1), $vector, (TF_AlongAxis $vector, 1, (Rank $x)))> {
  let summary = "A vector, shaped to broadcast along the channels of `x`.";
}

def TF_ShapeOf : Define<(ins ValueT:$x),
    (TF_ShapeOp $x, (returnType (TensorType (List (Rank $x)), I32)))> {
  let summary = "The sizes of a value when the graph runs.";
}
def TF_SizeAt : Define<(ins ValueT:$x, IntT:$axis),
    (If (IsKnown (Dim $x, $axis)), (ScalarI32 (Dim $x, $axis)),
        (TF_GatherV2Op (TF_ShapeOf $x), (ScalarI32 (Axis $axis, (Rank $x))), (ScalarI32 0), 0))> {
  let summary = "One size, as a scalar: a constant if the type gives it.";
}
def TF_IndicesAlong : Define<(ins ValueT:$x, IntT:$axis),
    (TF_RangeOp (ScalarI32 0), (TF_SizeAt $x, $axis), (ScalarI32 1))> {
  let summary = "The indices of an axis: 0, 1...";
}
def TF_SizeAcross : Define<(ins ValueT:$x, IntsT:$axes),
    (If (IsKnown (Product (Gather (Shape $x), $axes))), (ScalarI32 (Product (Gather (Shape $x), $axes))),
    (If (Eq (Length $axes), 1), (TF_SizeAt $x, (At $axes, 0)),
        (TF_ProdOp (TF_GatherV2Op (TF_ShapeOf $x), (ConstI32 $axes), (ScalarI32 0), 0), (ScalarI32 0), false)))> {
  let summary = "The product of some sizes, as a scalar: a constant if the type gives it.";
}
def TF_SizesAt : Define<(ins ValueT:$x, IntsT:$axes), (Map $axis, $axes, (TF_SizeAt $x, $axis))> {
  let summary = "`TF_SizeAt` each of the axes.";
}
def TF_ReshapedTo : Define<(ins ValueT:$x, ValuesT:$sizes),
    (If (Eq (Length $sizes), 0), (TF_ReshapeOp $x, (ConstI32 (List))),
        (TF_ReshapeOp $x, (TF_PackOp $sizes, 0),
                      (returnType (WithShape $x, (Map $size, $sizes, (IntOf $size))))))> {
  let summary = "The value in a shape that is given as scalars, of which some may be constants.";
}
def TF_AsRows : Define<(ins ValueT:$x, IntT:$axis),
    (TF_ReshapedTo $x, (List (TF_SizeAcross $x, (Range 0, $axis)), (TF_SizeAcross $x, (Range $axis, (Rank $x)))))> {
  let summary = "The value as a matrix, whose columns are the axes from `axis` on.";
}

#endif // GRAFT_TF_BUILDERS_TD
