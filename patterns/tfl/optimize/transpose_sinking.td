// Transposes move down, below the ops whose `axisFacts` let them work in any
// layout, until they meet and cancel. A network exported as NCHW so ends as if
// written as NHWC.
//
// They only ever move down, so the rules end. `SinkingPays` looks ahead, so they
// add no work: a shared transpose is copied only where the copies will meet.
#ifndef GRAFT_TFL_OPTIMIZE_TRANSPOSE_SINKING_TD
#define GRAFT_TFL_OPTIMIZE_TRANSPOSE_SINKING_TD

include "tfl/optimize/transposes.td"
include "tfl/optimize/weights.td"

let header = "graft/patterns/tfl/optimize/transpose_sinking.h", reach = 1 in {
  def SinkingPays : Fn<BoolT, (ins OpT:$op, IntsT:$perm), "graft::tfl::SinkingPays($_builder, $op, $perm)"> {
    let summary = "Whether moving such transposes below this op, and perhaps below some after it, is a gain.";
    let failure = (Say "the transposes and reshapes would be more, or larger, or no better");
    let advisory = 1;
  }
  def PermutationOf : Fn<IntsT, (ins ValueT:$value), "graft::tfl::PermutationOf($value)"> {
    let summary = "The constant permutation of the transpose that gives a value.";
  }
}

def UntransposedKernel : Define<(ins TensorT:$c, IntsT:$perm),
    (TransposeKernel (ReshapeKernel $c, (PadRank (Shape $c), (Length $perm))), (Invert $perm))> {
  let summary = "The tensor that `perm` turns into a broadcast constant.";
}
def Untransposed : Define<(ins ValueT:$y, IntsT:$perm),
    (If (Surely (Eq (PermutationOf $y), (Axes $perm, (Length $perm)))), (At (Operands (DefiningOp $y)), 0),
    (If (Surely (Eq (NumElements $y), 1)), $y,
    (If (IsConstant $y), (Const (UntransposedKernel $y, $perm)),
        (ReshapeTo $y, (UntransposedShape (Shape $y), $perm)))))> {
  let summary = "Builds what `perm` turns into an operand, at no more cost than a reshape. Unknown if it cannot.";
}

// The converter's verifier wants the slopes to keep one axis fewer than x.
def SinkTransposeBelowPRelu : Pat<
    (TFL_PReluOp:$op (TFL_TransposeOp $x, (Arith_ConstantOp $perm)), (Arith_ConstantOp $slopes)),
    (TransposeBy (TFL_PReluOp $x, (Const (ReshapeKernel $moved, (Drop (Shape $moved), 1)))), $perm),
    [(SinkingPays $op, $perm), (Let:$moved (UntransposedKernel $slopes, $perm))]> {
  let summary = "prelu(transpose(x), a) -> transpose(prelu(x, a'))";
}

// A reduction combines its elements in another order.
class SinkBelow<dag source, list<dag> guards = []> : Pat<
    source,
    (Map $result, (OnNewAxes $op, (Map $y, (DataOf $op), (Untransposed $y, $perm)), (Axes $perm, (Length $perm))),
         (TransposeBy $result, $below)),
    guards # [(Because (Let:$below (ResultPermutation $op, $perm)), "the op cannot work along other axes"),
              (SinkingPays $op, $perm)]> {
  let summary = "f(transpose(x), ...) -> transpose(f(x, ...)), where f works along the axes that its own became";
  let fidelity = Rounding;
}
defvar OfTranspose = (anyOperand (TFL_TransposeOp $_, (Arith_ConstantOp $perm)));
def SinkTranspose : SinkBelow<(OpsWith<HasAxes>:$op OfTranspose), [(Profitable (Not (IsOp $op, TFL_PReluOp)))]>;
def SinkTransposeBelowParts : SinkBelow<(OpGroup<[TFL_SplitOp, TFL_SplitVOp, TFL_TopKV2Op]>:$op OfTranspose)>;
// The transposes of parts with one channel are reshapes by now.
def SinkTransposeBelowChannels : SinkBelow<(TFL_ConcatenationOp:$op $_, $axis, $_),
    [(Profitable (Eq (Axis $axis, (Rank $op)), 1)), (Let:$perm (ChannelsFirst (Rank $op)))]>;

def SinkTransposeBelowReshape : Pat<
    (TFL_ReshapeOp:$out (TFL_TransposeOp:$mid $x, (Arith_ConstantOp $perm)), $_),
    (ReshapeAndTranspose $x, $below, $out),
    [(Because (Let:$below (PermutationAfterReshape $perm, (Shape $mid), (Shape $out))), PartsJoinedAxes),
     (SinkingPays $out, $perm)]> {
  let summary = "reshape(transpose(x)) -> transpose(reshape(x))";
}

def BypassTransposeForShape : Pat<
    (TFL_ShapeOp:$out (TFL_TransposeOp:$mid $x, (Arith_ConstantOp $perm))),
    (TFL_GatherOp (like $out, $x), (ConstI32 (Axes $perm, (Length (IntsOf $perm)))), 0, 0),
    [(HasOneUse $mid), (Profitable (Not (HasStaticShape $x)))]> {
  let summary = "shape(transpose(x, p)) -> gather(shape(x), p)";
}

// A transpose that sinks into a shuffle of channels or pixels merges with that of
// the shuffle, and cannot cross the reshape that ends it. This gives it back.
// Each time an earlier axis comes second, so it cannot go on for ever.
def ExtractTransposeFromShuffle : Pat<
    (TFL_ReshapeOp:$out (TFL_TransposeOp:$mid $x, (Arith_ConstantOp $perm)), $_),
    (ReshapeAndTranspose (TransposeBy $x, $rest), $layout, $out),
    [(HasOneUse $mid), (Terminating (Not (IsKnown (PermutationAfterReshape $perm, (Shape $mid), (Shape $out))))),
     (Let:$layout (ChannelsFirst (Rank $out))),
     (Because (Let:$rest (Compose $perm, (PermutationBeforeReshape (Invert $layout), (Shape $mid), (Shape $out)))),
              PartsJoinedAxes),
     (Terminating (Lt (At $rest, 1), (Axis (At $perm, 1), (Rank $x)))), (PrefersChannelsLast $out)]> {
  let summary = "reshape(transpose(x, p)) -> transpose(reshape(transpose(x, q)), [0, -1, 1, ...])";
}

#endif // GRAFT_TFL_OPTIMIZE_TRANSPOSE_SINKING_TD
