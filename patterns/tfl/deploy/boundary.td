// --tfl-strip-quantization: these rules bring each quantize to its input and each
// dequantize to its output. No rule may change a signature, so StripQuantization
// in boundary.h then takes them off.
#ifndef GRAFT_TFL_DEPLOY_BOUNDARY_TD
#define GRAFT_TFL_DEPLOY_BOUNDARY_TD

include "tfl/optimize/op_groups.td"

let header = "graft/engine/passes/boundary.h", advisory = 1, seesUsers = 1 in {
  def IsModelInput : Fn<BoolT, (ins ValueT:$value), "graft::IsModelInput($value)"> {
    let summary = "Whether the value is an argument of a public function.";
  }
  def IsModelOutput : Fn<BoolT, (ins ValueT:$value), "graft::IsModelOutput($value)"> {
    let summary = "Whether a public function returns the value.";
  }
}

foreach move = [TFL_ReshapeOp, TFL_TransposeOp] in {
  def QuantizeInputBefore # TFL_Stem<move>.text : Pat<
      (TFL_QuantizeOp:$out (move:$moved $x, $how), $_),
      (move (TFL_QuantizeOp $x, (WithElement $x, $out)), $how),
      [(IsModelInput $x), (HasOneUse $moved), (IsPerTensor $out)]> {
    let summary = "quantize(" # move.opName # "(input)) -> " # move.opName # "(quantize(input))";
  }
  def DequantizeOutputAfter # TFL_Stem<move>.text : Pat<
      (move:$out (TFL_DequantizeOp:$floats $x), $how),
      (TFL_DequantizeOp (move $x, $how)),
      [(IsModelOutput $out), (HasOneUse $floats), (Supported (IsPerTensor $x))]> {
    let summary = move.opName # "(dequantize(x)) -> dequantize(" # move.opName # "(x)), if it is an output";
  }
}

def TFL_StripQuantization : RuleSet<"tfl-strip-quantization",
    "Takes QUANTIZE off the inputs and DEQUANTIZE off the outputs, which changes their types."> {
  let foldConstants = 0;
  let protectQuantized = 0;
  let quiet = 1;
  let removesWhere = (Any (All (Eq (OpName $_op), "tfl.quantize"), (IsModelInput (At (Operands $_op), 0))),
                          (All (Any (Eq (OpName $_op), "tfl.quantize"), (Eq (OpName $_op), "tfl.dequantize")),
                               (IsQuantized (At (Operands $_op), 0)), (IsModelOutput (At (Results $_op), 0))));
}

#endif // GRAFT_TFL_DEPLOY_BOUNDARY_TD
