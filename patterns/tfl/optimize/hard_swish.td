// x * relu6(x + 3) / 6, in any grouping, becomes hard_swish.
#ifndef GRAFT_TFL_OPTIMIZE_HARD_SWISH_TD
#define GRAFT_TFL_OPTIMIZE_HARD_SWISH_TD

include "tfl/optimize/idiom.td"

// By now the ReLU is the add's fused activation.
defvar HardGate = Spelling<"", "relu6(x + 3)",
    (TFL_AddOp F32Tensor:$x, (Arith_ConstantOp:$three $_), TFL_AF_Relu6)>;

multiclass HardSwishRules<Op scale, string text, string number> {
  foreach product = GatedProducts<HardGate, scale, text>.all in
    def NAME # product.stem : Pat<product.pattern, (TFL_HardSwishOp $x),
        [(IsNumber $three, 3, $x), (IsNearNumber $factor, F<number>, $x)]> {
      let summary = product.text # " -> hard_swish(x)";
      let fidelity = Rounding;
    }
}

defm FuseHardSwishByMul : HardSwishRules<TFL_MulOp, " * (1/6)", "0.16666667">;
defm FuseHardSwishByDiv : HardSwishRules<TFL_DivOp, " / 6", "6">;

#endif // GRAFT_TFL_OPTIMIZE_HARD_SWISH_TD
