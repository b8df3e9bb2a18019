// tfl ops that make and read quantized tensors.
#ifndef GRAFT_TFL_OPS_QUANTIZATION_TD
#define GRAFT_TFL_OPS_QUANTIZATION_TD

include "tfl/ops/dialect.td"

def TensorTypeAttr : TypeAttrOf<AnyTensor>;

let library = TFL_Ops in {

def TFL_QuantizeOp : TFL_PlainOp<"quantize", "Rounds floats, or quantized numbers, to a quantized type.",
    (ins TFL_TensorOf<[F32, TFL_Q]>:$input, TensorTypeAttr:$qtype),
    (outs TFL_TensorOf<[QI8, QUI8, QI16, QI4, QUI4, QI32, TFL_Quint8]>:$output), [Pure, NeverFold]>,
    TFL_Builtin<114, "1.14", "", [TFL_Version<2, "1.15", [TFL_OutputIs<"INT16">]>,
        TFL_Version<3, "2.7", [TFL_OutputIsPerAxis]>, TFL_ForType<4, "2.21", "INT4">,
        TFL_Version<4, "2.21", [TFL_OutputIs<"INT4">]>, TFL_ForType<5, "2.21", "UINT4">,
        TFL_Version<5, "2.21", [TFL_OutputIs<"UINT4">]>]> {
  let resultShape = (Shape $input);
  let resultElement = (ElementType $qtype);
  let kernel = (If (Any (IsQuantized $input), (Eq (ElementType $input), (ExpressedType $output))),
                   (QuantizeKernel $input, $output), (NoKernel));
}
def TFL_DequantizeOp : TFL_PlainOp<"dequantize", "The f32 that quantized numbers or f16 stand for.",
    (ins TFL_TensorOf<[TFL_Q, F16]>:$input), (outs TFL_FpTensor:$output), [Pure, NeverFold]>,
    TFL_Builtin<6, "1.13.1", "", [TFL_ForInt8<>, TFL_ForType<3, "1.15", "INT16 FLOAT16">,
        TFL_Version<5, "2.7", [TFL_IsPerAxis<0>]>, TFL_ForType<6, "2.18", "INT4">, TFL_ForType<7, "2.21", "INT2">,
        TFL_ForType<8, "2.22", "UINT4">, TFL_ForFloat8<9>]> {
  let resultShape = (Shape $input);
  let kernel = (DequantizeKernel $input, $output);
}
def TFL_FakeQuantOp : TFL_PureOp<"fake_quant", "Rounds to a fixed grid.", [F32], "input", "output", [NeverFold]>,
    TFL_Builtin<80, "1.5", "FakeQuantOptions", [TFL_ForOption<2, "1.10", "narrow_range">]> {
  let arguments = (ins T:$input, F32Attr:$min, F32Attr:$max,
                       ConfinedAttr<I32Attr, [IntMinValue<2>, IntMaxValue<16>]>:$num_bits, BoolAttr:$narrow_range);
  let kernel = (FakeQuantKernel $input, (ScalarTensor $input, $min), (ScalarTensor $input, $max),
                                $num_bits, $narrow_range);
}

def TFL_QConstOp : TFL_PlainOp<"pseudo_qconst", "A quantized constant.",
    (ins TensorTypeAttr:$qtype, ElementsAttr:$value), (outs TFL_TensorOf<[TFL_Q]>:$output),
    [Pure, NeverFold, CostsNothing]> {
  let resultShape = (Shape (TypeOf $value));
  let resultElement = (ElementType $qtype);
  let kernel = (RetypeKernel $value, $output);
}
def TFL_SparseQConstOp : TFL_PlainOp<"pseudo_sparse_qconst", "A quantized constant that is stored without its zeros.",
    (ins TensorTypeAttr:$qtype, ElementsAttr:$value, OpaqueAttr:$s_param, ElementsAttr:$compressed_data),
    (outs TFL_TensorOf<[TFL_Q]>:$output), [Pure, NeverFold, CostsNothing]>;

}

#endif // GRAFT_TFL_OPS_QUANTIZATION_TD
