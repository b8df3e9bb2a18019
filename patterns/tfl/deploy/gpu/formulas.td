// Ops that the GPU delegate lacks or gets wrong, as formulas of those that it has.
#ifndef GRAFT_TFL_DEPLOY_GPU_FORMULAS_TD
#define GRAFT_TFL_DEPLOY_GPU_FORMULAS_TD

include "tfl/deploy/lowering/lowering.td"
include "tfl/targets/gpu/ops.td"

// Floats of a rank that the delegate takes, or that can be lowered to one.
def GpuFloats : Fragment<(ins $x),
    (where F32Tensor:$x, (Profitable (All (Gt (Rank $x), 0), (Any (Le (Rank $x), 4), (IsKnown (ReshapeSizes $x))))))>;
defvar LastAxis = (ConstI32 (List -1));

def CeilToFloor : Pat<(TFL_CeilOp (GpuFloats $x)), (TFL_NegOp (TFL_FloorOp (TFL_NegOp $x)))> {
  let summary = "ceil(x) -> -floor(-x)";
}

let fidelity = Rounding in {

def DecomposeLogSoftmax : Pat<
    (TFL_LogSoftmaxOp (GpuFloats $x)),
    (Minus (Minus:$shifted $x, (TFL_ReduceMaxOp $x, LastAxis, true)),
           (TFL_LogOp (TFL_SumOp (TFL_ExpOp $shifted), LastAxis, true)))> {
  let summary = "log_softmax(x) -> y - log(sum(exp(y))), where y = x - max(x)";
}

def DecomposeL2Normalization : Pat<
    (TFL_L2NormalizationOp (GpuFloats $x), TFL_AF_None),
    (Over $x, (TFL_MaximumOp (TFL_SqrtOp (TFL_SumOp (TFL_SquareOp $x), LastAxis, true)), (ScalarLike $x, F<"1e-6">)))> {
  let summary = "l2_normalization(x) -> x / maximum(sqrt(sum(x^2)), 1e-6)";
}

// The product of a large x would round away its distance from the largest.
def ScaleBeforeSoftmax : Pat<
    (TFL_SoftmaxOp (GpuFloats $x), $beta),
    (TFL_SoftmaxOp (Times (Minus $x, (TFL_ReduceMaxOp $x, LastAxis, true)), (ScalarLike $x, $beta)), F<"1">),
    [(Terminating (Ne (FloatOf $beta), 1)), (Gt (FloatOf $beta), 0)]> {
  let summary = "softmax(x, beta) -> softmax((x - max(x)) * beta, 1)";
}

// A lower rank is tried first.
def DecomposeLeakyRelu : Pat<
    (oneOf:$out (TFL_PReluOp (GpuFloats $x), $slope),
                (where (TFL_LeakyReluOp (GpuFloats $x), $alpha), (Let:$slope (ScalarLike $x, $alpha)))),
    (Plus (TFL_ReluOp $x), (Times (TFL_MinimumOp $x, (ScalarLike $x, 0)), $slope)),
    [(IsRefused $out)], [], (addBenefit -1)> {
  let summary = "prelu(x, a) or leaky_relu(x, a) -> relu(x) + minimum(x, 0) * a";
}

def SplitAddN : Pat<
    (TFL_AddNOp $terms),
    (Plus (TFL_AddNOp (Map $i, (Range 0, (Sub (Length $terms), 1)), (At $terms, $i))), (At $terms, -1)),
    [(Terminating (Gt (Length $terms), 2)), (Profitable (F32Tensor (At $terms, 0)))]> {
  let summary = "add_n(a, b, ..., z) -> add_n(a, b, ...) + z";
}

}

#endif // GRAFT_TFL_DEPLOY_GPU_FORMULAS_TD
