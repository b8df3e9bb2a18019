// What a permutation or a broadcast on one side of a reshape is on the other.
#ifndef GRAFT_TFL_OPTIMIZE_REGROUPING_TD
#define GRAFT_TFL_OPTIMIZE_REGROUPING_TD

include "base/graft.td"

let header = "graft/patterns/tfl/optimize/regrouping.h" in {

def PermutationBeforeReshape : Fn<IntsT, (ins IntsT:$perm, IntsT:$from, IntsT:$to),
                                  "graft::tfl::PermutationBeforeReshape($perm, $from, $to)"> {
  let summary = "The permutation of `from` that orders the elements as `perm` does after a reshape to `to`. Unknown if there is none.";
}
def OperandBeforeReshape : Fn<IntsT, (ins IntsT:$operand, IntsT:$from, IntsT:$to),
                              "graft::tfl::OperandBeforeReshape($operand, $from, $to)"> {
  let summary = "The shape in which an operand broadcasts into `from` as it does into `to`. Unknown if there is none.";
}

}

def PermutationAfterReshape : Define<(ins IntsT:$perm, IntsT:$from, IntsT:$to),
    (Invert (PermutationBeforeReshape (Invert $perm), $to, $from))> {
  let summary = "The permutation that ends in the shape `to`, and orders the elements as `perm` does, which ends in `from`.";
}

#endif // GRAFT_TFL_OPTIMIZE_REGROUPING_TD
