// A ReLU becomes the fused activation of the add or mul before it.
#ifndef GRAFT_TFL_OPTIMIZE_RELU_TD
#define GRAFT_TFL_OPTIMIZE_RELU_TD

include "tfl/ops.td"

class FuseReluInto<Op binary> : Pat<
    (TFL_ReluOp (binary:$mid $x, $y, TFL_AF_None)),
    (binary $x, $y, TFL_AF_Relu),
    [(HasOneUse $mid)]> {
  let summary = "relu(" # binary.opName # "(x, y)) -> " # binary.opName # "(x, y){RELU}";
}

def FuseReluIntoAdd : FuseReluInto<TFL_AddOp>;
def FuseReluIntoMul : FuseReluInto<TFL_MulOp>;

#endif // GRAFT_TFL_OPTIMIZE_RELU_TD
