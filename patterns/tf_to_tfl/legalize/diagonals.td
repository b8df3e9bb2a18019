// Legalizes the ops on the diagonals of matrices. The builtins know only the
// main diagonal.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_DIAGONALS_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_DIAGONALS_TD

include "tf_to_tfl/legalize/builtin.td"

class LegalizeBandMatrix<dag source> : Legalize<
    source, (TFL_MatrixDiagOp $diagonal),
    [(IsAll $k, F<"0">), (IsAll $rows, F<"-1">), (IsAll $columns, F<"-1">), (IsAll $rest, F<"0">)]>;
def LegalizeMatrixDiag : Legalize<(TF_MatrixDiagOp $diagonal), (TFL_MatrixDiagOp $diagonal)>;
def LegalizeMatrixDiagV2 : LegalizeBandMatrix<(TF_MatrixDiagV2Op $diagonal, $k, $rows, $columns, $rest)>;
def LegalizeMatrixDiagV3 : LegalizeBandMatrix<(TF_MatrixDiagV3Op $diagonal, $k, $rows, $columns, $rest, $_)>;

class LegalizeSetBand<dag source, list<dag> guards = [(IsAll $k, F<"0">)]>
    : Legalize<source, (TFL_MatrixSetDiagOp $x, $diagonal), guards>;
def LegalizeMatrixSetDiag : LegalizeSetBand<(TF_MatrixSetDiagOp $x, $diagonal), []>;
def LegalizeMatrixSetDiagV2 : LegalizeSetBand<(TF_MatrixSetDiagV2Op $x, $diagonal, $k)>;
def LegalizeMatrixSetDiagV3 : LegalizeSetBand<(TF_MatrixSetDiagV3Op $x, $diagonal, $k, $_)>;

// A negative count keeps the whole triangle.
def TF_WithinBand : Define<(ins ValueT:$distance, IntT:$count),
    (If (Lt $count, 0), (Const (Splat (TensorType (List), I1), 1)), (TF_LessEqualOp $distance, (ScalarI32 $count)))>;

def DecomposeMatrixBandPart : Pat<
    (TF_MatrixBandPartOp $x, $lower, $upper),
    (TF_SelectV2Op
        (TF_LogicalAndOp
            (TF_WithinBand (TF_SubOp:$below (TF_AlongAxis (TF_IndicesAlong $x, -2), 0, 2), (TF_IndicesAlong $x, -1)),
                           (IntOf $lower)),
            (TF_WithinBand (TF_NegOp $below), (IntOf $upper))),
        $x, (ScalarLike $x, F<"0">))> {
  let summary = "MatrixBandPart(x, lower, upper) -> -upper <= row - column <= lower ? x : 0";
}

#endif // GRAFT_TF_TO_TFL_LEGALIZE_DIAGONALS_TD
