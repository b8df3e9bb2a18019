// What the rules of legalization share.
//
// A rule that puts a builtin in the place of a tf op states none of the runtime's
// limits: it declines where a target objects, and then a fallback is tried.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_FALLBACK_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_FALLBACK_TD

include "tf/builders.td"
include "tfl/builders.td"

class Fallback<dag source, dag result, string equation, list<dag> guards = [], int benefit = -1>
    : Pat<source, result, guards, [], (addBenefit benefit)> {
  let summary = equation;
}

// The largest i64 means "to the end" of a slice, and a cast alone would make it -1.
def SaturatedI32 : Define<(ins ValueT:$x),
    (AsI32 (If (Eq (ElementType $x), I64),
               (TF_ClipByValueOp $x, (ScalarLike $x, -2147483647), (ScalarLike $x, 2147483647)), $x))>;

def IsHighRank : Define<(ins TypeT:$type), (All (Profitable (Gt (Rank $type), 4)), (Not (IsPerAxis $type)))> {
  let summary = "Whether fewer axes could help, as no runtime turns down four, and no scales are tied to one.";
}

#endif // GRAFT_TF_TO_TFL_LEGALIZE_FALLBACK_TD
