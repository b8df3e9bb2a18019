// Leaky ReLU, PReLU, ELU and Mish: about x where it is positive, and something else
// below.
#ifndef GRAFT_TFL_OPTIMIZE_RECTIFIERS_TD
#define GRAFT_TFL_OPTIMIZE_RECTIFIERS_TD

include "tfl/optimize/idiom.td"

defvar Sloped = (TFL_MulOp $x, (Arith_ConstantOp:$alpha $_), TFL_AF_None);
defvar Zero = (Arith_ConstantOp:$zero $_);

// With a slope of 0, the product is NaN at infinity.
def FuseLeakyReluFromMaximum : Pat<
    (TFL_MaximumOp (either F32Tensor:$x, Sloped)),
    (TFL_LeakyReluOp $x, (FloatOf $alpha)),
    [(Gt (FloatOf $alpha), 0), (Le (FloatOf $alpha), 1), (Fits $alpha, $x)]> {
  let summary = "maximum(x, x * a) -> leaky_relu(x, a), if 0 < a <= 1";
}

// The converter's verifier wants the slopes to have one axis fewer than x.
def Rectify : Define<(ins ValueT:$x, TensorT:$slopes),
    (If (IsSplat $slopes),
        (TFL_LeakyReluOp $x, (FloatOf $slopes)),
        (TFL_PReluOp $x, (Const (ReshapeKernel $slopes, (Drop (PadRank (Shape $slopes), (Rank $x)), 1)))))> {
  let summary = "Builds a leaky_relu for one slope, or a prelu for several.";
}
def CanRectify : Define<(ins ValueT:$x, ValueT:$slopes),
    (All (Fits $slopes, $x), (IsFinite $slopes), (Supported (Any (IsSplat $slopes), (Le (Rank $x), 4))))> {
  let summary = "Whether `Rectify` can apply these slopes.";
}

defvar Positive = (TFL_ReluOp F32Tensor:$x);
defvar ScaledNegative = (TFL_MulOp (TFL_ReluOp (TFL_NegOp $x)), (Arith_ConstantOp:$alpha $_), TFL_AF_None);

def FusePReluFromAdd : Pat<
    (TFL_AddOp (either Positive, ScaledNegative), TFL_AF_None),
    (Rectify $x, (UnaryKernel<"Neg"> $alpha)), [(CanRectify $x, $alpha)]> {
  let summary = "relu(x) + relu(-x) * a -> prelu(x, -a)";
}
def FusePReluFromSub : Pat<
    (TFL_SubOp Positive, ScaledNegative, TFL_AF_None),
    (Rectify $x, $alpha), [(CanRectify $x, $alpha)]> {
  let summary = "relu(x) - relu(-x) * a -> prelu(x, a)";
}
def FusePReluFromMinimum : Pat<
    (TFL_AddOp (either Positive, (TFL_MulOp (TFL_MinimumOp $x, Zero), (Arith_ConstantOp:$alpha $_), TFL_AF_None)),
               TFL_AF_None),
    (Rectify $x, $alpha), [(IsNumber $zero, 0, $x), (CanRectify $x, $alpha)]> {
  let summary = "relu(x) + minimum(x, 0) * a -> prelu(x, a)";
}

class ExpMinusOne<dag power> {
  dag pattern = (TFL_SubOp power, (Arith_ConstantOp:$one $_), TFL_AF_None);
}
defvar IsPositive = (TFL_GreaterOp:$positive F32Tensor:$x, Zero);
defvar EluGuards = [(IsNumber $zero, 0, $x), (IsNumber $one, 1, $x)];

foreach select = [TFL_SelectOp, TFL_SelectV2Op] in {
  defvar stem = TFL_Stem<select>.text;

  foreach compare = [TFL_GreaterOp, TFL_GreaterEqualOp] in
    def FusePReluFrom # stem # TFL_Stem<compare>.text : Pat<
        (select (compare F32Tensor:$x, Zero), $x, Sloped),
        (Rectify $x, $alpha), [(IsNumber $zero, 0, $x), (CanRectify $x, $alpha)]> {
      let summary = select.opName # "(" # compare.opName # "(x, 0), x, x * a) -> prelu(x, a)";
    }

  def FuseEluFrom # stem : Pat<
      (select IsPositive, $x, ExpMinusOne<(TFL_ExpOp $x)>.pattern), (TFL_EluOp $x), EluGuards> {
    let summary = select.opName # "(x > 0, x, exp(x) - 1) -> elu(x)";
    let fidelity = Rounding;
  }

  // JAX keeps positive numbers from the exp. A select with a splat is a
  // select_v2 by now.
  def FuseGuardedEluFrom # stem : Pat<
      (select IsPositive, $x,
              ExpMinusOne<(TFL_ExpOp (TFL_SelectV2Op $positive, (Arith_ConstantOp:$unused $_), $x))>.pattern),
      (TFL_EluOp $x), EluGuards # [(Fits $unused, $x)]> {
    let summary = select.opName # "(x > 0, x, exp(select_v2(x > 0, c, x)) - 1) -> elu(x)";
    let fidelity = Rounding;
  }
}

// Mish. Softplus is lowered so that its exp cannot overflow, but tanh gives 1 long
// before that, and for infinity too.
def DropSoftplusCapBeforeTanh : Pat<
    (TFL_TanhOp (TFL_MaximumOp:$softplus F32Tensor:$x,
        (TFL_LogOp (TFL_AddOp (TFL_ExpOp (TFL_MinimumOp $x, (Arith_ConstantOp:$cap $_))),
                              (Arith_ConstantOp:$one $_), TFL_AF_None)))),
    (TFL_TanhOp (TFL_LogOp (TFL_AddOp (TFL_ExpOp $x), $one, TFL_AF_None))),
    [(HasOneUse $softplus), (IsBetween $cap, 10, F<"inf">, $x), (IsNumber $one, 1, $x)]> {
  let summary = "tanh(maximum(x, log(exp(minimum(x, c)) + 1))) -> tanh(log(exp(x) + 1)), if c >= 10";
  let fidelity = Rounding;
}

#endif // GRAFT_TFL_OPTIMIZE_RECTIFIERS_TD
