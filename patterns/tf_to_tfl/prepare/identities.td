// Removes the ops that give their operand as it is.
#ifndef GRAFT_TF_TO_TFL_PREPARE_IDENTITIES_TD
#define GRAFT_TF_TO_TFL_PREPARE_IDENTITIES_TD

include "tf/ops.td"

class DropPassOp<dag source> : Pat<source, (replaceWithValue $x)> {
  let summary = !getdagop<Op>(source).opName # "(x) -> x";
}
def DropIdentity : DropPassOp<(TF_IdentityOp $x)>;

// An Identity takes the declared type of the value that it replaces, and stays
// for legalization only if its operand cannot stand in. So these become one, and
// so do the results of other lowerings.
class PassOpToIdentity<dag source, list<dag> guards = []> : Pat<source, (TF_IdentityOp $x), guards> {
  let summary = !getdagop<Op>(source).opName # "(x) -> Identity(x)";
}
def DropSnapshot : PassOpToIdentity<(TF_SnapshotOp $x)>;
def DropStopGradient : PassOpToIdentity<(TF_StopGradientOp $x)>;
def DropPreventGradient : PassOpToIdentity<(TF_PreventGradientOp $x, $_)>;
def DropPlaceholderWithDefault : PassOpToIdentity<(TF_PlaceholderWithDefaultOp $x)>;
def DropXlaSharding : PassOpToIdentity<(TF_XlaShardingOp $x, $_, $_, $_)>;
def DropSameTypeCast : PassOpToIdentity<(TF_CastOp:$out $x, $_), [(SameElementType $x, $out)]>;

def DropCheckNumerics : PassOpToIdentity<(TF_CheckNumericsOp $x, $_)> {
  let summary = "CheckNumerics(x) -> Identity(x), which erases the check";
}

// The op fails on any other shape, so it stays unless the type rules that out.
def DropProvenEnsureShape : PassOpToIdentity<
    (TF_EnsureShapeOp $x, $shape),
    [(Because (Eq (TensorType (Merge (Shape $x), (SpelledShape (AttrText $shape))), (ElementType $x)), (TypeOf $x)),
              "the type ", (TypeOf $x), " does not prove ", (AttrText $shape))]> {
  let summary = "EnsureShape(x) -> Identity(x), which erases a check that the type of x proves";
}

def SplitIdentityN : Pat<
    (TF_IdentityNOp:$outs $inputs),
    (Map $out, $outs, (TF_IdentityOp (At $inputs, (ResultNumber $out)), (returnType $out)))> {
  let summary = "IdentityN(x, y...) -> Identity(x), Identity(y)...";
}

#endif // GRAFT_TF_TO_TFL_PREPARE_IDENTITIES_TD
