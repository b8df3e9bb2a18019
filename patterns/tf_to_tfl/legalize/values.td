// Legalizes the ops that give a constant, facts of a shape, or random numbers.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_VALUES_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_VALUES_TD

include "tf_to_tfl/legalize/builtin.td"

def LegalizeConst : Pat<(TF_ConstOp:$out $value), (Arith_ConstantOp $value, (returnType $out))> {
  let summary = "tf.Const -> arith.constant";
}

def ForwardIdentity : Pat<(TF_IdentityOp $x), (replaceWithValue $x)> {
  let summary = "Identity(x) -> x";
}
// What is left gives a value another type, which a signature needs.
def LegalizeIdentity : Pat<(TF_IdentityOp $x), (TFL_ReshapeOp $x, (TF_ShapeOf $x))> {
  let summary = "Identity(x) -> reshape(x, Shape(x))";
}
def DropAssert : Pattern<(TF_AssertOp $_, $_, $_), []> {
  let summary = "Assert(condition) -> nothing, which erases the check";
}

def LegalizeShape : Legalize<(TF_ShapeOp $x), (TFL_ShapeOp $x)>;
def LegalizeRank : Legalize<(TF_RankOp $x), (TFL_RankOp $x)>;
def DecomposeSize : Pat<(TF_SizeOp:$out $x), (TF_ProdOp (TF_Converted (TF_ShapeOf $x), $out), (ScalarI32 0), false)> {
  let summary = "Size(x) -> Prod(Shape(x))";
}
def SplitShapeN : Pat<
    (TF_ShapeNOp:$outs $inputs), (Map $out, $outs, (TF_ShapeOp (At $inputs, (ResultNumber $out)), (returnType $out)))> {
  let summary = "ShapeN(x, y...) -> Shape(x), Shape(y)...";
}

def LegalizeFill : Legalize<(TF_FillOp $shape, $value), (TFL_FillOp $shape, $value)>;
def LegalizeRange : Legalize<(TF_RangeOp $start, $limit, $step), (TFL_RangeOp $start, $limit, $step)>;

foreach op = ["RandomUniform", "RandomStandardNormal"] in
  def Legalize # op : Legalize<(!cast<Op>("TF_" # op # "Op") $shape, $seed, $seed2),
                               (!cast<Op>("TFL_" # op # "Op") (TFL_AsI32 $shape), $seed, $seed2)>;
def LegalizeMultinomial : Legalize<
    (TF_MultinomialOp $logits, $count, $seed, $seed2), (TFL_MultinomialOp $logits, $count, $seed, $seed2)>;

// Preparation has turned those that a quantized type can express into one.
def LegalizeFakeQuantArgs : Legalize<
    (TF_FakeQuantWithMinMaxArgsOp $x, $min, $max, $bits, $narrow_range), (TFL_FakeQuantOp $x, $min, $max, $bits, $narrow_range),
    [(Supported (Not $narrow_range))]>;
def LegalizeFakeQuantVars : Legalize<
    (TF_FakeQuantWithMinMaxVarsOp $x, $min, $max, $bits, $narrow_range),
    (TFL_FakeQuantOp $x, (FloatOf $min), (FloatOf $max), $bits, $narrow_range),
    [(Supported (Not $narrow_range))]>;

#endif // GRAFT_TF_TO_TFL_LEGALIZE_VALUES_TD
