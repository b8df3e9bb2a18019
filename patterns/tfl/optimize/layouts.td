// What the values and attributes of an op become when it moves to the other side
// of a transpose.
#ifndef GRAFT_TFL_OPTIMIZE_LAYOUTS_TD
#define GRAFT_TFL_OPTIMIZE_LAYOUTS_TD

include "tfl/optimize/transposes.td"

let header = "graft/patterns/tfl/optimize/layouts.h" in {

let reach = 1 in {
  def PermutationOf : Fn<IntsT, (ins ValueT:$value), "graft::tfl::PermutationOf($value)"> {
    let summary = "The constant permutation of the transpose that gives a value.";
  }
  def PermutationOfParts : Fn<IntsT, (ins ValuesT:$parts, IntT:$axis), "graft::tfl::PermutationOfParts($parts, $axis)"> {
    let summary = "The first `PermutationOf` a part. For channels, whose transposes may be reshapes, else `ChannelsFirst`.";
  }
  def TransposedValue : Fn<ValueT, (ins ValueT:$value), "$value.defining_op().operand(0)"> {
    let summary = "The input of the transpose that gives a value.";
  }
}
def UntransposedShape : Fn<IntsT, (ins TypeT:$type, IntsT:$perm), "graft::tfl::UntransposedShape($type, $perm)"> {
  let summary = "The shape that `perm` turns into that of a broadcast operand. Unknown if that moves an element.";
}
def PermuteBits : Fn<IntT, (ins IntT:$mask, IntT:$count, IntsT:$perm),
                     "graft::tfl::PermuteBits($mask, $count, $perm)"> {
  let summary = "`Permute`, for a mask with a bit for each of the first `count` axes. Those of other axes are set.";
}

}

def SourceAxes : Define<(ins IntsT:$axes, IntsT:$perm), (Gather (Axes $perm, (Length $perm)), $axes)> {
  let summary = "The axes of a transpose's input that these axes of its result come from.";
}
def SourceAxis : Define<(ins IntT:$axis, IntsT:$perm), (At (SourceAxes (List $axis), $perm), 0)> {
  let summary = "`SourceAxes`, for one axis.";
}
def PermutePads : Define<(ins TensorT:$pads, IntsT:$perm),
    (GatherKernel $pads, (Vector (Axes $perm, (Length $perm)), I32), 0, 0)> {
  let summary = "`Permute`, for a pair of pads for each axis.";
}

def UntransposedKernel : Define<(ins TensorT:$c, IntsT:$perm),
    (TransposeKernel (ReshapeKernel $c, (PadRank (Shape $c), (Length $perm))), (Invert $perm))> {
  let summary = "The tensor that `perm` turns into a broadcast constant.";
}
def Untransposed : Define<(ins ValueT:$y, IntsT:$perm),
    (If (Surely (Eq (PermutationOf $y), (Axes $perm, (Length $perm)))), (TransposedValue $y),
    (If (Surely (Eq (NumElements $y), 1)), $y,
    (If (IsConstant $y), (Const (UntransposedKernel $y, $perm)),
        (ReshapeLike $y, (WithShape $y, (UntransposedShape $y, $perm))))))> {
  let summary = "Builds what `perm` turns into an operand, at no more cost than a reshape. Unknown if it cannot.";
}

#endif // GRAFT_TFL_OPTIMIZE_LAYOUTS_TD
