// Lowers Einsum to sums, transposes, reshapes and a batch matmul.
//
// Each axis has a label, which is a number. A label of both operands is a batch
// label if the result has it, and is contracted if not. A label of one operand
// is a row or a column if the result has it, and is summed away first if not.
#ifndef GRAFT_TF_TO_TFL_PREPARE_EINSUM_TD
#define GRAFT_TF_TO_TFL_PREPARE_EINSUM_TD

include "tf/builders.td"

let header = "graft/runtime/tensor/shapes/einsum.h" in {
  def OperandLabels : Fn<IntsT, (ins ValuesT:$inputs, StrT:$equation, IntT:$operand),
                         "graft::ReadEinsum($inputs, $equation).inputs[$operand == 0 ? 0 : 1]">;
  def ResultLabels : Fn<IntsT, (ins ValuesT:$inputs, StrT:$equation), "graft::ReadEinsum($inputs, $equation).output">;
}
def Among : Define<(ins IntsT:$labels, IntsT:$others), (Filter $label, $labels, (Contains $others, $label))>;
def Except : Define<(ins IntsT:$labels, IntsT:$others), (Filter $label, $labels, (Not (Contains $others, $label)))>;
def AxesOf : Define<(ins IntsT:$wanted, IntsT:$labels), (Map $label, $wanted, (IndexOf $labels, $label))>;
def TakesNoDiagonal : Define<(ins IntsT:$labels),
    (Because (Eq (Length (Sorted $labels)), (Length $labels)), "a term repeats a label")>;

def TF_Arranged : Define<(ins ValueT:$x, IntsT:$labels, IntsT:$order),
    (TF_TransposeOp (If (Eq (Length $order), (Length $labels)), $x,
                        (TF_SumOp $x, (ConstI32 (AxesOf (Except $labels, $order), $labels)), false)),
                    (ConstI32 (AxesOf $order, (Among $labels, $order))))> {
  let summary = "The value with just the labels of `order`, in that order.";
}
def TF_AsMatrices : Define<(ins ValueT:$x, IntT:$rows, IntT:$columns),
    (If (All (Eq (Add $rows, 1), $columns), (Eq (Add $columns, 1), (Rank $x))), $x,
        (TF_ReshapedTo $x, (List (TF_SizesAt $x, (Range 0, $rows)), (TF_SizeAcross $x, (Range $rows, $columns)),
                                 (TF_SizeAcross $x, (Range $columns, (Rank $x))))))> {
  let summary = "The value with the axes from `rows` on made one, and those from `columns` on another.";
}

// An einsum whose labels are known, and whose result has the labels `result`.
def TF_LabelledEinsum : Fragment<(ins $inputs, $equation, $result), (where (TF_EinsumOp $inputs, $equation),
    (Because (IsKnown (EinsumShape $inputs, $equation)), "`...` stands in an operand of unknown rank"),
    (Every $operand, (Range 0, (Length $inputs)), (TakesNoDiagonal (OperandLabels $inputs, $equation, $operand))),
    (Let:$result (ResultLabels $inputs, $equation)), (TakesNoDiagonal $result))>;

def LowerUnaryEinsum : Pat<
    (TF_LabelledEinsum (variadic:$inputs $x), $equation, $result),
    (TF_Arranged $x, (OperandLabels $inputs, $equation, 0), $result)> {
  let summary = "Einsum(x) -> Transpose(Sum(x))";
  let fidelity = Rounding;
}

def LowerBinaryEinsum : Pattern<
    (TF_LabelledEinsum (variadic:$inputs $_, $y), $equation, $result),
    [(TF_BatchMatMulV2Op:$product
         (TF_AsMatrices (TF_Arranged $a, $of_a, (List $batch, $rows, $contracted)), $rows_start, $rows_end),
         (TF_AsMatrices (TF_Arranged $b, $of_b, (List $batch, $contracted, $columns)),
                        (Length $batch), (Length (List $batch, $contracted))), false, false, ?, ?),
     (TF_Arranged
         (If (All (Eq (Add $rows_start, 1), $rows_end), (Eq (Length $columns), 1)), $product,
             (TF_ReshapedTo $product, (List (TF_SizesAt $product, (Range 0, (Length $batch))),
                 (TF_SizesAt $a, (AxesOf $rows, $of_a)), (TF_SizesAt $b, (AxesOf $columns, $of_b))))),
         (List $batch, $rows, $columns), $result)],
    [// The operand with the result's last label goes on the right, which spares a
     // transpose. Weights that are there stay, to make a fully_connected.
     (Let:$right (If (Any (IsConstant $y), (Possibly (Contains (OperandLabels $inputs, $equation, 1), (At $result, -1)))),
                     1, 0)),
     (Let:$a (At $inputs, (Sub 1, $right))), (Let:$of_a (OperandLabels $inputs, $equation, (Sub 1, $right))),
     (Let:$b (At $inputs, $right)), (Let:$of_b (OperandLabels $inputs, $equation, $right)),
     (Let:$batch (Among (Among $result, $of_a), $of_b)),
     (Let:$rows (Except (Among $of_a, $result), $of_b)),
     (Let:$contracted (Except (Among $of_a, $of_b), $result)),
     (Let:$columns (Except (Among $result, $of_b), $of_a)),
     (Let:$rows_end (Length (List $batch, $rows))),
     // With no batch labels, as in a dense layer, all rows but the last can serve
     // as batch axes, and then need no reshape.
     (Let:$rows_start (If (Eq (Length $batch), 0), (Max (Sub $rows_end, 1), 0), (Length $batch)))]> {
  let summary = "Einsum(a, b) -> BatchMatMul(a as [batch, rows, contracted], b as [batch, contracted, columns])";
  let fidelity = Rounding;
}

#endif // GRAFT_TF_TO_TFL_PREPARE_EINSUM_TD
