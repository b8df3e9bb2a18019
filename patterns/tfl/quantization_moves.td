// Moves a dialect's reshape and transpose above a quantize and dequantize. The
// pair then stands next to the op that reads it, and weights fold into place.
#ifndef GRAFT_TFL_QUANTIZATION_MOVES_TD
#define GRAFT_TFL_QUANTIZATION_MOVES_TD

include "tfl/ops.td"

// `element` is the quantized type of `$quantized` once it is moved by `$how`.
// It is unknown where scales for each index of an axis would lose their axis.
class ReorderDequantQuant<string stem, Op move, dag element> : Pat<
    (move:$out (TFL_DequantizeOp:$rounded (TFL_QuantizeOp:$quantized $x, $_)), $how),
    (TFL_DequantizeOp (TFL_QuantizeOp (move $x, $how, (returnType $out)), $type, (returnType $type))),
    [(IsFloat $x), (Profitable (Any (All (HasOneUse $rounded), (HasOneUse $quantized)), (IsConstant $x))),
     (Let:$type (TensorType (Shape $out), element))]> {
  let ruleName = "Reorder" # stem # "DequantQuant";
  let summary = !tolower(stem) # "(dequantize(quantize(x))) -> dequantize(quantize(" # !tolower(stem) # "(x)))";
  let keepsQuantization = 1;
}

multiclass QuantizationRules<Op transpose, Op reshape> {
  def ReorderReshape : ReorderDequantQuant<"Reshape", reshape, (ReshapedElement $quantized, (Shape $out))>;
  def ReorderTranspose : ReorderDequantQuant<"Transpose", transpose, (TransposedElement $quantized, $how)>;
}

#endif // GRAFT_TFL_QUANTIZATION_MOVES_TD
