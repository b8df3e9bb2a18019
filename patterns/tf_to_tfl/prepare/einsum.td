// Lowers Einsum to sums, transposes, reshapes and a batch matmul.
//
// Each axis has a label, which is a number. A label of both operands is a batch
// label if the result has it, and is contracted if not. A label of one operand
// is a row or a column if the result has it, and is summed away first if not.
#ifndef GRAFT_TF_TO_TFL_PREPARE_EINSUM_TD
#define GRAFT_TF_TO_TFL_PREPARE_EINSUM_TD

include "tf/builders.td"

let header = "graft/patterns/tf_to_tfl/prepare/einsum.h" in {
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
    (Because (Eq (Length (Sorted $labels)), (Length $labels)), "a term repeats a label")>;

def TF_SummedDownTo : Define<(ins ValueT:$x, IntsT:$labels, IntsT:$kept),
    (If (Eq (Length $kept), (Length $labels)), $x,
        (TF_SumOp $x, (ConstI32 (AxesOf (Except $labels, $kept), $labels)), false))>;
def TF_Arranged : Define<(ins ValueT:$x, IntsT:$labels, IntsT:$order),
    (TF_TransposeOp (TF_SummedDownTo $x, $labels, $order), (ConstI32 (AxesOf $order, (Among $labels, $order))))> {
  let summary = "The value with just the labels of `order`, in that order.";
}

def LowerUnaryEinsum : Pat<
    (TF_EinsumOp (variadic:$inputs $x), $equation),
    (TF_Arranged $x, $labels, $result),
    [(TakesNoDiagonal (OperandLabels:$labels $inputs, $equation, 0)),
     (TakesNoDiagonal (ResultLabels:$result $inputs, $equation))]> {
  let summary = "Einsum(x) -> Transpose(Sum(x))";
  let fidelity = Rounding;
}

def TF_AsMatrices : Define<(ins ValueT:$x, IntT:$rows, IntT:$columns),
    (If (All (Eq (Add $rows, 1), $columns), (Eq (Add $columns, 1), (Rank $x))), $x,
        (TF_ReshapedTo $x, (List (TF_SizesAt $x, (Range 0, $rows)), (TF_SizeAcross $x, (Range $rows, $columns)),
                                 (TF_SizeAcross $x, (Range $columns, (Rank $x))))))> {
  let summary = "The value with the axes from `rows` on made one, and those from `columns` on another.";
}

// The operand with the result's last label goes on the right, which spares a
// transpose. Weights that are there stay, to make a fully_connected.
def SwapsOperands : Define<(ins ValueT:$y, IntsT:$ofY, IntsT:$result),
    (All (Not (IsConstant $y)), (Surely (Not (Contains $ofY, (At $result, -1)))))>;

def LowerBinaryEinsum : Pattern<
    (TF_EinsumOp (variadic:$inputs $_, $y), $equation),
    [(If:$left (SwapsOperands $y, $of_y, $result), 1, 0),
     (OperandLabels:$of_a $inputs, $equation, $left),
     (OperandLabels:$of_b $inputs, $equation, (Sub 1, $left)),
     (Among:$batch (Among $result, $of_a), $of_b),
     (Except:$rows (Among $of_a, $result), $of_b),
     (Except:$contracted (Among $of_a, $of_b), $result),
     (Except:$columns (Among $result, $of_b), $of_a),
     (TF_Arranged:$a (At $inputs, $left), $of_a, (List $batch, $rows, $contracted)),
     (TF_Arranged:$b (At $inputs, (Sub 1, $left)), $of_b, (List $batch, $contracted, $columns)),
     (Add:$rows_end (Length:$batch_end $batch), (Length $rows)),
     (Add:$contracted_end $batch_end, (Length $contracted)),
     // With no batch labels, as in a dense layer, all rows but the last can serve
     // as batch axes, and then need no reshape.
     (If:$rows_start (Eq $batch_end, 0), (Max (Sub $rows_end, 1), 0), $batch_end),
     (TF_BatchMatMulV2Op:$product (TF_AsMatrices $a, $rows_start, $rows_end),
                                  (TF_AsMatrices $b, $batch_end, $contracted_end), false, false, ?, ?),
     (If:$unflattened (All (Eq (Add $rows_start, 1), $rows_end), (Eq (Length $columns), 1)), $product,
         (TF_ReshapedTo $product, (List (TF_SizesAt $product, (Range 0, $batch_end)),
                                        (TF_SizesAt (At $inputs, $left), (AxesOf $rows, $of_a)),
                                        (TF_SizesAt (At $inputs, (Sub 1, $left)), (AxesOf $columns, $of_b))))),
     (TF_TransposeOp $unflattened, (ConstI32 (AxesOf $result, (List $batch, $rows, $columns))))],
    [(TakesNoDiagonal (OperandLabels $inputs, $equation, 0)),
     (TakesNoDiagonal (OperandLabels:$of_y $inputs, $equation, 1)),
     (TakesNoDiagonal (ResultLabels:$result $inputs, $equation))]> {
  let summary = "Einsum(x, y) -> Transpose(Reshape(BatchMatMul(Reshape(Transpose(x)), Reshape(Transpose(y)))))";
  let fidelity = Rounding;
}

#endif // GRAFT_TF_TO_TFL_PREPARE_EINSUM_TD
