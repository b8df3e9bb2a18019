// Activations that a runtime lacks, as ops or within another op.
#ifndef GRAFT_TFL_DEPLOY_LOWERING_ACTIVATIONS_TD
#define GRAFT_TFL_DEPLOY_LOWERING_ACTIVATIONS_TD

include "tfl/deploy/lowering/lowering.td"

def DecomposeClamp : Pat<
    (oneOf:$out (where (TFL_Relu0To1Op F32Tensor:$x), (Let:$low 0)), (where (TFL_Relu1Op F32Tensor:$x), (Let:$low -1))),
    (TFL_MinimumOp (TFL_MaximumOp $x, (ScalarLike $x, $low)), (ScalarLike $x, 1)),
    [(IsRefused $out), (Profitable (Not (Surely (Gt (Rank $x), 4))))]> {
  let summary = "relu_0_to_1(x) -> minimum(maximum(x, 0), 1), and relu_n1_to_1 likewise";
}

def UnfuseActivation : Pat<
    (OpGroup<[TFL_ConcatenationOp, TFL_TransposeConvOp]>:$out
        (with "fused_activation_function", (oneOf:$function TFL_AF_Relu, TFL_AF_Relu6, TFL_AF_Relu1))),
    (If (Eq $function, "RELU"), (TFL_ReluOp $plain),
        (If (Eq $function, "RELU6"), (TFL_Relu6Op $plain), (TFL_Relu1Op $plain))),
    [(IsRefused $out), (Let:$plain (like $out, (with "fused_activation_function", TFL_AF_None))), (IsTaken $plain)]> {
  let summary = "op(x, activation) -> activation(op(x))";
  let keepsQuantization = 1;
}

#endif // GRAFT_TFL_DEPLOY_LOWERING_ACTIVATIONS_TD
