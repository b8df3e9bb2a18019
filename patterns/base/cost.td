// What an op costs to run. The bytes that it moves follow from its types, and a
// target says whether an accelerator takes it. Its definition may add:
//
//   let multiplyAdds = (SumsOf $output, (Drop (Shape $filter), 1));
//   let innerLoops = (NumRuns (Shape $input), (Shape $output));
//
// `innerLoops` counts how often its innermost loop starts, which outweighs the
// bytes where that loop is short. Each `?` counts as 1.
#ifndef GRAFT_BASE_COST_TD
#define GRAFT_BASE_COST_TD

include "base/functions/shapes.td"

let header = "graft/runtime/functions/shapes.h" in {

def KnownProduct : Fn<IntT, (ins IntsT:$sizes), "graft::KnownProduct($sizes)"> {
  let summary = "The product of the sizes that are known.";
}
def NumRuns : Fn<IntT, (ins IntsT:$other, IntsT:$shape), "graft::NumRuns($other, $shape)"> {
  let summary = "How many runs `shape` has of its last axes, as far as those all equal the ones of `other`, or all differ.";
}

}

def SumsOf : Define<(ins TypeT:$sums, IntsT:$terms), (KnownProduct (List (Shape $sums), $terms))> {
  let summary = "The multiply-adds of a tensor in which each element is a sum over axes of these sizes.";
}

let header = "graft/runtime/rewrite/cost.h" in {

def TimeOf : Fn<FloatT, (ins ValueT:$result), "graft::TimeOf($_builder, $result.defining_op())"> {
  let summary = "The nanoseconds that the cost model gives the op of this value.";
  let reach = 2;
}
def Pays : Fn<BoolT, (ins ValueT:$new, ValueT:$old), "graft::Pays($_builder, $new, $old)"> {
  let summary = "Whether the ops that a `Let` has built take less time than those that go if `new` replaces `old`. "
                "graft-check takes it to hold.";
  let failure = (Say "by the cost model it would save no time");
  let advisory = 1;
  let seesUsers = 1;
}

}

#endif // GRAFT_BASE_COST_TD
