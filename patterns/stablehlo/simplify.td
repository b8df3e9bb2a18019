// --stablehlo-simplify: moves transposes towards the results of a function, where they meet and cancel.
#ifndef GRAFT_STABLEHLO_SIMPLIFY_TD
#define GRAFT_STABLEHLO_SIMPLIFY_TD

include "stablehlo/ops.td"

// Merging and cancelling.

def RemoveIdentityTranspose : Pat<(HLO_TransposeOp $x, $perm), (replaceWithValue $x), [(IsIdentity $perm)]> {
  let summary = "transpose(x, identity) -> x";
}
def MergeTransposes : Pat<
    (HLO_TransposeOp (HLO_TransposeOp $x, $inner), $outer), (HLO_TransposeOp $x, (Compose $inner, $outer))> {
  let summary = "transpose(transpose(x, p), q) -> transpose(x, p[q])";
}
def MergeTransposeIntoBroadcast : Pat<
    (HLO_TransposeOp:$out (HLO_BroadcastInDimOp $x, $axes), $perm),
    (HLO_BroadcastInDimOp $x, (Gather (Invert $perm), $axes), (returnType $out))> {
  let summary = "transpose(broadcast(x, axes), p) -> broadcast(x, where p puts axes)";
}
def MergeReshapes : Pat<(HLO_ReshapeOp:$out (HLO_ReshapeOp $x)), (HLO_ReshapeOp $x, (returnType $out))>;

// Deferring. A transpose with other users would stay, and a rule would add one.

def Transposed : Fragment<(ins $x, $perm), (where (HLO_TransposeOp:$t $x, $perm), (HasOneUse $t))>;
// An operand beside transpose(x, perm), which is had untransposed at no cost.
def Beside : Fragment<(ins $plain, $x, $perm), (oneOf
    (HLO_TransposeOp $plain, $perm),
    (where (HLO_BroadcastInDimOp $y, $axes),
           (Let:$plain (HLO_BroadcastInDimOp $y, (Gather $perm, $axes), (returnType (WithElement $x, $y))))),
    (where (Arith_ConstantOp $y), (Let:$plain (HLO_ConstantOp (TransposeKernel $y, (Invert $perm))))))>;

defvar HLO_Pointwise = OpsWith<Elementwise, HLO_Dialect>;

def DeferTransposePastUnary : Pat<(HLO_Pointwise:$f (Transposed $x, $perm)), (HLO_TransposeOp (like $f, $x), $perm)> {
  let summary = "f(transpose(x, p)) -> transpose(f(x), p)";
}
def DeferLeftTranspose : Pat<
    (HLO_Pointwise:$f (Transposed $x, $perm), (Beside $y, $x, $perm)), (HLO_TransposeOp (like $f, $x, $y), $perm)> {
  let summary = "f(transpose(x, p), y) -> transpose(f(x, y untransposed), p)";
}
def DeferRightTranspose : Pat<
    (HLO_Pointwise:$f (Beside $y, $x, $perm), (Transposed $x, $perm)), (HLO_TransposeOp (like $f, $y, $x), $perm)> {
  let summary = "f(y, transpose(x, p)) -> transpose(f(y untransposed, x), p)";
}
def DeferTransposePastSelect : Pat<
    (HLO_SelectOp (oneOf (HLO_TransposeOp $pred, $perm), (where $pred, (Eq (Rank $pred), 0))),
                  (HLO_TransposeOp:$t $x, $perm), (HLO_TransposeOp:$u $y, $perm)),
    (HLO_TransposeOp (HLO_SelectOp $pred, $x, $y), $perm), [(Profitable (Any (HasOneUse $t), (HasOneUse $u)))]> {
  let summary = "select(transpose(c) or a scalar, transpose(x), transpose(y)) -> transpose(select(c, x, y))";
}

def HLO_Untransposed : Define<(ins AttrT:$list, IntsT:$perm),
    (Permute (HLO_OrAll $list, 1, (Length $perm)), (Invert $perm))> {
  let summary = "A list with an entry for each axis after a transpose, as it is before it.";
}
def HLO_UntransposedPadding : Define<(ins AttrT:$padding, IntsT:$perm),
    (TensorOfInts (TensorType (List (Length $perm), 2), I64),
        (Map $i, (Range 0, (Mul:$count (Length $perm), 2)),
             (At (HLO_OrAll $padding, 0, $count), (Add (Mul (At (Invert $perm), (Div $i, 2)), 2), (Mod $i, 2)))))>;

// A window is reduced in the order of its indices, which the transpose changes.
// So the body must be commutative, and a sum rounds differently.
class DeferPastWindow<OpOrGroup reducer> : Pat<
    (HLO_ReduceWindowOp (variadic (Transposed $x, $perm)), (variadic $init), $size, $strides, $spacing, $dilations,
                        $padding, (region:$body (reducer $_, $_))),
    (HLO_TransposeOp
        (HLO_ReduceWindowOp (variadic $x), (variadic $init), (HLO_Untransposed $size, $perm),
            (HLO_Untransposed $strides, $perm), (HLO_Untransposed $spacing, $perm),
            (HLO_Untransposed $dilations, $perm), (HLO_UntransposedPadding $padding, $perm), $body),
        $perm)> {
  let summary = "reduce_window(transpose(x, p), w) -> transpose(reduce_window(x, w untransposed), p)";
}
def DeferTransposePastExtremeWindow : DeferPastWindow<OpGroup<[HLO_MaxOp, HLO_MinOp]>>;
def DeferTransposePastSumWindow : DeferPastWindow<HLO_AddOp> { let fidelity = Rounding; }

def HLO_Simplify : RuleSet<"stablehlo-simplify", "Defers, merges and cancels StableHLO's transposes."> {
  // Folding would spell its results as arith.constant.
  let foldConstants = 0;
}

#endif // GRAFT_STABLEHLO_SIMPLIFY_TD
