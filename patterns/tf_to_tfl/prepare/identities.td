// Removes the ops that give their operand as it is.
#ifndef GRAFT_TF_TO_TFL_PREPARE_IDENTITIES_TD
#define GRAFT_TF_TO_TFL_PREPARE_IDENTITIES_TD

include "tf/ops.td"

def DropIdentity : Pat<(TF_IdentityOp $x), (replaceWithValue $x)>;

// An Identity takes the declared type of the value that it replaces, and stays
// for legalization only if its operand cannot stand in. So these become one, and
// so do the results of other lowerings.
def TF_PassOps : OpGroup<[
    TF_PlaceholderWithDefaultOp, TF_PreventGradientOp, TF_SnapshotOp, TF_StopGradientOp, TF_XlaShardingOp]>;
def DropPassOp : Pat<(TF_PassOps $x), (TF_IdentityOp $x)>;
def DropSameTypeCast : Pat<(TF_CastOp:$out $x, $_), (TF_IdentityOp $x), [(SameElementType $x, $out)]>;

def DropCheckNumerics : Pat<(TF_CheckNumericsOp $x, $_), (TF_IdentityOp $x)> {
  let summary = "CheckNumerics(x) -> Identity(x), which erases the check";
}

// The op fails on any other shape, so it stays unless the type rules that out.
def DropProvenEnsureShape : Pat<
    (TF_EnsureShapeOp $x, $shape), (TF_IdentityOp $x),
    [(Because (Eq (WithShape $x, (Merge (Shape $x), (SpelledShape (AttrText $shape)))), (TypeOf $x)),
              "the type ", (TypeOf $x), " does not prove ", (AttrText $shape))]> {
  let summary = "EnsureShape(x) -> Identity(x), which erases a check that the type of x proves";
}

def SplitIdentityN : Pat<
    (TF_IdentityNOp:$outs $inputs),
    (Map $out, $outs, (TF_IdentityOp (At $inputs, (ResultNumber $out)), (returnType $out)))> {
  let summary = "IdentityN(x, y...) -> Identity(x), Identity(y)...";
}

#endif // GRAFT_TF_TO_TFL_PREPARE_IDENTITIES_TD
