// Softmax, its logarithm and the logistic function, written out with exp.
#ifndef GRAFT_TFL_OPTIMIZE_SOFTMAX_TD
#define GRAFT_TFL_OPTIMIZE_SOFTMAX_TD

include "tfl/optimize/idiom.td"

defvar Centered = (TFL_SubOp:$centered $x,
    (TFL_ReduceMaxOp $x, (Arith_ConstantOp $maxAxes), ConstBoolAttrTrue), TFL_AF_None);
class ShareOfRowSum<dag power> {
  dag pattern = (TFL_DivOp power:$e, (TFL_SumOp $e, (Arith_ConstantOp $sumAxes), ConstBoolAttrTrue), TFL_AF_None);
}
defvar OverLastAxis = [(IsLastAxis $maxAxes, $x), (IsLastAxis $sumAxes, $x), (IsF32 $x)];

let fidelity = Rounding in {

def FuseSoftmax : Pat<
    ShareOfRowSum<(TFL_ExpOp Centered)>.pattern, (TFL_SoftmaxOp $x, F<"1">), OverLastAxis> {
  let summary = "e / sum(e) -> softmax(x), where e = exp(x - max(x))";
}

def FuseLogSoftmax : Pat<
    (TFL_SubOp Centered,
               (TFL_LogOp (TFL_SumOp (TFL_ExpOp $centered), (Arith_ConstantOp $sumAxes), ConstBoolAttrTrue)),
               TFL_AF_None),
    (TFL_LogSoftmaxOp $x), OverLastAxis> {
  let summary = "d - log(sum(exp(d))) -> log_softmax(x), where d = x - max(x)";
}

def DropCenteringBeforeSoftmax : Pat<
    (TFL_SoftmaxOp Centered, $beta), (TFL_SoftmaxOp $x, $beta), [(IsLastAxis $maxAxes, $x)]> {
  let summary = "softmax(x - max(x)) -> softmax(x)";
}

def FuseLogistic : Pat<
    (TFL_DivOp (Arith_ConstantOp:$numerator $_),
               (TFL_AddOp (TFL_ExpOp (TFL_NegOp F32Tensor:$x)), (Arith_ConstantOp:$one $_), TFL_AF_None),
               TFL_AF_None),
    (TFL_LogisticOp $x),
    [(IsNumber $numerator, 1, $x), (IsNumber $one, 1, $x)]> {
  let summary = "1 / (exp(-x) + 1) -> logistic(x)";
}

}

// The kernel subtracts the maximum, so it gives numbers where this exp overflows.
def FuseUncenteredSoftmax : Pat<
    ShareOfRowSum<(TFL_ExpOp $x)>.pattern, (TFL_SoftmaxOp $x, F<"1">), [(IsLastAxis $sumAxes, $x), (IsF32 $x)]> {
  let summary = "exp(x) / sum(exp(x)) -> softmax(x)";
  let fidelity = FastMath;
}

#endif // GRAFT_TFL_OPTIMIZE_SOFTMAX_TD
