// Chains of transposes and reshapes. Each rule leaves fewer transposes, or as
// many and fewer reshapes.
#ifndef GRAFT_TFL_OPTIMIZE_TRANSPOSES_TD
#define GRAFT_TFL_OPTIMIZE_TRANSPOSES_TD

include "generic/transposes.td"
include "tfl/optimize/channels_last.td"
include "tfl/optimize/op_groups.td"
include "base/functions/regrouping.td"
include "tfl/optimize/reshapes.td"

defm TFL_ : TransposeRules<TFL_TransposeOp, TFL_ReshapeOp>;

// The shape of the input is the one that the permutation turns into that of `like`.
def ReshapeAndTranspose : Define<(ins ValueT:$x, IntsT:$perm, TypeT:$like),
    (TransposeBy (ReshapeTo $x, (Permute (Shape $like), (Invert $perm))), $perm)> {
  let summary = "Builds a reshape of `x` and then a transpose, which ends in the shape of `like`.";
}

class ChainRule<dag source, dag result, list<dag> guards, string ranked> : Pat<
    source, result,
    [(HasOneUse $first), (HasOneUse $second)] # guards # TFL_WithinRank<TFL_TransposeOp, [ranked]>.guards> {
  let keepsQuantization = 1;
}
class Crosses<dag permutation> {
  dag guard = (Because (IsKnown permutation), "the transpose parts axes that the reshape joins");
}

def FoldTransposeOfTrivialReshape : Pat<
    (TFL_TransposeOp (TFL_ReshapeOp:$mid $x, $_), (Arith_ConstantOp $perm)),
    (TransposeBy $x, (Compose $moves, $perm)),
    [(Because (IsKnown (ReshapeAsPermutation:$moves (Shape $x), (Shape $mid))),
              "the reshape does more than move unit axes")]> {
  let summary = "transpose(reshape(x), p) -> transpose(x, q), if the reshape only moves unit axes";
  let keepsQuantization = 1;
}

defvar TransposesAroundReshape =
    (TFL_TransposeOp:$out (TFL_ReshapeOp:$second (TFL_TransposeOp:$first $x, (Arith_ConstantOp $p)), $_),
                          (Arith_ConstantOp $q));
defvar OuterStays = (Profitable (Because (Not (All (Eq $q, (ChannelsFirst (Rank $out))), (PrefersChannelsLast $out))),
                                         "more is gained by moving the outer transpose down"));

def MergeTransposesBeforeReshape : ChainRule<TransposesAroundReshape,
    (ReshapeLike (TransposeBy $x, (Compose $p, $moved)), $out),
    [Crosses<(PermutationBeforeReshape:$moved $q, (Shape $first), (Shape $second))>.guard, OuterStays], "x"> {
  let summary = "transpose(reshape(transpose(x))) -> reshape(transpose(x))";
}

def MergeTransposesAfterReshape : ChainRule<TransposesAroundReshape,
    (ReshapeAndTranspose $x, (Compose $moved, $q), $out),
    [Crosses<(PermutationAfterReshape:$moved $p, (Shape $first), (Shape $second))>.guard, OuterStays], "out"> {
  let summary = "transpose(reshape(transpose(x))) -> transpose(reshape(x))";
}

defvar ReshapesAroundTranspose =
    (TFL_ReshapeOp:$out (TFL_TransposeOp:$second (TFL_ReshapeOp:$first $x, $_), (Arith_ConstantOp $p)), $shape);

def MergeReshapesAfterTranspose : ChainRule<ReshapesAroundTranspose,
    (TFL_ReshapeOp (TransposeBy $x, $moved), $shape),
    [Crosses<(PermutationBeforeReshape:$moved $p, (Shape $x), (Shape $first))>.guard], "x"> {
  let summary = "reshape(transpose(reshape(x))) -> reshape(transpose(x))";
}

def MergeReshapesBeforeTranspose : ChainRule<ReshapesAroundTranspose,
    (ReshapeAndTranspose $x, $moved, $out),
    [Crosses<(PermutationAfterReshape:$moved $p, (Shape $second), (Shape $out))>.guard], "out"> {
  let summary = "reshape(transpose(reshape(x))) -> transpose(reshape(x))";
}

#endif // GRAFT_TFL_OPTIMIZE_TRANSPOSES_TD
