// Moves transposes towards the results of a function, where they meet and cancel.
#ifndef STABLEHLO_SIMPLIFY_TD
#define STABLEHLO_SIMPLIFY_TD

include "stablehlo/ops.td"

def : RuleSet<"hlo-simplify", "Defer, merge and cancel transposes, and remove shape assertions."> {
  // Folding would spell its results as arith.constant.
  let foldConstants = 0;
}

def RemoveShapeAssertion : Pattern<
    (HLO_CustomCallOp:$call $_, ConstantStrAttr<StrAttr, "shape_assertion">, $_), [],
    [(Eq (Length (Results $call)), 0)]> {
  let summary = "custom_call @shape_assertion(...) is erased, and its check with it";
}

// Merging and cancelling.

def RemoveIdentityTranspose : Pat<
    (HLO_TransposeOp $x, $perm), (replaceWithValue $x), [(IsIdentity $perm)]> {
  let summary = "transpose(x, identity) -> x";
}

def MergeTransposes : Pat<
    (HLO_TransposeOp (HLO_TransposeOp $x, $inner), $outer),
    (HLO_TransposeOp $x, (Compose $inner, $outer))> {
  let summary = "transpose(transpose(x, p), q) -> transpose(x, p then q)";
}

def MergeTransposeIntoBroadcast : Pat<
    (HLO_TransposeOp:$out (HLO_BroadcastInDimOp $x, $axes), $perm),
    (HLO_BroadcastInDimOp $x, (Gather (Invert $perm), $axes), (returnType $out))> {
  let summary = "transpose(broadcast(x, axes), p) -> broadcast(x, where p puts axes)";
}

def MergeReshapes : Pat<
    (HLO_ReshapeOp:$out (HLO_ReshapeOp $x)), (HLO_ReshapeOp $x, (returnType $out))> {
  let summary = "reshape(reshape(x)) -> reshape(x)";
}

// Deferring past elementwise ops. A transpose with other users would stay, and
// the rule would add one.

foreach op = [HLO_ExpOp, HLO_LogOp, HLO_NegOp, HLO_RsqrtOp, HLO_TanhOp] in
  def : Pat<(op (HLO_TransposeOp:$t $x, $perm)), (HLO_TransposeOp (op $x), $perm),
            [(HasOneUse $t)]> {
    let ruleName = "DeferTransposePastUnary";
    let summary = "f(transpose(x, p)) -> transpose(f(x), p)";
  }

// An operand that can be built untransposed at no cost, beside transpose(x, perm).
class FreeOperand<string kind_, dag source_, dag untransposed_> {
  string kind = kind_;
  dag source = source_;
  dag untransposed = untransposed_;
}
defvar FreeOperands = [
  FreeOperand<"Transpose", (HLO_TransposeOp $y, $perm), (replaceWithValue $y)>,
  FreeOperand<"Broadcast", (HLO_BroadcastInDimOp $y, $axes),
      (HLO_BroadcastInDimOp $y, (Gather $perm, $axes), (returnType $x))>,
  FreeOperand<"Constant", (Arith_ConstantOp $y),
      (HLO_ConstantOp (TransposeKernel $y, (Invert $perm)))>,
];

foreach op = [HLO_AddOp, HLO_DivOp, HLO_MaxOp, HLO_MinOp, HLO_MulOp, HLO_SubtractOp] in
  foreach other = FreeOperands in
    let ruleName = "DeferTransposeBeside" # other.kind in {
      def : Pat<(op (HLO_TransposeOp:$t $x, $perm), other.source),
                (HLO_TransposeOp (op $x, other.untransposed), $perm), [(HasOneUse $t)]> {
        let summary = "f(transpose(x, p), y) -> transpose(f(x, y untransposed), p)";
      }
      def : Pat<(op other.source, (HLO_TransposeOp:$t $x, $perm)),
                (HLO_TransposeOp (op other.untransposed, $x), $perm), [(HasOneUse $t)]> {
        let summary = "f(y, transpose(x, p)) -> transpose(f(y untransposed, x), p)";
      }
    }

let ruleName = "DeferTransposePastSelect" in {
  def : Pat<
      (HLO_SelectOp (HLO_TransposeOp $pred, $perm), (HLO_TransposeOp:$t $x, $perm),
                    (HLO_TransposeOp:$u $y, $perm)),
      (HLO_TransposeOp (HLO_SelectOp $pred, $x, $y), $perm),
      [(Any (HasOneUse $t), (HasOneUse $u))]> {
    let summary = "select(transpose(c), transpose(x), transpose(y)) -> transpose(select(c, x, y))";
  }
  def : Pat<
      (HLO_SelectOp $pred, (HLO_TransposeOp:$t $x, $perm), (HLO_TransposeOp:$u $y, $perm)),
      (HLO_TransposeOp (HLO_SelectOp $pred, $x, $y), $perm),
      [(Eq (Rank $pred), 0), (Any (HasOneUse $t), (HasOneUse $u))]> {
    let summary = "select(scalar, transpose(x), transpose(y)) -> transpose(select(scalar, x, y))";
  }
}

// Deferring past reduce_window.

// A list with an entry for each axis after a transpose, as it is before it. An
// absent list is all ones.
def Untransposed : Define<(ins AttrT:$list, IntsT:$perm),
    (If (IsKnown $list), (Permute (IntsOf $list), (Invert $perm)), (Repeat 1, (Length $perm)))>;

// Likewise for the rows of `padding`, which is all zeros if it is absent.
def UntransposedPadding : Define<(ins AttrT:$padding, IntsT:$perm),
    (TensorOfInts (TensorType (List (Length $perm), 2), I64),
        (If (IsKnown $padding),
            (Map $i, (Range 0, (Mul (Length $perm), 2)),
                (At (IntsOf $padding), (Add (Mul (At (Invert $perm), (Div $i, 2)), 2), (Mod $i, 2)))),
            (List 0)))>;

// A window is reduced in the order of its indices, which the transpose changes.
// So the body must be commutative, and a sum or a product rounds differently.
class DeferPastWindow<Op reducer, Fidelity fidelity_> : Pat<
    (HLO_ReduceWindowOp (variadic (HLO_TransposeOp:$t $x, $perm)), (variadic $init),
        $size, $strides, $base_dilations, $window_dilations, $padding,
        (region:$body (reducer $_, $_))),
    (HLO_TransposeOp
        (HLO_ReduceWindowOp (variadic $x), (variadic $init),
            (Untransposed $size, $perm), (Untransposed $strides, $perm),
            (Untransposed $base_dilations, $perm), (Untransposed $window_dilations, $perm),
            (UntransposedPadding $padding, $perm), $body),
        $perm),
    [(HasOneUse $t)]> {
  let summary = "reduce_window(transpose(x, p), w) -> transpose(reduce_window(x, w untransposed), p)";
  let fidelity = fidelity_;
}
def DeferTransposePastMaxWindow : DeferPastWindow<HLO_MaxOp, Exact>;
def DeferTransposePastMinWindow : DeferPastWindow<HLO_MinOp, Exact>;
def DeferTransposePastSumWindow : DeferPastWindow<HLO_AddOp, Rounding>;

#endif // STABLEHLO_SIMPLIFY_TD
