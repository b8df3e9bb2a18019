// An op above rank 4 loses one axis at a time, between two reshapes. Those of
// neighbouring ops meet and merge, so no tensor of the higher rank remains.
#ifndef GRAFT_TFL_DEPLOY_LOWERING_RANKS_TD
#define GRAFT_TFL_DEPLOY_LOWERING_RANKS_TD

include "tfl/deploy/lowering/joining.td"
include "tfl/deploy/lowering/slices.td"

def SummingOps : OpGroup<[TFL_MeanOp, TFL_ReduceProdOp, TFL_SumOp]>;
def OtherOpsWithAxes : OpGroup<[
    OpsWith<Elementwise, TFL_Dialect>, TFL_AddNOp, TFL_ArgMaxOp, TFL_ArgMinOp, TFL_BatchMatMulOp, TFL_ConcatenationOp,
    TFL_CumsumOp, TFL_FullyConnectedOp, TFL_L2NormalizationOp, TFL_LogSoftmaxOp, TFL_ReduceAllOp, TFL_ReduceAnyOp,
    TFL_ReduceMaxOp, TFL_ReduceMinOp, TFL_SelectOp, TFL_SoftmaxOp, TFL_SplitOp, TFL_SplitVOp]>;

// `(IsWanted $op)` says whether the runtime gains by it.
class LowerRankOf<OpOrGroup ops, Callable IsWanted> : Pat<
    (ops:$op),
    (ShapedAsResults (OnNewAxes $op, (Map $x, (DataOf $op), (Joined $x, $rank, $i)), (JoinedAxes (Range 0, $rank), $i)), $op),
    [(Let:$roles (AxisRoles $op)), (Let:$rank (Length $roles)), (Terminating (Gt $rank, 4)), (Profitable (IsWanted $op)),
     (Because (Let:$i (Find $j, (Joints $rank), (TreatsAsOneAxis $op, $roles, $j))),
              "it treats no two neighbouring axes as it would treat one")]> {
  let summary = "op(x), above rank 4 -> reshape(op(reshape(x))), with two axes made one";
}

def PadsOf : Define<(ins IntsT:$pads, IntT:$axis), (Take (Drop $pads, (Mul $axis, 2)), 2)>;
// A unit axis can go wherever its neighbour goes.
def MoveTogether : Define<(ins IntsT:$perm, TypeT:$type, IntT:$i),
    (Any (Eq (Next (Invert $perm), $i), (Add (At (Invert $perm), $i), 1)),
         (Eq (Dim $type, $i), 1), (Eq (Next (Shape $type), $i), 1))>;

multiclass RankRules<Callable IsWanted> {
  defvar IsTooHigh = (All (Terminating (Gt (Rank $x), 4)), (Profitable (IsWanted $out)));

  // The rounding of a quantized sum depends on its axes.
  let fidelity = Rounding in def LowerRankOfSum : LowerRankOf<SummingOps, IsWanted>;

  let keepsQuantization = 1 in {
  def LowerRank : LowerRankOf<OtherOpsWithAxes, IsWanted>;

  def LowerRankOfQuantize : Pat<
      (TFL_QuantizeOp:$out $x, $_),
      (ReshapeLike (TFL_QuantizeOp (Joined:$joined $x, (Rank $x), 1), (WithElement $joined, $out)), $out),
      [IsTooHigh, (IsPerTensor $out)]> {
    let summary = "quantize(x), above rank 4 -> reshape(quantize(reshape(x)))";
  }
  def LowerRankOfDequantize : Pat<
      (TFL_DequantizeOp:$out $x), (ReshapeLike (TFL_DequantizeOp (Joined $x, (Rank $x), 1)), $out), [IsTooHigh]> {
    let summary = "dequantize(x), above rank 4 -> reshape(dequantize(reshape(x)))";
  }

  def LowerRankOfSlice : Pat<
      (ForwardBox:$out $x, $starts, $counts, $steps),
      (ReshapeLike (BuildBox (Joined $x, (Rank $x), $i),
                             (WithJoint $starts, $i, (List (Add (Mul (At $starts, $i), (Next (Shape $x), $i)), (Next $starts, $i)))),
                             (JoinedSizes $counts, $i), (Without $steps, (List $i))), $out),
      [IsTooHigh,
       (Let:$i (Find $j, (Joints (Rank $x)),
                     (Any (Eq (At $counts, $j), 1),
                          (All (Eq (Next $counts, $j), (Next (Shape $x), $j)), (Eq (At $steps, $j), 1), (Eq (Next $steps, $j), 1)))))]> {
    let summary = "slice(x), above rank 4 -> reshape(slice(reshape(x))), if it takes one index of an axis, or all of the next";
  }

  def LowerRankOfTile : Pat<
      (TFL_TileOp:$out $x, (Arith_ConstantOp $times)),
      (ReshapeLike (TFL_TileOp (Joined $x, (Rank $x), $i), (ConstI32 (JoinedSizes $times, $i))), $out),
      [IsTooHigh, (Let:$i (Find $j, (Joints (Rank $x)), (Any (Eq (Dim $x, $j), 1), (Eq (Next $times, $j), 1))))]> {
    let summary = "tile(x), above rank 4 -> reshape(tile(reshape(x))), if an axis has size 1, or the next is not repeated";
  }

  def LowerRankOfPad : Pat<
      (OpGroup<[TFL_PadOp, TFL_PadV2Op]>:$out $x, (Arith_ConstantOp $pads)),
      (ReshapeLike (like $out, (Joined $x, (Rank $x), $i),
                         (ConstPads (List (Take $pads, (Mul $i, 2)),
                                          (Map $pad, (PadsOf $pads, $i), (Mul $pad, (Next (Shape $x), $i))),
                                          (Drop $pads, (Mul (Add $i, 2), 2))))), $out),
      [IsTooHigh, (Let:$i (Find $j, (Joints (Rank $x)), (AllAre (PadsOf $pads, (Add $j, 1)), 0)))]> {
    let summary = "pad(x), above rank 4 -> reshape(pad(reshape(x))), if the second of two axes is not padded";
  }

  def LowerRankOfTranspose : Pat<
      (TFL_TransposeOp:$out $x, (Arith_ConstantOp $given)),
      (ReshapeLike (TransposeBy (Joined $x, (Rank $x), $i),
                                (JoinedAxes (Filter $axis, $perm, (Ne $axis, $dropped)), $i)), $out),
      [IsTooHigh, (Let:$perm (Axes $given, (Rank $x))), (Let:$i (Find $j, (Joints (Rank $x)), (MoveTogether $perm, $x, $j))),
       (Let:$dropped (If (Surely (Eq (Dim $x, $i), 1)), $i, (Add $i, 1)))]> {
    let summary = "transpose(x), above rank 4 -> reshape(transpose(reshape(x))), if two axes move together";
  }

  // The first transpose moves just one axis, so both have axes to join.
  def SplitTransposeAboveRank4 : Pat<
      (TFL_TransposeOp:$out $x, (Arith_ConstantOp $perm)),
      (TransposeBy (TransposeBy $x, (FirstMove:$first $perm)), (Compose (Invert $first), $perm)),
      [IsTooHigh, (Profitable (IsKnown (ReshapeSizes $x))),
       (Terminating (Every $j, (Joints (Rank $x)), (Not (Surely (MoveTogether $perm, $x, $j)))))]> {
    let summary = "transpose(x), above rank 4 -> transpose(transpose(x)), if no two axes move together";
  }

  def UnpackToSplit : Pat<
      (TFL_UnpackOp:$out $x, $count, $axis),
      (ShapedAsResults (TFL_SplitOp (ScalarI32 (Axis $axis, (Rank $x))), $x, $count), $out), [IsTooHigh]> {
    let summary = "unpack(x), above rank 4 -> a reshape of each part of split(x)";
  }
  }
}

#endif // GRAFT_TFL_DEPLOY_LOWERING_RANKS_TD
