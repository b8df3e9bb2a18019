// What the targets of the GPU delegate and of Micro share.
#ifndef GRAFT_TFL_TARGETS_DEVICE_TD
#define GRAFT_TFL_TARGETS_DEVICE_TD

include "tfl/targets/builtin/target.td"

// A runtime that has just these ops, sealed or not, and the builtins of those names.
class TFL_Device<string name, string summary, list<Op> ops, list<string> builtins> : TFL_Target<name, summary> {
  let always = 0;
  let has = ops # [TFL_CustomOp, TFL_NoValueOp, TFL_QConstOp]<Op>;
  let hasByName = ["tflite.tensor", "tflite.CUSTOM"]
                  # !foreach(builtin, builtins # !foreach(op, ops, !toupper(op.opName)), "tflite." # builtin);
}

def TFL_IsStored : Define<(ins ValueT:$value), (Any (WillBeConstant $value), (IsOp $value, TFL_QConstOp))> {
  let summary = "Whether the file holds the elements of the value, quantized or not.";
}

defvar TFL_Tensors = (List (Operands $_op), (Results $_op));

#endif // GRAFT_TFL_TARGETS_DEVICE_TD
