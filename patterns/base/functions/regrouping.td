// What a permutation or a broadcast on one side of a reshape is on the other.
#ifndef GRAFT_BASE_FUNCTIONS_REGROUPING_TD
#define GRAFT_BASE_FUNCTIONS_REGROUPING_TD

include "base/functions/permutations.td"

let header = "graft/runtime/functions/regrouping.h" in {

def PermutationBeforeReshape : Fn<IntsT, (ins IntsT:$perm, IntsT:$from, IntsT:$to),
                                  "graft::PermutationBeforeReshape($perm, $from, $to)"> {
  let summary = "The permutation of `from` that orders the elements as `perm` does after a reshape to `to`. Unknown if there is none.";
}
def OperandBeforeReshape : Fn<IntsT, (ins IntsT:$operand, IntsT:$from, IntsT:$to),
                              "graft::OperandBeforeReshape($operand, $from, $to)"> {
  let summary = "The shape in which an operand broadcasts into `from` as it does into `to`. Unknown if there is none.";
}

}

def PermutationAfterReshape : Define<(ins IntsT:$perm, IntsT:$from, IntsT:$to),
    (Invert (PermutationBeforeReshape (Invert $perm), $to, $from))> {
  let summary = "The permutation that ends in the shape `to`, and orders the elements as `perm` does, which ends in `from`.";
}

#endif // GRAFT_BASE_FUNCTIONS_REGROUPING_TD
