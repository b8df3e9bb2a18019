// Quantize ops that give back what they are given, and the moves that bring a
// reshape or a transpose out from between two of them.
#ifndef GRAFT_TFL_OPTIMIZE_QUANTIZATION_TD
#define GRAFT_TFL_OPTIMIZE_QUANTIZATION_TD

include "tfl/quantization_moves.td"

defm TFL_ : QuantizationRules<TFL_TransposeOp, TFL_ReshapeOp>;

// Between different types the pair rounds and clamps.
let keepsQuantization = 1 in {

def CancelQuantizeOfDequantize : Pat<
    (TFL_QuantizeOp:$out (TFL_DequantizeOp $x), $_),
    (replaceWithValue $x),
    [(SameElementType $x, $out)]> {
  let summary = "quantize(dequantize(x)) -> x, if it has that type";
}

def DropIdentityQuantize : Pat<
    (TFL_QuantizeOp:$out $x, $_),
    (replaceWithValue $x),
    [(SameElementType $x, $out)]> {
  let summary = "quantize(x) -> x, if it has that type";
}

}

#endif // GRAFT_TFL_OPTIMIZE_QUANTIZATION_TD
