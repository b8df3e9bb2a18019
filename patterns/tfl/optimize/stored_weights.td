// Constants are quantized once, and stored as the integers that they become. At
// each inference that would take longer than their layer, and keep it from XNNPACK.
#ifndef GRAFT_TFL_OPTIMIZE_STORED_WEIGHTS_TD
#define GRAFT_TFL_OPTIMIZE_STORED_WEIGHTS_TD

include "tfl/builders.td"

def AsSigned : Fn<TypeT, (ins TypeT:$type), "graft::tfl::AsSigned($type)"> {
  let summary = "The quantized i8 that has the numbers of a quantized ui8. Any other type stays.";
  let header = "graft/patterns/tfl/optimize/weights.h";
}
def QuantizedConst : Define<(ins TensorT:$numbers, TypeT:$type),
    (TFL_QConstOp (WithElement:$stored $numbers, $type),
                  (RetypeKernel (QuantizeKernel $numbers, $stored), (WithElement $numbers, (StorageType $type))))> {
  let summary = "Builds a constant of the numbers, in a quantized type.";
}
// Other rules first move these above the quantize, where they fold.
def IsLaidOut : Define<(ins ValueT:$weights),
    (Not (Surely (Some $reader, (ReadersOf $weights), (IsOp $reader, OpGroup<[TFL_ReshapeOp, TFL_TransposeOp]>))))>;
def IsReadByOps : Define<(ins ValueT:$weights),
    (Because (Not (Surely (Some $reader, (ReadersOf $weights), (Eq $reader, $weights)))),
             "it is returned, and XNNPACK fails on a result that it has unpacked")>;

let keepsQuantization = 1 in {

def StoreQuantizedConstant : Pat<
    (TFL_QuantizeOp:$out (Arith_ConstantOp $c), $_),
    (QuantizedConst $c, $out),
    [(Profitable (Not (Surely (Some $reader, (ReadersOf $out), (IsOp $reader, TFL_DequantizeOp)))))]> {
  let summary = "quantize(c) -> c as a quantized constant";
}

// XNNPACK unpacks only i8.
def StoreQuantizedWeights : Pat<
    (TFL_DequantizeOp:$out (TFL_QuantizeOp:$stored (Arith_ConstantOp $c), $_)),
    (TFL_DequantizeOp (QuantizedConst $c, (AsSigned $stored))),
    [(Profitable (Eq (BitWidth $stored), 8)), (Profitable (IsLaidOut $out)), (IsReadByOps $out)]> {
  let summary = "dequantize(quantize(c)) -> dequantize(c as i8)";
}

def StoreWeightsAsSigned : Pat<
    (TFL_DequantizeOp:$out (TFL_QConstOp:$stored $_, $integers)),
    (TFL_DequantizeOp (QuantizedConst (RetypeKernel $integers, $stored), (AsSigned $stored))),
    [(HasOneUse $stored), (Terminating (Eq (StorageType $stored), UI8)), (IsReadByOps $out)]> {
  let summary = "dequantize(c as ui8) -> dequantize(c as i8)";
}

// For other widths, and where a target objects to the integers.
def StoreRoundedWeights : Pat<
    (TFL_DequantizeOp:$out (TFL_QuantizeOp:$stored (Arith_ConstantOp $c), $_)),
    (Const (DequantizeKernel (QuantizeKernel $c, $stored), $out)),
    [(Profitable (IsLaidOut $out))], [], (addBenefit -1)> {
  let summary = "dequantize(quantize(c)) -> c, rounded";
}

}

def FoldFakeQuant : Pat<
    (TFL_FakeQuantOp (Arith_ConstantOp $c), $min, $max, $bits, $narrow),
    (Const (FakeQuantKernel $c, (ScalarTensor $c, $min), (ScalarTensor $c, $max), $bits, $narrow))> {
  let summary = "fake_quant(c) -> c, rounded";
}

#endif // GRAFT_TFL_OPTIMIZE_STORED_WEIGHTS_TD
