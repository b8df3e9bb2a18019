// Axes and permutations. Entries may be negative, and then count from the end;
// results have none such. Axis `i` of a transpose is axis `perm[i]` of its input.
#ifndef GRAFT_BASE_FUNCTIONS_PERMUTATIONS_TD
#define GRAFT_BASE_FUNCTIONS_PERMUTATIONS_TD

include "base/functions/lists.td"
include "base/functions/numbers.td"

let header = "graft/runtime/functions/permutation.h" in {

def Axis : Fn<IntT, (ins IntT:$axis, IntT:$rank), "graft::Axis($axis, $rank)"> {
  let summary = "The axis, counted from 0. Unknown if it is out of range.";
}
def Axes : Fn<IntsT, (ins IntsT:$axes, IntT:$rank), "graft::Axes($axes, $rank)"> {
  let summary = "`Axis` of each entry.";
}
def IsPermutation : Fn<BoolT, (ins IntsT:$list), "graft::IsPermutation($list)"> {
  let summary = "Whether each axis occurs once.";
}
def IsIdentity : Fn<BoolT, (ins IntsT:$perm), "graft::IsIdentity($perm)"> {
  let summary = "Whether the permutation leaves every axis in place.";
}
def Compose : Fn<IntsT, (ins IntsT:$inner, IntsT:$outer), "graft::Compose($inner, $outer)"> {
  let summary = "The one permutation that does `inner` and then `outer`.";
}
def Invert : Fn<IntsT, (ins IntsT:$perm), "graft::Invert($perm)"> {
  let summary = "The permutation that undoes this one. Entry `a` is where axis `a` goes.";
}
def Permute : Fn<IntsT, (ins IntsT:$list, IntsT:$perm), "graft::Permute($list, $perm)"> {
  let summary = "The shape of a transpose, or any list reordered so. A conflict if `perm` does not fit.";
  let seesUnknown = 1;
}
def PermutationWithout : Fn<IntsT, (ins IntsT:$perm, IntsT:$axes), "graft::PermutationWithout($perm, $axes)"> {
  let summary = "What remains of a permutation once these axes of its result are reduced away.";
}
def SwapsLastAxes : Fn<BoolT, (ins IntsT:$perm), "graft::SwapsLastAxes($perm)"> {
  let summary = "Whether a permutation transposes matrices, and leaves their batch as it is.";
}
def ChannelsFirst : Fn<IntsT, (ins IntT:$rank), "graft::ChannelsFirst($rank)"> {
  let summary = "The permutation that moves the last axis next to the batch, as from NHWC to NCHW. Unknown below rank 3.";
}
def UntransposedShape : Fn<IntsT, (ins IntsT:$shape, IntsT:$perm), "graft::UntransposedShape($shape, $perm)"> {
  let summary = "The shape that `perm` turns into this one, with leading 1s if it is shorter. Unknown if that moves an element.";
}
def ReshapeAsPermutation : Fn<IntsT, (ins IntsT:$from, IntsT:$to), "graft::ReshapeAsPermutation($from, $to)"> {
  let summary = "The transpose that equals a reshape which only moves unit axes. Unknown for any other reshape.";
}
def AxisAfterReshape : Fn<IntT, (ins IntT:$axis, IntsT:$from, IntsT:$to), "graft::AxisAfterReshape($axis, $from, $to)"> {
  let summary = "Where an axis is after a reshape. Unknown if the reshape splits it or joins it to another.";
}

}

def FirstMove : Define<(ins IntsT:$perm),
    (List (Take (Without:$rest (Range 0, (Length $perm)), (List (At $perm, 1))),
                (Add:$place (IndexOf $rest, (Axis (At $perm, 0), (Length $perm))), 1)),
          (Axis (At $perm, 1), (Length $perm)), (Drop $rest, $place))> {
  let summary = "The permutation that moves just one axis: the second of `perm`, to behind its first.";
}

#endif // GRAFT_BASE_FUNCTIONS_PERMUTATIONS_TD
