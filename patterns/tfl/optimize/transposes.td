// Chains of transposes and reshapes. Each rule leaves fewer transposes, or as
// many and fewer reshapes.
#ifndef GRAFT_TFL_OPTIMIZE_TRANSPOSES_TD
#define GRAFT_TFL_OPTIMIZE_TRANSPOSES_TD

include "base/functions/regrouping.td"
include "generic/transposes.td"
include "tfl/optimize/reshapes.td"

defm TFL_ : TransposeRules<TFL_TransposeOp, TFL_ReshapeOp>;

def PrefersChannelsLast : Fn<BoolT, (ins ValueT:$value), "graft::tfl::PrefersChannelsLast($_builder, $value)"> {
  let summary = "Whether a transpose by `ChannelsFirst` that gave this value would, moving down, remove others.";
  let failure = (Say "the ops below would save no transposes");
  let header = "graft/patterns/tfl/optimize/transpose_sinking.h";
  let advisory = 1;
}
// The shape of the input is the one that the permutation turns into that of `like`.
def ReshapeAndTranspose : Define<(ins ValueT:$x, IntsT:$perm, TypeT:$like),
    (TransposeBy (ReshapeTo $x, (Permute (Shape $like), (Invert $perm))), $perm)> {
  let summary = "Builds a reshape of `x` and then a transpose, which ends in the shape of `like`.";
}
defvar PartsJoinedAxes = "the transpose parts axes that the reshape joins";

// `$x`, transposed by `$p`, reshaped, and transposed by `$q`. The last stays if
// ExtractTransposeFromShuffle would bring it back.
def Shuffled : Fragment<(ins $x, $p, $first, $second, $q),
    (where (TFL_TransposeOp:$out (TFL_ReshapeOp:$second (TFL_TransposeOp:$first $x, (Arith_ConstantOp $p)), $_),
                                 (Arith_ConstantOp $q)),
           (HasOneUse $first), (HasOneUse $second),
           (Terminating (Not (All (Eq $q, (ChannelsFirst (Rank $out))), (PrefersChannelsLast $out)))))>;

let keepsQuantization = 1 in {

def FoldTransposeOfTrivialReshape : Pat<
    (TFL_TransposeOp (TFL_ReshapeOp:$mid $x, $_), (Arith_ConstantOp $perm)),
    (TransposeBy $x, (Compose $moves, $perm)),
    [(Because (Let:$moves (ReshapeAsPermutation (Shape $x), (Shape $mid))),
              "the reshape does more than move unit axes")]> {
  let summary = "transpose(reshape(x), p) -> transpose(x, q), if the reshape only moves unit axes";
}

def MergeTransposesBeforeReshape : Pat<
    (Shuffled:$out $x, $p, $first, $second, $q),
    (ReshapeLike (TransposeBy $x, (Compose $p, $moved)), $out),
    [(Because (Let:$moved (PermutationBeforeReshape $q, (Shape $first), (Shape $second))), PartsJoinedAxes)]> {
  let summary = "transpose(reshape(transpose(x))) -> reshape(transpose(x))";
}
def MergeTransposesAfterReshape : Pat<
    (Shuffled:$out $x, $p, $first, $second, $q),
    (ReshapeAndTranspose $x, (Compose $moved, $q), $out),
    [(Because (Let:$moved (PermutationAfterReshape $p, (Shape $first), (Shape $second))), PartsJoinedAxes)]> {
  let summary = "transpose(reshape(transpose(x))) -> transpose(reshape(x))";
}

def MergeReshapesAfterTranspose : Pat<
    (TFL_ReshapeOp:$out (TFL_TransposeOp:$second (TFL_ReshapeOp:$first $x, $_), (Arith_ConstantOp $p)), $shape),
    (TFL_ReshapeOp (TransposeBy $x, $moved), $shape),
    [(HasOneUse $first), (HasOneUse $second), (IgnoresInputShape $shape, $out),
     (Because (Let:$moved (PermutationBeforeReshape $p, (Shape $x), (Shape $first))), PartsJoinedAxes)]> {
  let summary = "reshape(transpose(reshape(x))) -> reshape(transpose(x))";
}
def MergeReshapesBeforeTranspose : Pat<
    (TFL_ReshapeOp:$out (TFL_TransposeOp:$second (TFL_ReshapeOp:$first $x, $_), (Arith_ConstantOp $p)), $_),
    (ReshapeAndTranspose $x, $moved, $out),
    [(HasOneUse $first), (HasOneUse $second),
     (Because (Let:$moved (PermutationAfterReshape $p, (Shape $second), (Shape $out))), PartsJoinedAxes)]> {
  let summary = "reshape(transpose(reshape(x))) -> transpose(reshape(x))";
}

}

#endif // GRAFT_TFL_OPTIMIZE_TRANSPOSES_TD
