// Legalizes broadcasts, and spells out those that an elementwise builtin cannot do.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_BROADCASTING_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_BROADCASTING_TD

include "tf_to_tfl/legalize/elementwise.td"

def LegalizeBroadcastArgs : Pat<(TF_BroadcastArgsOp $a, $b), (TFL_BroadcastArgsOp $a, $b)>;
def LegalizeBroadcastTo : Pat<(TF_BroadcastToOp $x, $shape), (TFL_BroadcastToOp $x, $shape)>;

def BroadcastToFill : Fallback<
    (TF_BroadcastToOp $x, $shape), (TFL_FillOp $shape, (TF_AsScalar $x)),
    "BroadcastTo(x, shape) -> fill(shape, x), if x is one number", [(Eq (NumElements $x), 1)]>;
def BroadcastToTile : Fallback<
    (TF_BroadcastToOp:$out $x, $shape),
    (TFL_TileOp $ranked, (TF_FloorDivOp (AsI32 $shape), (TF_MaximumOp (TF_PackOp $sizes, 0), (ScalarI32 1)))),
    "BroadcastTo(x, shape) -> tile(x, shape / max(Shape(x), 1))",
    [(Let:$sizes (List (Map $axis, (Range (Rank $x), (Rank $out)), (ScalarI32 1)),
                       (TF_SizesAt $x, (Range 0, (Rank $x))))),
     (Let:$ranked (If (Eq (Rank $x), (Rank $out)), $x, (TF_ReshapedTo $x, $sizes)))]>;

def TF_JointShape : Define<(ins ValuesT:$operands),
    (If (Eq (Length $operands), 1), (TF_ShapeOf (At $operands, 0)),
        (TF_BroadcastArgsOp (TF_ShapeOf (At $operands, 0)),
            (If (Eq (Length $operands), 2), (TF_ShapeOf (At $operands, 1)),
                (TF_BroadcastArgsOp (TF_ShapeOf (At $operands, 1)), (TF_ShapeOf (At $operands, 2))))))>;
def TF_Spread : Define<(ins ValueT:$x, ValueT:$shape, ValueT:$out),
    (If (Surely (Every $operand, (Operands (DefiningOp $out)), (Fits $operand, $x))), $x,
        (TF_BroadcastToOp $x, $shape, (returnType (WithShape $x, (Shape $out)))))> {
  let summary = "An operand of the op that gives `out`, broadcast to `shape`, which is that of `out`.";
}

// No type shows that two `?` are equal, so no target can tell if this would broadcast.
def LegalizeAtan2 : Pat<
    (TF_Atan2Op:$out $y, $x), (TFL_Atan2Op (TF_Spread $y, $shape, $out), (TF_Spread $x, $shape, $out)),
    [(Let:$shape (TF_JointShape (List $y, $x)))]> {
  let summary = "Atan2(y, x) -> atan2(BroadcastTo(y), BroadcastTo(x))";
}

def TF_Flattened : Define<(ins ValueT:$x, ValueT:$shape, ValueT:$out),
    (If (Surely (Eq (NumElements $x), 1)), (TF_AsScalar $x),
        (TF_ReshapeOp (TF_Spread $x, $shape, $out), (ConstI32 (List -1))))>;
def TF_ElementwiseBuiltins : OpGroup<[
    UnaryBuiltins, TF_LeakyReluOp, ArithmeticBuiltins, BinaryBuiltins, EqualityBuiltins, TF_FloorDivOp, TF_SelectV2Op]>;
def FlattenElementwise : Fallback<
    (TF_ElementwiseBuiltins:$out),
    (TF_ReshapeOp (like $out, (allOperands (Map $x, (Operands $out), (TF_Flattened $x, $shape, $out)))), $shape),
    "op(x, y) -> Reshape(op(flatten(BroadcastTo(x)), flatten(BroadcastTo(y))))",
    [(IsHighRank $out), (Not (IsQuantized (At (Operands $out), -1))), (Let:$shape (TF_JointShape (Operands $out)))], -2>;

#endif // GRAFT_TF_TO_TFL_LEGALIZE_BROADCASTING_TD
