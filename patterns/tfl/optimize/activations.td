// A ReLU becomes the fused activation of the layer, pool or arithmetic op before
// it. relu.td has the plain ReLU after an add or a mul.
#ifndef GRAFT_TFL_OPTIMIZE_ACTIVATIONS_TD
#define GRAFT_TFL_OPTIMIZE_ACTIVATIONS_TD

include "tfl/optimize/idiom.td"
include "tfl/optimize/layer.td"

class Activated<Op op, ConstantAttr function>
    : TFL_With<op, ["fused_activation_function"], [(ins function)]>;

class FuseActivation<Op op, Op clamp, ConstantStrAttr function> : Pat<
    (clamp Activated<op, TFL_AF_None>.pattern:$mid),
    Activated<op, function>.pattern,
    [(HasOneUse $mid)]> {
  let summary = clamp.opName # "(" # op.opName # "(...)) -> " # op.opName # "(...){" #
                !subst("\"", "", function.value) # "}";
}

defvar Pools = [TFL_AveragePool2DOp, TFL_MaxPool2DOp]<Op>;

foreach op = !foreach(layer, TFL_Layers, layer.op) # Pools # TFL_ArithmeticOps in {
  defvar stem = TFL_Stem<op>.text;

  if !not(TFL_IsAmong<op, [TFL_AddOp, TFL_MulOp]>.holds) then
    def Activate # stem # ByRelu : FuseActivation<op, TFL_ReluOp, TFL_AF_Relu>;
  def Activate # stem # ByRelu6 : FuseActivation<op, TFL_Relu6Op, TFL_AF_Relu6>;
  def Activate # stem # ByRelu1 : FuseActivation<op, TFL_Relu1Op, TFL_AF_Relu1>;

  // The first half of a clamp is fused before its second half is seen.
  def Activate # stem # ByMinimum : Pat<
      (TFL_MinimumOp Activated<op, TFL_AF_Relu>.pattern:$mid, (Arith_ConstantOp:$high $_)),
      Activated<op, TFL_AF_Relu6>.pattern,
      [(HasOneUse $mid), (IsNumber $high, 6, $mid), (IsF32 $mid)]> {
    let summary = "minimum(" # op.opName # "(...){RELU}, 6) -> " # op.opName # "(...){RELU6}";
  }
}

#endif // GRAFT_TFL_OPTIMIZE_ACTIVATIONS_TD
