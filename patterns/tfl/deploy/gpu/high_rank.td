// An op above rank 4 loses one axis at a time, between two reshapes. Those of
// neighbouring ops meet and merge, so no tensor of the higher rank remains.
#ifndef GRAFT_TFL_DEPLOY_GPU_HIGH_RANK_TD
#define GRAFT_TFL_DEPLOY_GPU_HIGH_RANK_TD

include "tfl/deploy/gpu/boxes.td"
include "tfl/deploy/gpu/joining.td"
include "tfl/deploy/gpu/tensors.td"

// `source` gives `$out`. `joined` gives its elements with the axis `$i` joined to
// the next. `canJoin` says for which axes `$j` of `value` that is so.
class LowerRank<dag source, dag canJoin, dag joined, list<dag> guards = [], string value = "x">
    : Pat<source, (ReshapeLike joined, $out),
          [(HasGpuElements $out)] # guards # FindJoint<canJoin, value>.guards> {
  defvar op = !getdagop<Op>(source).opName;
  let summary = op # "(x), above rank 4 -> reshape(" # op # "(reshape(x))), with two axes made one";
  let keepsQuantization = 1;
}

// `op`, on `(ins ...)` and its one attribute if it has one, in the scale of `$out`.
class JoinedOp<Op op, dag operands> {
  defvar attribute = !if(!gt(!size(op.arguments), !size(operands)), (ins $attribute), (ins));
  dag pattern = !setdagop(!con(operands, attribute, (ins (returnType (JoinedType $out, $i)))), op);
}

defvar AnyPair = (Ge $j, 0);
class Spares<dag axis> {
  dag guard = (All (Ne $j, axis), (Ne (Add $j, 1), axis));
}
defvar SparesLastAxis = Spares<(Sub (Rank $x), 1)>.guard;

// Elementwise ops.

class LowerRankOfUnary<Op op, dag canJoin> : LowerRank<
    !if(!eq(!size(op.arguments), 1), (op:$out $x), (op:$out $x, $attribute)),
    canJoin, JoinedOp<op, (ins (Joined $x, $i))>.pattern>;

foreach op = TFL_UnaryOps # [TFL_CastOp, TFL_DequantizeOp]<Op> in
  def LowerRankOf # TFL_Stem<op>.text : LowerRankOfUnary<op, AnyPair>;
foreach op = [TFL_L2NormalizationOp, TFL_LogSoftmaxOp, TFL_SoftmaxOp] in
  def LowerRankOf # TFL_Stem<op>.text : LowerRankOfUnary<op, SparesLastAxis>;

def LowerRankOfQuantize : LowerRank<
    (TFL_QuantizeOp:$out $x, $_), AnyPair, (TFL_QuantizeOp (Joined $x, $i), (JoinedType $out, $i))>;

defvar BothBroadcastAlike = (All (BroadcastsBothOrNeither $x, $out, $j), (BroadcastsBothOrNeither $y, $out, $j));
defvar JoinedX = (JoinedOperand $x, $out, $i);
defvar JoinedY = (JoinedOperand $y, $out, $i);

foreach op = TFL_BinaryOps in
  def LowerRankOf # TFL_Stem<op>.text : LowerRank<
      !if(!eq(!size(op.arguments), 2), (op:$out $x, $y), (op:$out $x, $y, $attribute)),
      BothBroadcastAlike, JoinedOp<op, (ins JoinedX, JoinedY)>.pattern, [], "out">;

// select reads a rank-1 condition along the first axis.
foreach op = [TFL_SelectOp, TFL_SelectV2Op] in
  def LowerRankOf # TFL_Stem<op>.text : LowerRank<
      (op:$out $condition, $x, $y), (All (BroadcastsBothOrNeither $condition, $out, $j), BothBroadcastAlike),
      JoinedOp<op, (ins (JoinedOperand $condition, $out, $i), JoinedX, JoinedY)>.pattern,
      !if(!eq(op, TFL_SelectOp), [(Ne (Rank $condition), 1)], []<dag>), "out">;

// Products.

def LowerRankOfBatchMatMul : LowerRank<
    (TFL_BatchMatMulOp:$out $x, $y, $adj_x, $adj_y, $asymmetric),
    (All (Lt (Add $j, 3), (Rank $out)), BothBroadcastAlike),
    (TFL_BatchMatMulOp JoinedX, JoinedY, $adj_x, $adj_y, $asymmetric, (returnType (JoinedType $out, $i))), [], "out">;

def LowerRankOfFullyConnected : LowerRank<
    (TFL_FullyConnectedOp:$out $x, $weights, $bias, $activation, $format, $keepDims, $asymmetric), SparesLastAxis,
    (TFL_FullyConnectedOp (Joined $x, $i), $weights, $bias, $activation, $format, $keepDims, $asymmetric,
                          (returnType (If $keepDims, (JoinedType $out, $i), (TypeOf $out))))>;

// Ops that name axes.

def IsReduced : Define<(ins IntT:$axis, IntsT:$axes, TypeT:$type), (Contains (Axes $axes, (Rank $type)), $axis)>;
def GoesWithAnyAxis : Define<(ins IntT:$axis, IntsT:$axes, TypeT:$type),
    (All (Eq (Dim $type, $axis), 1), (Not (IsReduced $axis, $axes, $type)))>;

// The rounding of a quantized reduction depends on its axes.
foreach op = TFL_ReduceOps in
  def LowerRankOf # TFL_Stem<op>.text : LowerRank<
      (op:$out $x, (Arith_ConstantOp $axes), $_),
      (Any (Eq (IsReduced $j, $axes, $x), (IsReduced (Add $j, 1), $axes, $x)),
           (GoesWithAnyAxis $j, $axes, $x), (GoesWithAnyAxis (Add $j, 1), $axes, $x)),
      (op (Joined $x, $i), (ConstI32 (Sorted (Map $axis, (Axes $axes, (Rank $x)), (JoinedAxis $axis, $i)))), true)> {
    let keepsQuantization = 0;
    let fidelity = !if(TFL_IsAmong<op, [TFL_MeanOp, TFL_SumOp, TFL_ReduceProdOp]>.holds, Rounding, Exact);
  }

defvar AxisOfX = (Axis (IntOf $axis), (Rank $x));
defvar SparesAxis = Spares<AxisOfX>.guard;
defvar JoinedAxisOfX = (ScalarI32 (JoinedAxis AxisOfX, $i));

def LowerRankOfCumsum : LowerRank<
    (TFL_CumsumOp:$out $x, (Arith_ConstantOp $axis), $exclusive, $reverse), SparesAxis,
    (TFL_CumsumOp (Joined $x, $i), JoinedAxisOfX, $exclusive, $reverse)>;

foreach op = [TFL_ArgMaxOp, TFL_ArgMinOp] in
  def LowerRankOf # TFL_Stem<op>.text : LowerRank<
      (op:$out $x, (Arith_ConstantOp $axis)), SparesAxis,
      (op (Joined $x, $i), JoinedAxisOfX,
          (returnType (WithShape $out, (Without (JoinedSizes (Shape $x), $i), (List (JoinedAxis AxisOfX, $i))))))>;

defvar AxisOfOut = (Axis $axis, (Rank $out));
def LowerRankOfConcatenation : LowerRank<
    (TFL_ConcatenationOp:$out $parts, $axis, $activation), Spares<AxisOfOut>.guard,
    (TFL_ConcatenationOp (Map $part, $parts, (Joined $part, $i)), (JoinedAxis AxisOfOut, $i), $activation,
                         (returnType (JoinedType $out, $i))), [], "out">;

// `parts` gives the elements of each of `$outs`.
class ReshapedParts<dag source, dag parts, list<dag> guards> : Pat<
    source, (Map $part, parts, (ReshapeLike $part, (At $outs, (ResultNumber $part)))), guards> {
  let summary = !getdagop<Op>(source).opName # "(x), above rank 4 -> a reshape of each part of a "
                # !getdagop<Op>(parts).opName;
  let keepsQuantization = 1;
}
def LowerRankOfSplit : ReshapedParts<
    (TFL_SplitOp:$outs (Arith_ConstantOp $axis), $x, $count),
    (TFL_SplitOp JoinedAxisOfX, (Joined $x, $i), $count), FindJoint<SparesAxis>.guards>;
def LowerRankOfSplitV : ReshapedParts<
    (TFL_SplitVOp:$outs $x, $sizes, (Arith_ConstantOp $axis), $count),
    (TFL_SplitVOp (Joined $x, $i), $sizes, JoinedAxisOfX, $count), FindJoint<SparesAxis>.guards>;
def UnpackToSplit : ReshapedParts<
    (TFL_UnpackOp:$outs $x, $count, $axis),
    (TFL_SplitOp (ScalarI32 AxisOfX), $x, $count), [(Profitable (Gt (Rank $x), 4))]>;

let keepsQuantization = 1 in {

def PackToConcatenation : Pat<
    (TFL_PackOp:$out $parts, $_, $axis),
    (TFL_ConcatenationOp (Map $part, $parts, (ReshapeLike $part, (WithShape $out, (WithAt (Shape $out), $axis, 1)))),
                         AxisOfOut, TFL_AF_None),
    [(Profitable (Gt (Rank $out), 4))]> {
  let summary = "pack(x, ...), above rank 4 -> concatenation(reshape(x), ...)";
}

def LowerRankOfGather : Pat<
    (TFL_GatherOp:$out $x, $indices, $axis, 0),
    (ReshapeLike
        (TFL_GatherOp (ReshapeLike $x, (WithShape $x, (List (Product (Take (Shape $x), AxisOfX)), (Dim $x, AxisOfX),
                                                            (Product (Drop (Shape $x), (Add AxisOfX, 1)))))),
                      (ReshapeLike $indices, (WithShape $indices, (List (NumElements $indices)))), 1, 0),
        $out),
    [(Profitable (Any (Gt (Rank $x), 4), (Gt (Rank $out), 4)))]> {
  let summary = "gather(x, i), above rank 4 -> reshape(gather(reshape(x, [before, n, after]), reshape(i, [-1])))";
}

}

// Ops with an entry for each axis.

foreach cut = Cuts in
  def LowerRankOf # TFL_Stem<cut.op>.text : LowerRank<
      cut.pattern,
      (Any (Eq (At $counts, $j), 1),
           (All (Eq (Next $counts, $j), (Next (Shape $x), $j)), (Eq (At $steps, $j), 1), (Eq (Next $steps, $j), 1))),
      (Box (Joined $x, $i),
           (WithJoint $starts, $i, (List (Add (Mul (At $starts, $i), (Next (Shape $x), $i)), (Next $starts, $i)))),
           (JoinedSizes $counts, $i), (Without $steps, (List $i))),
      cut.guards>;

def LowerRankOfTile : LowerRank<
    (TFL_TileOp:$out $x, (Arith_ConstantOp $multiples)),
    (Any (Eq (Dim $x, $j), 1), (Eq (Next $multiples, $j), 1)),
    (TFL_TileOp (Joined $x, $i), (ConstI32 (JoinedSizes $multiples, $i)))>;

def PadsOf : Define<(ins IntsT:$pads, IntT:$axis), (Take (Drop $pads, (Mul $axis, 2)), 2)>;
def JoinedPads : Define<(ins IntsT:$pads, TypeT:$type, IntT:$i),
    (Const (TensorOfInts (TensorType (List (Sub (Rank $type), 1), 2), I32),
                         (List (Take $pads, (Mul $i, 2)),
                               (Map $pad, (PadsOf $pads, $i), (Mul $pad, (Next (Shape $type), $i))),
                               (Drop $pads, (Mul (Add $i, 2), 2)))))>;
defvar NextIsNotPadded = (AllAre (PadsOf $pads, (Add $j, 1)), 0);

def LowerRankOfPad : LowerRank<
    (TFL_PadOp:$out $x, (Arith_ConstantOp $pads)), NextIsNotPadded,
    (TFL_PadOp (Joined $x, $i), (JoinedPads $pads, $x, $i))>;
def LowerRankOfPadV2 : LowerRank<
    (TFL_PadV2Op:$out $x, (Arith_ConstantOp $pads), $filling), NextIsNotPadded,
    (TFL_PadV2Op (Joined $x, $i), (JoinedPads $pads, $x, $i), $filling)>;

// A unit axis can go wherever its neighbour goes.
def MoveTogether : Define<(ins IntsT:$perm, TypeT:$type, IntT:$i),
    (Any (Eq (Next (Invert $perm), $i), (Add (At (Invert $perm), $i), 1)),
         (Eq (Dim $type, $i), 1), (Eq (Next (Shape $type), $i), 1))>;
def JoinedPermutation : Define<(ins IntsT:$perm, TypeT:$type, IntT:$i),
    (Map $axis, (Without $perm, (List (IndexOf $perm, (If (Surely (Eq (Dim $type, $i), 1)), $i, (Add $i, 1))))),
         (JoinedAxis $axis, $i))>;

def LowerRankOfTranspose : LowerRank<
    (TFL_TransposeOp:$out $x, (Arith_ConstantOp $perm)), (MoveTogether $perm, $x, $j),
    (TFL_TransposeOp (Joined $x, $i), (ConstI32 (JoinedPermutation (Axes $perm, (Rank $x)), $x, $i)))>;

// The first transpose moves just one axis, so both have axes to join.
def SplitTransposeAboveRank4 : Pat<
    (TFL_TransposeOp $x, (Arith_ConstantOp $perm)),
    (TFL_TransposeOp (TFL_TransposeOp $x, (ConstI32 (FirstMove:$first $perm))),
                     (ConstI32 (Compose (Invert $first), $perm))),
    [(Profitable (Gt (Rank $x), 4)), (Profitable (IsKnown (ReshapeSizes $x))),
     (Profitable (Every $j, (JoiningOrder (Rank $x)), (Not (Surely (MoveTogether $perm, $x, $j)))))]> {
  let summary = "transpose(x), above rank 4 -> transpose(transpose(x)), if no two axes move together";
  let keepsQuantization = 1;
}

#endif // GRAFT_TFL_DEPLOY_GPU_HIGH_RANK_TD
