// Softmax, its logarithm and the logistic function, written out with exp.
#ifndef GRAFT_TFL_OPTIMIZE_SOFTMAX_TD
#define GRAFT_TFL_OPTIMIZE_SOFTMAX_TD

include "tfl/optimize/numbers.td"

def Centered : Fragment<(ins $x),
    (TFL_SubOp $x, (TFL_ReduceMaxOp $x, (LastAxisOf $x), ConstBoolAttrTrue), TFL_AF_None)>;
// A row with no elements has a sum, but no softmax. A `?` may be 0.
def RowSum : Fragment<(ins $terms, $x),
    (where (TFL_SumOp $terms, (LastAxisOf $x), ConstBoolAttrTrue), (Gt (Dim $x, -1), 0))>;

let fidelity = Rounding in {

def FuseSoftmax : Pat<
    (TFL_DivOp (TFL_ExpOp:$e (Centered $x)), (RowSum $e, $x), TFL_AF_None), (TFL_SoftmaxOp $x, F<"1">)> {
  let summary = "e / sum(e) -> softmax(x), where e = exp(x - max(x))";
}

def FuseLogSoftmax : Pat<
    (TFL_SubOp (Centered:$d $x), (TFL_LogOp (RowSum (TFL_ExpOp $d), $x)), TFL_AF_None), (TFL_LogSoftmaxOp $x)> {
  let summary = "d - log(sum(exp(d))) -> log_softmax(x), where d = x - max(x)";
}

def DropCenteringBeforeSoftmax : Pat<(TFL_SoftmaxOp (Centered $x), $beta), (TFL_SoftmaxOp $x, $beta)> {
  let summary = "softmax(x - max(x)) -> softmax(x)";
}

def FuseLogistic : Pat<
    (TFL_DivOp (Exactly 1, $x), (TFL_AddOp (TFL_ExpOp (TFL_NegOp $x)), (Exactly 1, $x), TFL_AF_None), TFL_AF_None),
    (TFL_LogisticOp $x)> {
  let summary = "1 / (exp(-x) + 1) -> logistic(x)";
}

}

// Softmax subtracts the maximum, so it gives numbers where this exp overflows.
def FuseUncenteredSoftmax : Pat<
    (TFL_DivOp (TFL_ExpOp:$e $x), (RowSum $e, $x), TFL_AF_None), (TFL_SoftmaxOp $x, F<"1">)> {
  let summary = "exp(x) / sum(exp(x)) -> softmax(x)";
  let fidelity = FastMath;
}

#endif // GRAFT_TFL_OPTIMIZE_SOFTMAX_TD
