// A ReLU becomes the fused activation of the layer, pool or arithmetic op before it.
#ifndef GRAFT_TFL_OPTIMIZE_ACTIVATIONS_TD
#define GRAFT_TFL_OPTIMIZE_ACTIVATIONS_TD

include "tfl/optimize/numbers.td"

def Fusable : OpGroup<[TFL_FullyConnectedOp, Convolutions, Pools, ArithmeticOps]>;

class Activate<OpOrGroup producer, Op clamp, ConstantAttr function> : Pat<
    (clamp (producer:$mid (with "fused_activation_function", TFL_AF_None))),
    (like $mid, (with "fused_activation_function", function)),
    [(HasOneUse $mid)]> {
  let summary = clamp.opName # "(f(...)) -> f(...), with that as its fused activation";
}
def FuseReluIntoAdd : Activate<TFL_AddOp, TFL_ReluOp, TFL_AF_Relu>;
def FuseReluIntoMul : Activate<TFL_MulOp, TFL_ReluOp, TFL_AF_Relu>;
def ActivateByRelu
    : Activate<OpGroup<[TFL_FullyConnectedOp, Convolutions, Pools, TFL_SubOp, TFL_DivOp]>, TFL_ReluOp, TFL_AF_Relu>;
def ActivateByRelu6 : Activate<Fusable, TFL_Relu6Op, TFL_AF_Relu6>;
def ActivateByRelu1 : Activate<Fusable, TFL_Relu1Op, TFL_AF_Relu1>;

// The first half of a clamp is fused before its second half is seen.
def ActivateByMinimum : Pat<
    (TFL_MinimumOp (Fusable:$mid (with "fused_activation_function", TFL_AF_Relu)), (Exactly 6, $mid)),
    (like $mid, (with "fused_activation_function", TFL_AF_Relu6)),
    [(HasOneUse $mid)]> {
  let summary = "minimum(f(...){RELU}, 6) -> f(...){RELU6}";
}

#endif // GRAFT_TFL_OPTIMIZE_ACTIVATIONS_TD
