// Softmax, its logarithm and the logistic function, written out with exp.
#ifndef GRAFT_TFL_OPTIMIZE_SOFTMAX_TD
#define GRAFT_TFL_OPTIMIZE_SOFTMAX_TD

include "tfl/optimize/numbers.td"

def RowMaxima : Fragment<(ins $x), (TFL_ReduceMaxOp $x, (LastAxisOf $x), ConstBoolAttrTrue)>;
// A sub does without a reshape that only puts unit axes in front.
def Centered : Fragment<(ins $x), (oneOf
    (TFL_SubOp $x, (RowMaxima $x), TFL_AF_None),
    (where (TFL_SubOp $y, (RowMaxima (TFL_ReshapeOp:$x $y, $_)), TFL_AF_None),
           (Eq (ReshapeSizes $x), (ReshapeSizes (WithShape $y, (PadRank (Shape $y), (Rank $x)))))))>;
// A row with no elements has a sum, but no softmax. A `?` may be 0.
def RowSum : Fragment<(ins $terms, $x),
    (where (TFL_SumOp $terms, (LastAxisOf $x), ConstBoolAttrTrue), (Gt (Dim $x, -1), 0))>;

def MaybeReshaped : Fragment<(ins $source), (oneOf (TFL_ReshapeOp $source, $_), $source)>;

// `vmap` over an axis of size 1, as in JAX's attention, leaves the rows in one shape and their maxima in another.
def CenterInOneShape : Pat<
    (TFL_SubOp:$out (MaybeReshaped:$x $source),
        (TFL_ReshapeOp:$maxima (TFL_ReduceMaxOp (MaybeReshaped:$y $source), (LastAxisOf $y), $_), $_), TFL_AF_None),
    (TFL_SubOp $rows, (TFL_ReduceMaxOp $rows, (ConstI32 (List -1)), true), TFL_AF_None),
    [(HasOneUse $maxima), (Eq (Dim $x, -1), (Dim $y, -1)),
     (Eq (ReshapeSizes $maxima), (ReshapeSizes (WithShape $x, (WithAt (PadRank (Shape $x), (Rank $out)), -1, 1)))),
     (Let:$rows (If (Eq (Rank $x), (Rank $out)), $x, (ReshapeTo $x, (PadRank (Shape $x), (Rank $out)))))]> {
  let summary = "x - reshape(max(reshape(x))) -> x - max(x), if both have the same rows";
}

let fidelity = Rounding in {

def FuseSoftmax : Pat<
    (TFL_DivOp (TFL_ExpOp:$e (Centered $x)), (RowSum $e, $x), TFL_AF_None), (TFL_SoftmaxOp $x, F<"1">)> {
  let summary = "e / sum(e) -> softmax(x), where e = exp(x - max(x))";
}

// As over the channels of NCHW, where the first transpose then cancels.
def FuseSoftmaxAlongAxis : Pat<
    (TFL_DivOp:$out
        (TFL_ExpOp:$e (TFL_SubOp $x, (TFL_ReduceMaxOp $x, (Arith_ConstantOp $axes), ConstBoolAttrTrue), TFL_AF_None)),
        (TFL_SumOp $e, (Arith_ConstantOp $summed), ConstBoolAttrTrue), TFL_AF_None),
    (TransposeBy (TFL_SoftmaxOp (TransposeBy $x, $order), F<"1">), (Invert $order)),
    [(Let:$along (Axes $axes, (Rank $x))), (Eq (Length $along), 1), (Eq (Axes $summed, (Rank $x)), $along),
     (Gt (Dim $x, (At $along, 0)), 0), (Let:$order (List (Without (Range 0, (Rank $x)), $along), $along))],
    [], (addBenefit -1)> {
  let summary = "e / sum(e) -> transpose(softmax(transpose(x))), where e = exp(x - max(x)) along any one axis";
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
