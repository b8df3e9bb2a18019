// Lowers Roll to one gather for each axis. Slices and a concatenation would
// take three ops, and copy every element twice.
#ifndef GRAFT_TF_TO_TFL_PREPARE_ROLL_TD
#define GRAFT_TF_TO_TFL_PREPARE_ROLL_TD

include "tf/builders.td"

// The shift is reduced first and in its own type, so that nothing overflows.
def LowerRoll : Pat<
    (TF_RollOp $x, $shift, $axes),
    (TF_IdentityOp (TF_GatherV2Op $x, (TF_FloorModOp (TF_SubOp (TF_IndicesAlong $x, $axis), $reduced_shift), $n),
                                  (ScalarI32 $axis), 0, (returnType $x))),
    [(Eq (NumElements $axes), 1), (Let:$axis (IntOf $axes)),
     (Let:$n (TF_MaximumOp (TF_SizeAt $x, $axis), (ScalarI32 1))),
     (Let:$reduced_shift (TF_Converted (TF_FloorModOp $shift, (TF_Converted $n, $shift)), I32))]> {
  let summary = "Roll(x, shift, axis) -> Gather(x, (range(n) - shift) mod n, axis)";
}

def DropRollOfNoAxes : Pat<(TF_RollOp $x, $_, $axes), (TF_IdentityOp $x), [(Eq (NumElements $axes), 0)]>;

// Each step copies the rest of both lists, so a very long one is left alone.
def SplitRoll : Pat<
    (TF_RollOp $x, $shifts, $axes),
    (TF_RollOp (TF_RollOp $x, (TF_Entries $shifts, [0]), (ConstI32 (Take $axes, 1))),
               (TF_Entries $shifts, (Range 1, (NumElements $axes))), (ConstI32 (Drop $axes, 1))),
    [(Terminating (Gt (NumElements $axes), 1)), (Profitable (Le (NumElements $axes), 64))]> {
  let summary = "Roll(x, [s, t...], [a, b...]) -> Roll(Roll(x, [s], [a]), [t...], [b...])";
}

#endif // GRAFT_TF_TO_TFL_PREPARE_ROLL_TD
