// Kernels of normalizations, composed of simpler ones.
#ifndef GRAFT_BASE_TENSOR_NORMALIZATION_TD
#define GRAFT_BASE_TENSOR_NORMALIZATION_TD

include "base/tensor/reductions.td"

def RowSums : Define<(ins TensorT:$x), (ReduceKernel<"Add"> $x, [-1], true)>;
def BelowRowMaximum : Define<(ins TensorT:$x), (SubKernel $x, (ReduceKernel<"Maximum"> $x, [-1], true))>;
def ShareOfRow : Define<(ins TensorT:$x), (DivKernel $x, (RowSums $x))>;
def LogShareOfRow : Define<(ins TensorT:$x),
    (SubKernel $x, (UnaryKernel<"Log"> (RowSums (UnaryKernel<"Exp"> $x))))>;

def SoftmaxKernel : Define<(ins TensorT:$x, FloatT:$beta),
    (ShareOfRow (UnaryKernel<"Exp"> (MulKernel (BelowRowMaximum $x), (ScalarTensor $x, $beta))))> {
  let summary = "The softmax of `beta * x` along the last axis.";
}
def LogSoftmaxKernel : Define<(ins TensorT:$x), (LogShareOfRow (BelowRowMaximum $x))> {
  let summary = "The logarithm of the softmax along the last axis.";
}
def L2NormalizeKernel : Define<(ins TensorT:$x, FloatT:$leastNorm),
    (DivKernel $x, (BinaryKernel<"Maximum"> (UnaryKernel<"Sqrt"> (RowSums (UnaryKernel<"Square"> $x))),
                                            (ScalarTensor $x, $leastNorm)))> {
  let summary = "Each vector along the last axis, divided by its length.";
}
def LocalResponseNormKernel : KernelFn<"reductions",
    "x / (bias + alpha * s)^beta, where s sums the squares within `radius` along the last axis.",
    (ins TensorT:$x, IntT:$radius, FloatT:$bias, FloatT:$alpha, FloatT:$beta),
    "LocalResponseNorm", "$x, $radius, $bias, $alpha, $beta"> {
  let domains = [(PickRankBetween $x, 4, 4), (PickBetween $bias, 1, 3), (PickBetween $alpha, 0, 2)];
}

def AlongAxis : Define<(ins TensorT:$vector, TypeT:$like, IntT:$axis),
    (ReshapeKernel (CastKernel $vector, $like), (WithAt (Repeat 1, (Rank $like)), $axis, (Dim $like, $axis)))> {
  let summary = "A vector, shaped and typed to broadcast along one axis of `like`.";
}
def BiasAddKernel : Define<(ins TensorT:$x, TensorT:$bias, IntT:$axis),
    (AddKernel $x, (AlongAxis $bias, $x, $axis))> {
  let summary = "`x`, plus a vector along one axis.";
  let domains = [(PickPerChannel $bias)];
}
def BatchNormKernel : Define<(ins TensorT:$x, TensorT:$scale, TensorT:$offset, TensorT:$mean,
                                  TensorT:$variance, FloatT:$epsilon, IntT:$axis),
    (BiasAddKernel
        (MulKernel
            (SubKernel $x, (AlongAxis $mean, $x, $axis)),
            (AlongAxis (MulKernel $scale, (UnaryKernel<"Rsqrt">
                           (AddKernel $variance, (ScalarTensor $variance, $epsilon)))), $x, $axis)),
        $offset, $axis)> {
  let summary = "(x - mean) * scale / sqrt(variance + epsilon) + offset, with vectors along one axis.";
  let domains = [(PickRankBetween $x, 4, 5), (PickPerChannel $scale), (PickPerChannel $offset), (PickPerChannel $mean),
                 (PickPerChannel $variance), (PickBetween $variance, 0, 4), (PickBetween $epsilon, 0, 1)];
}
def MeanAcross : Define<(ins TensorT:$x, IntT:$axis),
    (MeanKernel $x, (Without (Range 0, (Rank $x)), (List $axis)), false)> {
  let summary = "The mean over all axes but one.";
}
def VarianceAcross : Define<(ins TensorT:$x, IntT:$axis),
    (MeanAcross (BinaryKernel<"SquaredDifference"> $x, (AlongAxis (MeanAcross $x, $axis), $x, $axis)), $axis)> {
  let summary = "The variance over all axes but one.";
}

#endif // GRAFT_BASE_TENSOR_NORMALIZATION_TD
