// Transposes move down, below the ops that can work in any layout, until they
// meet and cancel. A network exported as NCHW so ends as if written as NHWC.
//
// They only ever move down, so the rules end. `SinkingPays` looks ahead, so they
// add no work: a shared transpose is copied only where the copies will meet. It
// plans with a list of the ops that have a rule here, in transpose_sinking.cc.
#ifndef GRAFT_TFL_OPTIMIZE_TRANSPOSE_SINKING_TD
#define GRAFT_TFL_OPTIMIZE_TRANSPOSE_SINKING_TD

include "tfl/optimize/layouts.td"

def SinkingPays : Fn<BoolT, (ins ValueT:$value), "graft::tfl::SinkingPays($_builder, $value)"> {
  let summary = "Whether moving transposes below the op that gives this value, and perhaps below some after it, is a gain.";
  let failure = (Say "the transposes and reshapes would be more, or larger, or no better");
  let header = "graft/patterns/tfl/optimize/transpose_sinking.h";
  let advisory = 1;
  let reach = 1;
}

defvar TransposedX = (TFL_TransposeOp $x, (Arith_ConstantOp $perm));

class SinkRule<Op op, dag source, dag result, list<dag> guards> : Pat<source, result, guards> {
  let summary = op.opName # "(transpose(x), ...) -> transpose(" # op.opName # "(x, ...))";
}
// `source` applies `op` to TransposedX, and `moved` does as much to `$x`.
class SinkTranspose<Op op, dag source, dag moved, list<dag> guards = [], dag below = (IntsOf $perm)>
    : SinkRule<op, source, (TransposeBy moved, below), guards # [(SinkingPays $out)]>;

// Elementwise ops. Each has at most one attribute.

defvar UntransposedY = (Untransposed $y, $perm);
defvar UntransposedZ = (Untransposed $z, $perm);
defvar UntransposedValues = (Map $y, $values, UntransposedY);

foreach op = TFL_UnaryOps # [TFL_ZerosLikeOp, TF_ErfOp, TF_ErfcOp]<Op> in {
  defvar plain = !eq(!size(op.arguments), 1);
  def SinkTransposeBelow # !if(!isa<TF_Op>(op), op.opName, TFL_Stem<op>.text) : SinkTranspose<op,
      !if(plain, (op:$out TransposedX), (op:$out TransposedX, $attribute)),
      !if(plain, (op $x), (op $x, $attribute))>;
}

def SinkTransposeBelowCast : SinkTranspose<TFL_CastOp,
    (TFL_CastOp:$out TransposedX), (TFL_CastOp $x, (returnType (WithElement $x, $out)))>;

foreach op = TFL_BinaryOps # [TFL_Atan2Op, TFL_BitwiseXorOp, TFL_RightShiftOp]<Op> in {
  defvar stem = TFL_Stem<op>.text;
  defvar plain = !eq(!size(op.arguments), 2);
  defvar straight = !if(plain, (op $x, UntransposedY), (op $x, UntransposedY, $attribute));
  if !not(TFL_Commutes<op>.holds) then {
    def SinkTransposeBelow # stem # Lhs : SinkTranspose<op,
        !if(plain, (op:$out TransposedX, $y), (op:$out TransposedX, $y, $attribute)), straight>;
    def SinkTransposeBelow # stem # Rhs : SinkTranspose<op,
        !if(plain, (op:$out $y, TransposedX), (op:$out $y, TransposedX, $attribute)),
        !if(plain, (op UntransposedY, $x), (op UntransposedY, $x, $attribute))>;
  } else {
    def SinkTransposeBelow # stem : SinkTranspose<op,
        !if(plain, (op:$out (either TransposedX, $y)), (op:$out (either TransposedX, $y), $attribute)), straight>;
  }
}

foreach others = [(variadic $_), (variadic $_, $_), (variadic $_, $_, $_)] in
  def SinkTransposeBelowAddOf # !add(!size(others), 1) : SinkTranspose<TFL_AddNOp,
      (TFL_AddNOp:$out !con((variadic (TFL_TransposeOp $_, (Arith_ConstantOp $perm))), others):$values),
      (TFL_AddNOp UntransposedValues)>;

// select would read a condition of rank 1 along the first axis.
foreach op = [TFL_SelectOp, TFL_SelectV2Op] in {
  defvar stem = TFL_Stem<op>.text;
  defvar aligned = !if(!eq(op, TFL_SelectOp), [(Eq (Rank $condition), (Rank $out))], []<dag>);
  defvar condition = (Untransposed $condition, $perm);
  def SinkTransposeBelow # stem # Condition : SinkTranspose<op,
      (op:$out TransposedX:$condition, $y, $z), (op $x, UntransposedY, UntransposedZ), aligned>;
  def SinkTransposeBelow # stem # Lhs : SinkTranspose<op,
      (op:$out $condition, TransposedX, $y), (op condition, $x, UntransposedY), aligned>;
  def SinkTransposeBelow # stem # Rhs : SinkTranspose<op,
      (op:$out $condition, $y, TransposedX), (op condition, UntransposedY, $x), aligned>;
}

// The slopes keep one axis fewer than x.
def SinkTransposeBelowPRelu : SinkTranspose<TFL_PReluOp,
    (TFL_PReluOp:$out TransposedX, (Arith_ConstantOp $slopes)),
    (TFL_PReluOp $x, (Const (ReshapeKernel (UntransposedKernel:$moved $slopes, $perm), (Drop (Shape $moved), 1))))>;

// Ops that work along the last axis.

defvar KeepsLastAxis = [(Eq (SourceAxis -1, $perm), (Sub (Rank $out), 1))];
def SinkTransposeBelowSoftmax : SinkTranspose<TFL_SoftmaxOp,
    (TFL_SoftmaxOp:$out TransposedX, $beta), (TFL_SoftmaxOp $x, $beta), KeepsLastAxis>;
def SinkTransposeBelowLogSoftmax : SinkTranspose<TFL_LogSoftmaxOp,
    (TFL_LogSoftmaxOp:$out TransposedX), (TFL_LogSoftmaxOp $x), KeepsLastAxis>;

// Ops that name axes.

// The elements are combined in another order.
foreach op = TFL_ReduceOps in
  def SinkTransposeBelow # TFL_Stem<op>.text : SinkTranspose<op,
      (op:$out TransposedX, (Arith_ConstantOp $axes), $keepDims),
      (op $x, (ConstI32 (Sorted (SourceAxes $axes, $perm))), $keepDims), [],
      (If $keepDims, (IntsOf $perm), (PermutationWithout $perm, $axes))> {
    let fidelity = !if(TFL_IsAmong<op, [TFL_MeanOp, TFL_SumOp, TFL_ReduceProdOp]>.holds, Rounding, Exact);
  }

foreach op = [TFL_ArgMaxOp, TFL_ArgMinOp] in
  def SinkTransposeBelow # TFL_Stem<op>.text : SinkTranspose<op,
      (op:$out TransposedX, (Arith_ConstantOp $axis)),
      (op $x, (ScalarI32 (SourceAxis (IntOf $axis), $perm)),
          (returnType (WithShape $out, (Permute (Shape $out), (Invert (PermutationWithout $perm, $axis)))))),
      [], (PermutationWithout $perm, $axis)>;

def SinkTransposeBelowGather : SinkTranspose<TFL_GatherOp,
    (TFL_GatherOp:$out TransposedX, (Arith_ConstantOp:$indices $_), $axis, 0),
    (TFL_GatherOp $x, $indices, (SourceAxis $axis, $perm), 0), [(Eq (Rank $indices), 1)]>;

def SinkTransposeBelowConcatenation : SinkTranspose<TFL_ConcatenationOp,
    (TFL_ConcatenationOp:$out $values, $axis, $activation),
    (TFL_ConcatenationOp UntransposedValues, (SourceAxis $axis, $perm), $activation),
    [(Because (IsKnown (PermutationOfParts:$perm $values, $axis)), "no operand is a transpose")], (List $perm)>;

class SinkBelowSplit<Op op, dag source, dag moved> : SinkRule<
    op, source, (Map $part, moved, (TransposeBy $part, $perm)), [(SinkingPays (At $out, 0))]>;
defvar SplitAxis = (ScalarI32 (SourceAxis (IntOf $axis), $perm));

def SinkTransposeBelowSplit : SinkBelowSplit<TFL_SplitOp,
    (TFL_SplitOp:$out (Arith_ConstantOp $axis), TransposedX, $count), (TFL_SplitOp SplitAxis, $x, $count)>;
def SinkTransposeBelowSplitV : SinkBelowSplit<TFL_SplitVOp,
    (TFL_SplitVOp:$out TransposedX, $sizes, (Arith_ConstantOp $axis), $count),
    (TFL_SplitVOp $x, $sizes, SplitAxis, $count)>;

// Ops with an entry for each axis.

def SourceEntries : Define<(ins IntsT:$entries, IntsT:$perm),
    (ConstI32 (Permute (List $entries, (Repeat 1, (Sub (Length $perm), (Length $entries)))), (Invert $perm)))> {
  let summary = "Builds the list for a transpose's input from that for its result, with 1 for each missing entry.";
}
defvar SourcePads = (Const (PermutePads $pads, (Invert $perm)));

def SinkTransposeBelowPad : SinkTranspose<TFL_PadOp,
    (TFL_PadOp:$out TransposedX, (Arith_ConstantOp $pads)), (TFL_PadOp $x, SourcePads)>;
foreach op = [TFL_PadV2Op, TFL_MirrorPadOp] in
  def SinkTransposeBelow # TFL_Stem<op>.text : SinkTranspose<op,
      (op:$out TransposedX, (Arith_ConstantOp $pads), $filling), (op $x, SourcePads, $filling)>;

def SinkTransposeBelowSlice : SinkTranspose<TFL_SliceOp,
    (TFL_SliceOp:$out TransposedX, (Arith_ConstantOp $begin), (Arith_ConstantOp $size)),
    (TFL_SliceOp $x, (SourceEntries $begin, $perm), (SourceEntries $size, $perm))>;

def SinkTransposeBelowTile : SinkTranspose<TFL_TileOp,
    (TFL_TileOp:$out TransposedX, (Arith_ConstantOp $multiples)), (TFL_TileOp $x, (SourceEntries $multiples, $perm))>;

// Axes past the end of the lists are taken whole, which the masks then say.
def SinkTransposeBelowStridedSlice : SinkTranspose<TFL_StridedSliceOp,
    (TFL_StridedSliceOp:$out TransposedX, (Arith_ConstantOp $begin), (Arith_ConstantOp $end),
                             (Arith_ConstantOp $strides), $beginMask, $endMask, 0, 0, 0, $offset),
    (TFL_StridedSliceOp $x, (SourceEntries $begin, $perm), (SourceEntries $end, $perm),
                        (SourceEntries $strides, $perm), (PermuteBits $beginMask, (NumElements $begin), (Invert $perm)),
                        (PermuteBits $endMask, (NumElements $begin), (Invert $perm)), 0, 0, 0, $offset)>;

// Shapes.

def BypassTransposeForShape : Pat<
    (TFL_ShapeOp:$out TransposedX:$mid),
    (TFL_GatherOp (TFL_ShapeOp $x, (returnType $out)), (ConstI32 (Axes $perm, (Length (IntsOf $perm)))), 0, 0),
    [(HasOneUse $mid), (Profitable (Not (HasStaticShape $x)))]> {
  let summary = "shape(transpose(x, p)) -> gather(shape(x), p)";
}

def SinkTransposeBelowReshape : SinkRule<TFL_ReshapeOp,
    (TFL_ReshapeOp:$out TransposedX:$mid, $_),
    (ReshapeAndTranspose $x, $below, $out),
    [Crosses<(PermutationAfterReshape:$below $perm, (Shape $mid), (Shape $out))>.guard, (SinkingPays $out)] #
    TFL_WithinRank<TFL_TransposeOp, ["out"]>.guards>;

// A transpose that sinks into a shuffle of channels or pixels merges with that of
// the shuffle, and cannot cross the reshape that ends it. This gives it back.
// Each time an earlier axis comes second, so it cannot go on for ever.
def ExtractTransposeFromShuffle : Pat<
    (TFL_ReshapeOp:$out TransposedX:$mid, $_),
    (ReshapeAndTranspose (TransposeBy $x, $rest), $layout, $out),
    [(HasOneUse $mid),
     (Profitable (Because (Not (IsKnown (PermutationAfterReshape $perm, (Shape $mid), (Shape $out)))),
                          "the whole transpose can cross the reshape")),
     Crosses<(PermutationBeforeReshape:$undone (Invert (ChannelsFirst:$layout (Rank $out))),
                                               (Shape $mid), (Shape $out))>.guard,
     (Profitable (Because (Lt (At (Compose:$rest $perm, $undone), 1), (SourceAxis 1, $perm)),
                          "the shuffle would be no nearer to the order of its input")),
     (PrefersChannelsLast $out)] # TFL_WithinRank<TFL_TransposeOp, ["out"]>.guards> {
  let summary = "reshape(transpose(x, p)) -> transpose(reshape(transpose(x, q)), [0, -1, 1, ...])";
}

#endif // GRAFT_TFL_OPTIMIZE_TRANSPOSE_SINKING_TD
