// Quantized types. Each function takes a tensor type or its element type.
#ifndef GRAFT_BASE_FUNCTIONS_QUANTIZATION_TD
#define GRAFT_BASE_FUNCTIONS_QUANTIZATION_TD

include "base/functions/shapes.td"

def IsQuantized : TypeTest<"$type.quantization() != nullptr", "Whether the elements are quantized.">,
                  AsConstraint;

let header = "graft/runtime/functions/quantization.h" in {

def IsPerAxis : TypeTest<"graft::IsKnown(graft::QuantizedAxis($type))",
                         "Whether there is a scale for each index of one axis.">;
def QuantizedAxis : Fn<IntT, (ins TypeT:$type), "graft::QuantizedAxis($type)"> {
  let summary = "The axis that has the scales. Unknown unless `IsPerAxis`.";
}
def WithQuantizedAxis : Fn<TypeT, (ins TypeT:$type, IntT:$axis), "graft::WithQuantizedAxis($type, $axis)"> {
  let summary = "The element type, with its scales on another axis.";
}
def Scale : Fn<FloatT, (ins TypeT:$type), "graft::Scale($type)"> {
  let summary = "The scale of a per-tensor type.";
}
def ZeroPoint : Fn<IntT, (ins TypeT:$type), "graft::ZeroPoint($type)"> {
  let summary = "The zero point of a per-tensor type.";
}
def StorageType : Fn<TypeT, (ins TypeT:$type), "graft::Type::Get($type.context(), $type.storage_kind())"> {
  let summary = "The type in which elements are stored.";
}
def ExpressedType : Fn<TypeT, (ins TypeT:$type), "graft::ExpressedType($type)"> {
  let summary = "The float type that quantized elements stand for.";
}
def ScaledQuantization : Fn<TypeT, (ins TypeT:$type, TensorT:$factors), "graft::ScaledQuantization($type, $factors)"> {
  let summary = "The quantized type whose numbers are those of `type` times `factors`. Unknown if there is none.";
}
def QuantizedType : Fn<TypeT, (ins TypeT:$storage, FloatT:$scale, IntT:$zeroPoint),
                       "graft::QuantizedType($storage, $scale, $zeroPoint)"> {
  let summary = "A per-tensor element type that stands for f32.";
}

}

def IsPerTensor : Define<(ins TypeT:$type), (All (IsQuantized $type), (Not (IsPerAxis $type)))> {
  let summary = "Whether one scale serves the whole tensor.";
}
def MoveQuantizedAxis : Define<(ins TypeT:$type, IntT:$axis),
    (If (IsPerAxis $type), (WithQuantizedAxis $type, $axis), (ElementType $type))> {
  let summary = "The element type, with its scales on `axis` if it has one per index.";
}

#endif // GRAFT_BASE_FUNCTIONS_QUANTIZATION_TD
