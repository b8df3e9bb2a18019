// Leaky ReLU, PReLU, ELU and Mish: about x where it is positive, and something else
// below.
#ifndef GRAFT_TFL_OPTIMIZE_RECTIFIERS_TD
#define GRAFT_TFL_OPTIMIZE_RECTIFIERS_TD

include "tfl/optimize/numbers.td"
include "tfl/optimize/weights.td"

// `$y` times constant slopes, which leave the shape of `$x` as it is.
def Sloped : Fragment<(ins $y, $slopes, $x),
    (where (TFL_MulOp $y, (Arith_ConstantOp:$c $slopes), TFL_AF_None), (Fits $c, $x), (IsFinite $c), (CanCopy $c))>;

// With a slope of 0, the product is NaN at infinity.
def FuseLeakyRelu : Pat<
    (TFL_MaximumOp (either F32Tensor:$x, (Sloped $x, $alpha, $x))),
    (TFL_LeakyReluOp $x, (FloatOf $alpha)),
    [(Gt (FloatOf $alpha), 0), (Le (FloatOf $alpha), 1)]> {
  let summary = "maximum(x, x * a) -> leaky_relu(x, a), if 0 < a <= 1";
}

// The converter's verifier wants the slopes to have one axis fewer than x.
def Rectify : Define<(ins ValueT:$x, TensorT:$slopes),
    (If (IsSplat $slopes),
        (TFL_LeakyReluOp $x, (FloatOf $slopes)),
        (TFL_PReluOp $x, (Const (ReshapeKernel $slopes, (Drop (PadRank (Shape $slopes), (Rank $x)), 1)))))> {
  let summary = "Builds a leaky_relu for one slope, or a prelu for several.";
}

def FusePRelu : Pat<
    (oneOf (Selects (OpGroup<[TFL_GreaterOp, TFL_GreaterEqualOp]> $x, (Exactly 0, $x)), $x, (Sloped $x, $a, $x)),
           (TFL_AddOp (either (TFL_ReluOp $x), (Sloped (TFL_MinimumOp $x, (Exactly 0, $x)), $a, $x)), TFL_AF_None),
           (TFL_SubOp (TFL_ReluOp $x), (Sloped (TFL_ReluOp (TFL_NegOp $x)), $a, $x), TFL_AF_None)),
    (Rectify $x, $a),
    [(F32Tensor $x)]> {
  let summary = "select(x > 0, x, x * a), relu(x) + minimum(x, 0) * a or relu(x) - relu(-x) * a -> prelu(x, a)";
}
def FuseNegatedPRelu : Pat<
    (TFL_AddOp (either (TFL_ReluOp F32Tensor:$x), (Sloped (TFL_ReluOp (TFL_NegOp $x)), $a, $x)), TFL_AF_None),
    (Rectify $x, (UnaryKernel<"Neg"> $a))> {
  let summary = "relu(x) + relu(-x) * a -> prelu(x, -a)";
}

def PlusOne : Fragment<(ins $y, $x), (TFL_AddOp $y, (Exactly 1, $x), TFL_AF_None)>;
// log(y + 1), perhaps with m - ((m + 1) - 1), which the sum rounded away, added back.
def LogOfOnePlus : Fragment<(ins $y, $x), (oneOf
    (TFL_LogOp (PlusOne $y, $x)),
    (TFL_AddOp (TFL_LogOp (PlusOne $y, $x)),
               (TFL_SubOp (TFL_MinimumOp:$m $y, (Exactly 1, $x)),
                          (TFL_SubOp (PlusOne $m, $x), (Exactly 1, $x), TFL_AF_None), TFL_AF_None), TFL_AF_None))>;

let fidelity = Rounding in {

// JAX keeps positive numbers from the exp. A select with a splat is a select_v2 by now.
def FuseElu : Pat<
    (Selects (TFL_GreaterOp:$positive $x, (Exactly 0, $x)), $x,
             (TFL_SubOp (TFL_ExpOp (oneOf $x, (where (TFL_SelectV2Op $positive, $unused, $x), (Fits $unused, $x)))),
                        (Exactly 1, $x), TFL_AF_None)),
    (TFL_EluOp $x)> {
  let summary = "select(x > 0, x, exp(x) - 1) -> elu(x)";
}

// Mish. Softplus is lowered with a cap, so that its exp cannot overflow. Past 10 tanh
// gives 1 anyway, and up to 40 the square of the exp is finite.
def FuseTanhOfSoftplus : Pat<
    (TFL_TanhOp (TFL_MaximumOp:$softplus F32Tensor:$x,
                                         (LogOfOnePlus (TFL_ExpOp:$e (TFL_MinimumOp $x, (Between 10, 40, $x))), $x))),
    (TFL_DivOp (TFL_MulOp:$n $e, (TFL_AddOp $e, (ScalarLike:$two $x, 2), TFL_AF_None), TFL_AF_None),
               (TFL_AddOp $n, $two, TFL_AF_None), TFL_AF_None),
    [(HasOneUse $softplus)]> {
  let summary = "tanh(softplus(x)) -> n / (n + 2), where n = exp(x) * (exp(x) + 2)";
}

}

#endif // GRAFT_TFL_OPTIMIZE_RECTIFIERS_TD
