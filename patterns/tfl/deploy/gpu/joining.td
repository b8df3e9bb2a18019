// Joins two neighbouring axes, `i` and the next, into one.
#ifndef GRAFT_TFL_DEPLOY_GPU_JOINING_TD
#define GRAFT_TFL_DEPLOY_GPU_JOINING_TD

include "tfl/optimize/reshapes.td"

def Next : Define<(ins IntsT:$list, IntT:$i), (At $list, (Add $i, 1))> {
  let summary = "The entry after the one at `i`.";
}
def WithJoint : Define<(ins IntsT:$list, IntT:$i, IntsT:$joint),
    (List (Take $list, $i), $joint, (Drop $list, (Add $i, 2)))> {
  let summary = "The list with `joint` in place of the two entries.";
}
def JoinedSizes : Define<(ins IntsT:$sizes, IntT:$i),
    (WithJoint $sizes, $i, (List (Mul (At $sizes, $i), (Next $sizes, $i))))> {
  let summary = "The sizes with their product in place of the two.";
}
def JoinedType : Define<(ins TypeT:$type, IntT:$i), (WithShape $type, (JoinedSizes (Shape $type), $i))>;
def JoinedAxis : Define<(ins IntT:$axis, IntT:$i), (If (Gt $axis, $i), (Sub $axis, 1), $axis)> {
  let summary = "Where an axis is once the two are one.";
}
def Joined : Define<(ins ValueT:$x, IntT:$i), (ReshapeLike $x, (JoinedType $x, $i))> {
  let summary = "Builds `x` with the two axes joined.";
}

def BroadcastsBothOrNeither : Define<(ins ValueT:$x, ValueT:$out, IntT:$i),
    (Any (All (Eq (At (PadRank:$sizes (Shape $x), (Rank $out)), $i), 1), (Eq (Next $sizes, $i), 1)),
         (All (Eq (At $sizes, $i), (Dim $out, $i)), (Eq (Next $sizes, $i), (Next (Shape $out), $i))))> {
  let summary = "Whether an operand that broadcasts to `out` treats the two axes alike.";
}
def JoinedOperand : Define<(ins ValueT:$x, ValueT:$out, IntT:$i),
    (If (Lt (Add (Rank $x), (Add $i, 1)), (Rank $out)), $x,
        (ReshapeLike $x, (WithShape $x, (JoinedSizes (PadRank (Shape $x), (Rank $out)), $i))))> {
  let summary = "`Joined`, for an operand that broadcasts to `out`. One that has neither axis stays as it is.";
}

// The first axis is tried last, because the delegate takes it for the batch.
def JoiningOrder : Define<(ins IntT:$rank), (List (Range 1, (Sub $rank, 1)), 0)>;

// Guards that bind `$i` to an axis `$j` of `value` for which `canJoin` holds.
class FindJoint<dag canJoin, string value = "x"> {
  defvar rank = !dag(Rank, ?, [value]);
  list<dag> guards = [
      (Profitable (Gt rank, 4)),
      (Because (IsKnown (At:$i (JoiningOrder rank),
                               (IndexOf (Map $j, (JoiningOrder rank), (If (Surely canJoin), 1, 0)), 1))),
               "it treats no two neighbouring axes as it would treat one")];
}

#endif // GRAFT_TFL_DEPLOY_GPU_JOINING_TD
