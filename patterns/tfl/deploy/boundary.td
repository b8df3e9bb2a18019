// --tfl-strip-quantization: these rules bring each quantize to its input and each
// dequantize to its output. No rule may change a signature, so StripQuantization
// in boundary.h then takes them off.
#ifndef GRAFT_TFL_DEPLOY_BOUNDARY_TD
#define GRAFT_TFL_DEPLOY_BOUNDARY_TD

include "tfl/ops.td"

let header = "graft/engine/passes/boundary.h", advisory = 1, seesUsers = 1 in {
  def IsModelInput : Fn<BoolT, (ins ValueT:$value), "graft::IsModelInput($value)"> {
    let summary = "Whether the value is an argument of a public function.";
  }
  def IsModelOutput : Fn<BoolT, (ins ValueT:$value), "graft::IsModelOutput($value)"> {
    let summary = "Whether a public function returns the value.";
  }
}

def Rearranged : OpGroup<[TFL_ReshapeOp, TFL_TransposeOp]>;

def QuantizeInputFirst : Pat<
    (TFL_QuantizeOp:$out (Rearranged:$moved $x), $_), (like $moved, (TFL_QuantizeOp $x, (WithElement $x, $out))),
    [(IsModelInput $x), (HasOneUse $moved), (IsPerTensor $out)]> {
  let summary = "quantize(reshape(input)) -> reshape(quantize(input)), and transpose likewise";
}
def DequantizeOutputLast : Pat<
    (Rearranged:$out (TFL_DequantizeOp:$floats $x)), (TFL_DequantizeOp (like $out, $x)),
    [(IsModelOutput $out), (HasOneUse $floats), (Profitable (IsPerTensor $x))]> {
  let summary = "reshape(dequantize(x)) -> dequantize(reshape(x)) at an output, and transpose likewise";
}

def TFL_StripQuantization : RuleSet<"tfl-strip-quantization",
    "Takes QUANTIZE off the inputs and DEQUANTIZE off the outputs, which changes their types."> {
  let foldConstants = 0;
  let protectQuantized = 0;
  let quiet = 1;
  let removesWhere = (Any (All (IsOp $_op, TFL_QuantizeOp), (IsModelInput (OperandAt $_op, 0))),
                          (All (IsOp $_op, OpGroup<[TFL_QuantizeOp, TFL_DequantizeOp]>),
                               (IsQuantized (OperandAt $_op, 0)), (IsModelOutput (FirstResult $_op))));
}

#endif // GRAFT_TFL_DEPLOY_BOUNDARY_TD
