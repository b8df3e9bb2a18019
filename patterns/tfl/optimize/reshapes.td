// Whatever only gives elements another shape becomes a reshape, which costs
// nothing and merges with its neighbours.
#ifndef GRAFT_TFL_OPTIMIZE_RESHAPES_TD
#define GRAFT_TFL_OPTIMIZE_RESHAPES_TD

include "tfl/builders.td"
include "tfl/optimize/op_groups.td"

defm TFL_ : ReshapeRules<TFL_ReshapeOp>;

// `source` gives `$out`, the elements of `$x` in their order.
class ToReshape<dag source, string text, list<dag> guards = []> : Pat<
    source, (ReshapeLike $x, $out), guards> {
  let summary = text;
  let keepsQuantization = 1;
}

def SqueezeToReshape : ToReshape<(TFL_SqueezeOp:$out $x, $_), "squeeze(x) -> reshape(x)">;
def ExpandDimsToReshape : ToReshape<(TFL_ExpandDimsOp:$out $x, $_), "expand_dims(x) -> reshape(x)">;

// A pack rescales a quantized operand to its own type.
def PackToReshape : ToReshape<(TFL_PackOp:$out (variadic $x), $_, $_), "pack(x) -> reshape(x)",
    [(SameElementType $x, $out)]>;

def KeepsElementOrder : Define<(ins IntsT:$perm, IntsT:$transposed),
    (Because (Every $j, (Range 1, (Length $perm)), (Every $i, (Range 0, $j),
                 (Any (Lt (At $perm, $i), (At $perm, $j)),
                      (Eq (At $transposed, $i), 1), (Eq (At $transposed, $j), 1)))),
             "it may swap two axes whose sizes are not 1")> {
  let summary = "Whether a transpose that ends in this shape only moves unit axes.";
}
def TransposeToReshape : ToReshape<(TFL_TransposeOp:$out $x, (Arith_ConstantOp $perm)),
    "transpose(x) -> reshape(x), if it only moves unit axes",
    [(KeepsElementOrder (Axes $perm, (Rank $out)), (Shape $out))]>;

def BroadcastToReshape : ToReshape<(TFL_BroadcastToOp:$out $x, $_),
    "broadcast_to(x) -> reshape(x), if it repeats nothing",
    [(Eq (NumElements $x), (NumElements $out))]>;

// These serve shapes with too many `?` for a reshape.
let keepsQuantization = 1 in {
  foreach inner = [TFL_SqueezeOp, TFL_ExpandDimsOp] in
    def Fold # TFL_Stem<inner>.text # IntoReshape : Pat<
        (TFL_ReshapeOp (inner $x, $_), $shape),
        (TFL_ReshapeOp $x, $shape)> {
      let summary = "reshape(" # inner.opName # "(x), s) -> reshape(x, s)";
    }

  def CancelSqueezeOfExpandDims : Pat<
      (TFL_SqueezeOp (TFL_ExpandDimsOp:$mid $x, (Arith_ConstantOp $axis)), $axes),
      (replaceWithValue $x),
      [(Eq (Axes $axes, (Rank $mid)), (Axes $axis, (Rank $mid)))]> {
    let summary = "squeeze(expand_dims(x, a), [a]) -> x";
  }

  def CancelExpandDimsOfSqueeze : Pat<
      (TFL_ExpandDimsOp (TFL_SqueezeOp $x, $axes), (Arith_ConstantOp $axis)),
      (replaceWithValue $x),
      [(Eq (Axes $axes, (Rank $x)), (Axes $axis, (Rank $x)))]> {
    let summary = "expand_dims(squeeze(x, [a]), a) -> x";
  }
}

#endif // GRAFT_TFL_OPTIMIZE_RESHAPES_TD
