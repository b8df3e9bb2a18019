// Lowers dot_general to a product of matrices.
#ifndef GRAFT_STABLEHLO_TO_TFL_LEGALIZE_PRODUCTS_TD
#define GRAFT_STABLEHLO_TO_TFL_LEGALIZE_PRODUCTS_TD

include "stablehlo_to_tfl/builders.td"

def HLO_InGroups : Define<(ins ValueT:$x, IntT:$kept, IntT:$summed),
    (If (All (Eq $summed, 1), (Eq (Rank $x), (Add $kept, 2))), $x,
        (HLO_Reshaped $x,
            (List (Take (Shape $x), $kept),
                  (Product (Gather (Shape $x), (Range:$rows $kept, (Sub:$end (Rank $x), $summed)))),
                  (Product (Drop (Shape $x), $end))),
            (List (TF_SizesAt $x, (Range 0, $kept)), (TF_SizeAcross $x, $rows),
                  (TF_SizeAcross $x, (Range $end, (Rank $x))))))> {
  let summary = "The value with its first `kept` axes, then one for the rows, and one for its last `summed` axes.";
}

// The builtins multiply only floats as matrices. With no batch, the left's free axes can stay apart.
def LowerDot : Pat<
    (HLO_DotGeneralOp:$out $x, $y, $numbers, (with)),
    (TF_Converted
        (HLO_Reshaped $product, (Shape $out),
            (List (TF_SizesAt $x, (List (HLO_LeftBatch $numbers), $leftFree)), (TF_SizesAt $y, $rightFree))), $out),
    [(Not (IsBool $out)), (Let:$batch (Length (HLO_LeftBatch $numbers))),
     (Let:$summed (Length (HLO_LeftSummed $numbers))),
     (Let:$leftFree (HLO_OtherAxes $x, (List (HLO_LeftBatch $numbers), (HLO_LeftSummed $numbers)))),
     (Let:$rightFree (HLO_OtherAxes $y, (List (HLO_RightBatch $numbers), (HLO_RightSummed $numbers)))),
     (Let:$wideX (TF_Converted $x, (HLO_Wide $out))), (Let:$wideY (TF_Converted $y, (HLO_Wide $out))),
     (Let:$left (TF_Transposed $wideX, (List (HLO_LeftBatch $numbers), $leftFree, (HLO_LeftSummed $numbers)))),
     (Let:$right (TF_Transposed $wideY, (List (HLO_RightBatch $numbers), $rightFree, (HLO_RightSummed $numbers)))),
     (Let:$rows (HLO_InGroups $left, (If (Eq $batch, 0), (Max (Sub (Length $leftFree), 1), 0), $batch), $summed)),
     (Let:$columns (HLO_InGroups $right, $batch, $summed)),
     (Let:$product (If (IsFloat $out), (TF_BatchMatMulV2Op $rows, $columns, false, true, (with)),
         (TF_SumOp (TF_MulOp (TF_ExpandDimsOp $rows, (ScalarI32 -2)), (TF_ExpandDimsOp $columns, (ScalarI32 -3))),
                   (ScalarI32 -1), false)))]> {
  let summary = "dot_general(x, y) -> Reshape(BatchMatMul(x as [batch, rows, k], y as [batch, columns, k]))";
  let fidelity = Rounding;
}

#endif // GRAFT_STABLEHLO_TO_TFL_LEGALIZE_PRODUCTS_TD
