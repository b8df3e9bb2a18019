// Legalizes the ops that give a constant, facts of a shape, or random numbers.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_VALUES_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_VALUES_TD

include "tf_to_tfl/legalize/fallback.td"

def LegalizeConst : Pat<(TF_ConstOp:$out $value), (Arith_ConstantOp $value, (returnType $out))>;

def ForwardIdentity : Pat<(TF_IdentityOp $x), (replaceWithValue $x)>;
// What is left gives a value another type, which a signature needs.
def LegalizeIdentity : Pat<(TF_IdentityOp $x), (TFL_ReshapeOp $x, (TF_ShapeOf $x))>;
def DropOpOverNoAxes : Fallback<
    (OpGroup<[TF_MeanOp, TF_ReverseV2Op, TF_SliceOp, TF_SumOp, TF_TransposeOp]> $x, $for_each_axis), (TF_IdentityOp $x),
    "op(x, []) -> Identity(x)", [(Eq (NumElements $for_each_axis), 0)]>;
def DropAssert : Pattern<(TF_AssertOp $_, $_, $_), []> {
  let summary = "Assert(condition) -> nothing, which erases the check";
}

def LegalizeShape : Pat<(TF_ShapeOp $x), (TFL_ShapeOp $x)>;
def LegalizeRank : Pat<(TF_RankOp $x), (TFL_RankOp $x)>;
def DecomposeSize : Fallback<
    (TF_SizeOp:$out $x), (TF_ProdOp (TF_Converted (TF_ShapeOf $x), $out), (ScalarI32 0), false),
    "Size(x) -> Prod(Shape(x))">;
def SplitShapeN : Fallback<
    (TF_ShapeNOp:$outs $inputs), (Map $out, $outs, (TF_ShapeOp (At $inputs, (ResultNumber $out)), (returnType $out))),
    "ShapeN(x, y...) -> Shape(x), Shape(y)...">;

def LegalizeFill : Pat<(TF_FillOp $shape, $value), (TFL_FillOp $shape, $value)>;
def FillToBroadcast : Fallback<
    (TF_FillOp $shape, $x), (TFL_BroadcastToOp $x, $shape), "Fill(shape, x) -> broadcast_to(x, shape)">;
def LegalizeRange : Pat<(TF_RangeOp $start, $limit, $step), (TFL_RangeOp $start, $limit, $step)>;

def RandomBuiltins : OpTable<[
    [TF_RandomStandardNormalOp, TFL_RandomStandardNormalOp], [TF_RandomUniformOp, TFL_RandomUniformOp]]>;
def LegalizeRandom : Pat<(RandomBuiltins:$op $shape, $seed, $seed2), (RandomBuiltins $op, (AsI32 $shape), $seed, $seed2)>;
def LegalizeMultinomial : Pat<
    (TF_MultinomialOp $logits, $count, $seed, $seed2), (TFL_MultinomialOp $logits, $count, $seed, $seed2)>;

// Preparation has turned those that a quantized type can express into one.
def LegalizeFakeQuantArgs : Pat<
    (TF_FakeQuantWithMinMaxArgsOp $x, $min, $max, $bits, $narrow), (TFL_FakeQuantOp $x, $min, $max, $bits, $narrow)>;
def TF_RoundedToGrid : Define<(ins TypeT:$like, FloatT:$number, FloatT:$min, FloatT:$max, IntT:$bits, BoolT:$narrow),
    (Const (FakeQuantKernel (ScalarTensor $like, $number), (ScalarTensor $like, $min), (ScalarTensor $like, $max),
                            $bits, $narrow))>;
// In TensorFlow's own order of operations, which decides each tie.
def DecomposeFakeQuant : Fallback<
    (TF_FakeQuantWithMinMaxArgsOp $x, $min, $max, $bits, $narrow),
    (TF_MulOp (TF_FloorOp (TF_AddV2Op (TF_SubOp (TF_MulOp (TF_SubOp (TF_ClipByValueOp $x, $low, $high), $low), $scale),
                                                (TF_RoundOp (TF_MulOp (TF_NegOp $low), $scale))),
                                      (ScalarLike $x, F<"0.5">))),
              (TF_DivOp $range, $steps)),
    "FakeQuant(x) -> floor(clip(x) * scale + 0.5) / scale",
    [(Lt $min, $max), (Let:$low (TF_RoundedToGrid $x, F<"-inf">, $min, $max, $bits, $narrow)),
     (Let:$high (TF_RoundedToGrid $x, F<"inf">, $min, $max, $bits, $narrow)),
     (Let:$range (TF_SubOp (ScalarLike $x, $max), (ScalarLike $x, $min))),
     (Let:$steps (ScalarLike $x, (Sub (TF_HighestLevel $bits, false), (If $narrow, 1, 0)))),
     (Let:$scale (TF_DivOp $steps, $range))]> {
  let fidelity = Rounding;
}
def FakeQuantVarsToArgs : Pat<
    (TF_FakeQuantWithMinMaxVarsOp $x, $min, $max, $bits, $narrow),
    (TF_FakeQuantWithMinMaxArgsOp $x, (FloatOf $min), (FloatOf $max), $bits, $narrow)>;

#endif // GRAFT_TF_TO_TFL_LEGALIZE_VALUES_TD
