// Legalizes the elementwise ops whose operands broadcast. Each kernel
// broadcasts only up to some rank, and above that takes operands of one shape.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_BROADCASTING_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_BROADCASTING_TD

include "tf_to_tfl/legalize/builtin.td"
include "tfl/optimize/op_groups.td"

def BroadcastsNatively : Define<(ins ValueT:$out, IntT:$limit, BoolT:$sameShapes),
    (Any (Not (HasRank $out)), (Le (Rank $out), $limit), (Surely $sameShapes))>;

def TFL_ShapeOf : Define<(ins ValueT:$x), (TFL_ShapeOp $x, (returnType (TensorType (List (Rank $x)), I32)))>;
def TFL_JointShape : Define<(ins ValueT:$x, ValueT:$y), (TFL_BroadcastArgsOp (TFL_ShapeOf $x), (TFL_ShapeOf $y))>;
def TFL_Spread : Define<(ins ValueT:$x, ValueT:$shape, ValueT:$out),
    (If (All (HasStaticShape $x), (Surely (SameShape $x, $out))), $x,
        (TFL_BroadcastToOp $x, $shape, (returnType (WithShape $x, (Shape $out)))))> {
  let summary = "`x`, broadcast to `shape`, which is that of `out`.";
}

// `source` binds $x, $y and $out. `more` are the builtin's attributes.
multiclass LegalizeBroadcasting<dag source, Op tfl, dag more = (ins), list<dag> guards = []> {
  // The atan2 kernel never broadcasts.
  defvar limit = !if(!eq(tfl, TFL_Atan2Op), 0, TFL_WithinRank<tfl, []>.limit);
  defvar attributes = !setdagop(more, tfl);
  defvar native = (BroadcastsNatively $out, limit, (SameShape $x, $y));
  def "" : Legalize<source, !con((tfl $x, $y), attributes),
                    !listconcat(guards, [(IsNotHalf $x), (Supported native)])>;
  def AboveRankLimit : Pat<
      source, !con((tfl (TFL_Spread $x, (TFL_JointShape:$shape $x, $y), $out), (TFL_Spread $y, $shape, $out)), attributes),
      !listconcat(guards, [(IsNotHalf $x), (Profitable (Not native)), (KernelTakesRank $out, 8)])> {
    let ruleName = "BroadcastAboveRankLimit";
    let summary = "op(x, y) -> op(broadcast_to(x), broadcast_to(y))";
  }
}
multiclass LegalizeBinary<Op tf, Op tfl> : LegalizeBroadcasting<(tf:$out $x, $y), tfl>;
multiclass LegalizeArithmetic<Op tf, Op tfl> : LegalizeBroadcasting<(tf:$out $x, $y), tfl, (ins TFL_AF_None)>;
// Without the error, shapes that do not broadcast give a scalar.
multiclass LegalizeEquality<Op tf, Op tfl> : LegalizeBroadcasting<
    (tf:$out $x, $y, $shape_error), tfl, (ins),
    [(Any $shape_error, (Gt (Rank $out), 0), (Eq (Rank $x), 0), (Eq (Rank $y), 0)),
     (KernelLacks<UI8> $x), (KernelLacks<I16> $x)]>;

defm LegalizeAdd : LegalizeArithmetic<TF_AddOp, TFL_AddOp>;
defm LegalizeAddV2 : LegalizeArithmetic<TF_AddV2Op, TFL_AddOp>;
defm LegalizeSub : LegalizeArithmetic<TF_SubOp, TFL_SubOp>;
defm LegalizeMul : LegalizeArithmetic<TF_MulOp, TFL_MulOp>;
defm LegalizeDiv : LegalizeArithmetic<TF_DivOp, TFL_DivOp>;
defm LegalizeRealDiv : LegalizeArithmetic<TF_RealDivOp, TFL_DivOp>;
defm LegalizeEqual : LegalizeEquality<TF_EqualOp, TFL_EqualOp>;
defm LegalizeNotEqual : LegalizeEquality<TF_NotEqualOp, TFL_NotEqualOp>;
foreach op = ["Atan2", "BitwiseXor", "FloorDiv", "FloorMod", "Greater", "GreaterEqual", "Less", "LessEqual",
              "LogicalAnd", "LogicalOr", "Maximum", "Minimum", "Pow", "RightShift"] in
  defm Legalize # op : LegalizeBinary<!cast<Op>("TF_" # op # "Op"), !cast<Op>("TFL_" # op # "Op")>;

def LegalizeSquaredDifference : Legalize<
    (TF_SquaredDifferenceOp:$out $x, $y), (TFL_SquaredDifferenceOp $x, $y),
    [(Supported (BroadcastsNatively $out, TFL_WithinRank<TFL_SquaredDifferenceOp, []>.limit, (SameShape $x, $y)))]>;

def LegalizeSelect : Legalize<(TF_SelectOp $condition, $x, $y), (TFL_SelectOp $condition, $x, $y)>;

defvar SelectsNatively = (BroadcastsNatively $out, TFL_WithinRank<TFL_SelectV2Op, []>.limit,
                                             (All (SameShape $condition, $x), (SameShape $x, $y)));
def LegalizeSelectV2 : Legalize<
    (TF_SelectV2Op:$out $condition, $x, $y), (TFL_SelectV2Op $condition, $x, $y),
    [(IsNotHalf $x), (Supported SelectsNatively)]>;
def LegalizeSelectV2AboveRankLimit : Pat<
    (TF_SelectV2Op:$out $condition, $x, $y),
    (TFL_SelectV2Op
        (TFL_Spread $condition, (TFL_BroadcastArgsOp:$shape (TFL_ShapeOf $condition), (TFL_JointShape $x, $y)), $out),
        (TFL_Spread $x, $shape, $out), (TFL_Spread $y, $shape, $out)),
    [(IsNotHalf $x), (Profitable (Not SelectsNatively)), (KernelTakesRank $out, 8)]> {
  let summary = "SelectV2(c, x, y) -> select_v2(broadcast_to(c), broadcast_to(x), broadcast_to(y))";
}

def LegalizeBroadcastTo : Legalize<
    (TF_BroadcastToOp:$out $x, $shape), (TFL_BroadcastToOp $x, $shape), [(KernelTakesRank $out, 8)]>;
def LegalizeBroadcastArgs : Legalize<(TF_BroadcastArgsOp $a, $b), (TFL_BroadcastArgsOp $a, $b)>;

#endif // GRAFT_TF_TO_TFL_LEGALIZE_BROADCASTING_TD
