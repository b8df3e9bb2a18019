// Moves a dialect's reshape and transpose above a quantize and dequantize. The
// pair then stands next to the op that reads it, and weights fold into place.
#ifndef GRAFT_GENERIC_QUANTIZATION_TD
#define GRAFT_GENERIC_QUANTIZATION_TD

include "tfl/ops.td"

// `element` is the quantized type of `$quantized` once it is moved by `$how`.
// It is unknown where scales for each index of an axis would lose their axis.
class ReorderDequantQuant<Op move, dag element> : Pat<
    (move:$out (TFL_DequantizeOp:$rounded (TFL_QuantizeOp:$quantized $x, $_)), $how),
    (TFL_DequantizeOp (TFL_QuantizeOp (move $x, $how, (returnType $out)),
                                      (TensorType:$type (Shape $out), element), (returnType $type))),
    [(IsFloat $x),
     (Profitable (Any (All (HasOneUse $rounded), (HasOneUse $quantized)), (IsConstant $x)))]> {
  let keepsQuantization = 1;
}

multiclass QuantizationRules<Op transpose, Op reshape> {
  def ReorderReshapeDequantQuant
      : ReorderDequantQuant<reshape, (ReshapedElement $quantized, (Shape $out))> {
    let ruleName = "ReorderReshapeDequantQuant";
    let summary = "reshape(dequantize(quantize(x))) -> dequantize(quantize(reshape(x)))";
  }
  def ReorderTransposeDequantQuant
      : ReorderDequantQuant<transpose, (TransposedElement $quantized, $how)> {
    let ruleName = "ReorderTransposeDequantQuant";
    let summary = "transpose(dequantize(quantize(x))) -> dequantize(quantize(transpose(x)))";
  }
}

#endif // GRAFT_GENERIC_QUANTIZATION_TD
