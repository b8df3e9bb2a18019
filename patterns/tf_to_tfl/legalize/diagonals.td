// Legalizes the ops on the diagonals of matrices. The builtins know only the
// main diagonal.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_DIAGONALS_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_DIAGONALS_TD

include "tf_to_tfl/legalize/fallback.td"

def LegalizeMatrixDiag : Pat<
    (oneOf (TF_MatrixDiagOp $diagonal),
           (where (OpGroup<[TF_MatrixDiagV2Op, TF_MatrixDiagV3Op]> $diagonal, $k, $rows, $columns, $rest),
                  (IsAll $k, F<"0">), (IsAll $rows, F<"-1">), (IsAll $columns, F<"-1">), (IsAll $rest, F<"0">))),
    (TFL_MatrixDiagOp $diagonal)>;

def LegalizeMatrixSetDiag : Pat<
    (oneOf (TF_MatrixSetDiagOp $x, $diagonal),
           (where (OpGroup<[TF_MatrixSetDiagV2Op, TF_MatrixSetDiagV3Op]> $x, $diagonal, $k), (IsAll $k, F<"0">))),
    (TFL_MatrixSetDiagOp $x, $diagonal)>;

// A negative count keeps the whole triangle.
def TF_WithinBand : Define<(ins ValueT:$distance, IntT:$count),
    (If (Lt $count, 0), (Const (Splat (TensorType (List), I1), 1)), (TF_LessEqualOp $distance, (ScalarI32 $count)))>;

def DecomposeMatrixBandPart : Fallback<
    (TF_MatrixBandPartOp $x, $lower, $upper),
    (TF_SelectV2Op (TF_LogicalAndOp (TF_WithinBand $below, (IntOf $lower)),
                                    (TF_WithinBand (TF_NegOp $below), (IntOf $upper))),
                   $x, (ScalarLike $x, F<"0">)),
    "MatrixBandPart(x, lower, upper) -> -upper <= row - column <= lower ? x : 0",
    [(Let:$below (TF_SubOp (TF_AlongAxis (TF_IndicesAlong $x, -2), 0, 2), (TF_IndicesAlong $x, -1)))]>;

#endif // GRAFT_TF_TO_TFL_LEGALIZE_DIAGONALS_TD
