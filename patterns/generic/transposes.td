// Rules for a dialect's transpose op. A permutation may be i32 or i64 and may
// hold negative entries; the ones built here are i32 and hold none.
#ifndef GRAFT_GENERIC_TRANSPOSES_TD
#define GRAFT_GENERIC_TRANSPOSES_TD

include "base/graft.td"

class MergeTransposes<Op transpose, dag guard> : Pat<
    (transpose (transpose:$mid $x, (Arith_ConstantOp $inner)), (Arith_ConstantOp $outer)),
    (transpose $x, (ConstI32 (Compose $inner, $outer))),
    [guard]>;

let keepsQuantization = 1 in multiclass TransposeRules<Op transpose, Op reshape> {
  def FoldDoubleTranspose : MergeTransposes<transpose, (HasOneUse $mid)> {
    let ruleName = "FoldDoubleTranspose";
    let summary = "transpose(transpose(x, p), q) -> transpose(x, p[q])";
  }

  // The inner transpose stays for its other users, so this saves an op only
  // where the two cancel, or once all its users have gone past it.
  def BypassSharedTranspose : MergeTransposes<transpose, (Profitable (Not (HasOneUse $mid)))> {
    let ruleName = "BypassSharedTranspose";
    let summary = "transpose(t, q) -> transpose(x, p[q]), where t = transpose(x, p) has other users";
  }

  def DropIdentityTranspose : Pat<(transpose $x, (Arith_ConstantOp $perm)), (replaceWithValue $x), [(IsIdentity $perm)]> {
    let ruleName = "DropIdentityTranspose";
    let summary = "transpose(x, [0, 1, ...]) -> x";
  }

  def FoldTrivialReshapeIntoTranspose : Pat<
      (reshape:$out (transpose:$mid $x, (Arith_ConstantOp $perm)), $_),
      (transpose $x, (ConstI32 (Compose $perm, $moves))),
      [(HasOneUse $mid),
       (Because (Let:$moves (ReshapeAsPermutation (Shape $mid), (Shape $out))),
                "the reshape does more than move unit axes")]> {
    let ruleName = "FoldTrivialReshapeIntoTranspose";
    let summary = "reshape(transpose(x, p)) -> transpose(x, q), if the reshape only moves unit axes";
  }
}

#endif // GRAFT_GENERIC_TRANSPOSES_TD
