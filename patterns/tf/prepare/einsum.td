// Lowers Einsum to sums, transposes, reshapes and a batch matmul.
//
// Each axis has a label, which is a number. A label of both operands is a batch
// label if the result has it, and is contracted if not. A label of one operand
// is a row or a column if the result has it, and is summed away first if not.
#ifndef GRAFT_TF_PREPARE_EINSUM_TD
#define GRAFT_TF_PREPARE_EINSUM_TD

include "tf/builders.td"

let header = "graft/patterns/tf/prepare/einsum.h" in {
  def OperandLabels : Fn<IntsT, (ins ValuesT:$inputs, StrT:$equation, IntT:$operand),
                         "graft::tf::OperandLabels($inputs, $equation, $operand)"> {
    let summary = "The label of each axis of one operand of an einsum.";
  }
  def ResultLabels : Fn<IntsT, (ins ValuesT:$inputs, StrT:$equation), "graft::tf::ResultLabels($inputs, $equation)"> {
    let summary = "The label of each axis of the result of an einsum.";
  }
  def Among : Fn<IntsT, (ins IntsT:$labels, IntsT:$others), "graft::tf::Among($labels, $others)"> {
    let summary = "The labels that are also in `others`, in their own order.";
  }
}
def AxesOf : Define<(ins IntsT:$wanted, IntsT:$labels), (Map $label, $wanted, (IndexOf $labels, $label))> {
  let summary = "Where each wanted label is among `labels`.";
}
def Except : Define<(ins IntsT:$labels, IntsT:$others),
    (Without $labels, (AxesOf (Among $labels, $others), $labels))> {
  let summary = "The labels that are not in `others`.";
}
def TakesNoDiagonal : Define<(ins IntsT:$labels),
    (Because (Eq (Length (Sorted $labels)), (Length $labels)), "a term repeats a label, or its rank is unknown")>;

def TF_SummedDownTo : Define<(ins ValueT:$x, IntsT:$labels, IntsT:$kept),
    (If (Eq (Length $kept), (Length $labels)), $x,
        (TF_SumOp $x, (ConstI32 (AxesOf (Except $labels, $kept), $labels)), false))>;
def TF_Arranged : Define<(ins ValueT:$x, IntsT:$labels, IntsT:$order),
    (TF_Transposed (TF_SummedDownTo $x, $labels, $order), (AxesOf $order, (Among $labels, $order)))> {
  let summary = "The value with just the labels of `order`, in that order.";
}
def TF_AsMatrices : Define<(ins ValueT:$x, IntsT:$labels, IntsT:$batch, IntsT:$rows, IntsT:$columns),
    (If (All (Eq (Length $rows), 1), (Eq (Length $columns), 1)),
        (TF_Arranged $x, $labels, (List $batch, $rows, $columns)),
        (TF_ReshapedTo (TF_Arranged $x, $labels, (List $batch, $rows, $columns)),
                       (List (TF_SizesAt $x, (AxesOf $batch, $labels)),
                             (TF_SizeAcross $x, (AxesOf $rows, $labels)),
                             (TF_SizeAcross $x, (AxesOf $columns, $labels)))))> {
  let summary = "The value with its batch axes, then one axis for all the rows and one for all the columns.";
}

def LowerUnaryEinsum : Pat<
    (TF_EinsumOp (variadic:$inputs $x), $equation),
    (TF_IdentityOp (TF_Arranged $x, $labels, $result)),
    [(TakesNoDiagonal (OperandLabels:$labels $inputs, $equation, 0)),
     (TakesNoDiagonal (ResultLabels:$result $inputs, $equation))]> {
  let summary = "Einsum(x) -> Transpose(Sum(x))";
  let fidelity = Rounding;
}

def TF_Unflattened : Define<(ins ValueT:$product, IntT:$batchRank, ValuesT:$sizes),
    (TF_ReshapedTo $product, (List (TF_SizesAt $product, (Range 0, $batchRank)), $sizes))>;

// With no batch labels, as in a dense layer, all rows but the last can serve as
// batch axes, and then need no reshape.
def OuterRows : Define<(ins IntsT:$batch, IntsT:$rows),
    (If (All (Eq (Length $batch), 0), (Gt (Length $rows), 1)), (Take $rows, -1), (List))>;

def TF_Contracted : Define<(ins ValueT:$a, IntsT:$ofA, ValueT:$b, IntsT:$ofB, IntsT:$result,
                                IntsT:$batch, IntsT:$rows, IntsT:$contracted, IntsT:$columns),
    (TF_Arranged
        (TF_Unflattened
            (TF_BatchMatMulV2Op
                (TF_AsMatrices $a, $ofA, (List $batch, (OuterRows $batch, $rows)),
                               (Except $rows, (OuterRows $batch, $rows)), $contracted),
                (TF_AsMatrices $b, $ofB, $batch, $contracted, $columns),
                false, false, ?, ?),
            (Length $batch),
            (List (TF_SizesAt $a, (AxesOf $rows, $ofA)), (TF_SizesAt $b, (AxesOf $columns, $ofB)))),
        (List $batch, $rows, $columns), $result)>;
def TF_ProductOf : Define<(ins ValueT:$a, IntsT:$ofA, ValueT:$b, IntsT:$ofB, IntsT:$result),
    (TF_Contracted $a, $ofA, $b, $ofB, $result,
                   (Among (Among $result, $ofA), $ofB), (Except (Among $ofA, $result), $ofB),
                   (Except (Among $ofA, $ofB), $result), (Except (Among $result, $ofB), $ofA))> {
  let summary = "The einsum of two values with these labels, in which `a` gives the rows.";
}

// Weights go on the right, where they make a fully_connected. Failing that, the
// operand with the result's last label does, which spares a transpose.
def BelongsOnRight : Define<(ins ValueT:$x, ValueT:$y, IntsT:$ofY, IntsT:$result),
    (All (Not (IsConstant $y)),
         (Any (IsConstant $x), (Surely (Not (Contains $ofY, (At $result, -1))))))>;

def LowerBinaryEinsum : Pat<
    (TF_EinsumOp (variadic:$inputs $x, $y), $equation),
    (TF_IdentityOp (TF_ProductOf (If (BelongsOnRight:$swap $x, $y, $of_y, $result), $y, $x), (If $swap, $of_y, $of_x),
                                 (If $swap, $x, $y), (If $swap, $of_x, $of_y), $result)),
    [(TakesNoDiagonal (OperandLabels:$of_x $inputs, $equation, 0)),
     (TakesNoDiagonal (OperandLabels:$of_y $inputs, $equation, 1)),
     (TakesNoDiagonal (ResultLabels:$result $inputs, $equation))]> {
  let summary = "Einsum(x, y) -> Transpose(Reshape(BatchMatMul(Reshape(Transpose(x)), Reshape(Transpose(y)))))";
  let fidelity = Rounding;
}

#endif // GRAFT_TF_PREPARE_EINSUM_TD
