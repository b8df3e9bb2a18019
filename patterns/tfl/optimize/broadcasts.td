// A broadcast that feeds a binary op or a batch_matmul is left to that op, which
// does it in passing.
#ifndef GRAFT_TFL_OPTIMIZE_BROADCASTS_TD
#define GRAFT_TFL_OPTIMIZE_BROADCASTS_TD

include "tfl/optimize/groups.td"

def RepeatsUnitAxes : Define<(ins ValueT:$x, IntsT:$times),
    (Because (Every $axis, (Range 0, (Rank $x)), (Any (Eq (Dim $x, $axis), 1), (Eq (At $times, $axis), 1))),
             "it repeats an axis whose size is not 1")> {
  let summary = "Whether a tile of `x` is a broadcast.";
}

// A value that holds no more than `$narrow` does.
def Widened : Fragment<(ins $narrow), (oneOf
    (TFL_BroadcastToOp $narrow, $_),
    (TFL_FillOp $_, $narrow),
    (where (TFL_TileOp $narrow, (Arith_ConstantOp $times)), (RepeatsUnitAxes $narrow, $times)),
    (where (Arith_ConstantOp:$all $_), (Terminating (Gt (NumElements $all), 1)), (IsSplat $all),
           (Let:$narrow (Const (FirstElement $all)))))>;
def GivenUnitAxes : Fragment<(ins $narrow),
    (where (TFL_ReshapeOp:$wide $narrow, $_), (Eq (PadRank (Shape $narrow), (Rank $wide)), (Shape $wide)))>;

def IsSizedLike : Define<(ins ValueT:$wide, ValueT:$x),
    (All (IsOp (At:$sizes (Operands (DefiningOp $wide)), (If (IsOp $wide, TFL_FillOp), 0, 1)), TFL_ShapeOp),
         (Eq (At (Operands (DefiningOp $sizes)), 0), $x))> {
  let summary = "Whether a broadcast_to or a fill takes its sizes from shape(x).";
}
// Where sizes are not known, it has if they were read off another operand.
def Spans : Define<(ins ValueT:$op, ValueT:$wide, ValuesT:$operands),
    (Because (Any (Eq (BroadcastShapeOf $operands), (BroadcastShapeOf (Operands (DefiningOp $op)))),
                  (Some $x, $operands, (IsSizedLike $wide, $x))),
             "the result may owe its shape to the broadcast")> {
  let summary = "Whether an elementwise op has the same shape on these operands, which lack `wide`.";
}

def Commuting : OpGroup<[TFL_AddOp, TFL_MulOp, Extremes, TFL_EqualOp, TFL_LogicalAndOp, TFL_LogicalOrOp, TFL_NotEqualOp,
                         TFL_SquaredDifferenceOp]>;
def Ordered : OpGroup<[TFL_SubOp, TFL_DivOp, TFL_FloorDivOp, TFL_FloorModOp, TFL_GreaterOp, TFL_GreaterEqualOp,
                       TFL_LessOp, TFL_LessEqualOp, TFL_PowOp]>;

// Where it can, the narrow operand goes to the right.
class FuseIntoBinary<Fragment widened, OpOrGroup commuting, OpOrGroup ordered> : Pat<
    (oneOf:$op (commuting (either $x, (widened:$wide $y))),
               (ordered (widened:$wide $x), $y), (ordered $x, (widened:$wide $y))),
    (like $op, $x, $y),
    [(Spans $op, $wide, (List $x, $y))]>;
def FuseBroadcastIntoBinary : FuseIntoBinary<Widened, Commuting, Ordered> {
  let summary = "f(x, broadcast_to(y)) -> f(x, y), on either side, and for a fill, a tile or a splat too";
}
// The GPU delegate misreads a computed operand of lower rank.
def FuseBroadcastAsReshape : Pat<
    (oneOf:$op (ArithmeticOps $x, (TFL_BroadcastToOp:$wide $y, $_)), (ArithmeticOps (TFL_BroadcastToOp:$wide $x, $_), $y)),
    (like $op, (InShapeOf $x, (WithShape $x, (PadRank (Shape $x), (Rank $op)))),
               (InShapeOf $y, (WithShape $y, (PadRank (Shape $y), (Rank $op))))),
    [(HasOneUse $wide), (Spans $op, $wide, (List $x, $y))], [], (addBenefit -1)> {
  let summary = "f(x, broadcast_to(y)) -> f(x, reshape(y, [1, ..., shape(y)])), on either side";
}
def FuseReshapeIntoArithmetic
    : FuseIntoBinary<GivenUnitAxes, OpGroup<[TFL_AddOp, TFL_MulOp]>, OpGroup<[TFL_SubOp, TFL_DivOp]>> {
  let summary = "f(x, reshape(y, [1, ..., shape(y)])) -> f(x, y), on either side";
}

def BatchOf : Define<(ins ValueT:$matrices), (Take (Shape $matrices), -2)> {
  let summary = "The sizes before the last two.";
}
// Only the batch axes of a product broadcast.
def WidenedBatch : Fragment<(ins $narrow, $other),
    (where (TFL_BroadcastToOp:$wide $narrow, $_), (Eq (Drop (Shape $narrow), -2), (Drop (Shape $wide), -2)),
           (Eq (Broadcast (BatchOf $narrow), (BatchOf $other)), (Broadcast (BatchOf $wide), (BatchOf $other))))>;
def FuseBroadcastIntoBatchMatMul : Pat<
    (oneOf:$op (TFL_BatchMatMulOp (WidenedBatch $x, $y), $y, (with)),
               (TFL_BatchMatMulOp $x, (WidenedBatch $y, $x), (with))),
    (like $op, $x, $y)> {
  let summary = "batch_matmul(broadcast_to(x), y) -> batch_matmul(x, y), on either side";
}

def FoldDoubleBroadcast : Pat<(TFL_BroadcastToOp (TFL_BroadcastToOp $x, $_), $shape), (TFL_BroadcastToOp $x, $shape)> {
  let summary = "broadcast_to(broadcast_to(x, s), t) -> broadcast_to(x, t)";
  let keepsQuantization = 1;
}

#endif // GRAFT_TFL_OPTIMIZE_BROADCASTS_TD
