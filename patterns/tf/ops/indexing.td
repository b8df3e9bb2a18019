// tf ops that read or write at computed indices.
#ifndef GRAFT_TF_OPS_INDEXING_TD
#define GRAFT_TF_OPS_INDEXING_TD

include "tf/ops/dialect.td"

class TF_TensorScatterOp<string mnemonic, string summary, bit add>
    : TF_PureOp<mnemonic, summary, TF_Tensor, "tensor"> {
  let arguments = (ins T:$tensor, TF_IntTensor:$indices, T:$updates, TF_StrOr<"">:$bad_indices_policy);
  let kernel = (ScatterKernel $tensor, $indices, $updates, add);
}
class TF_ResizeOp<string mnemonic, string summary, string method, dag images = (ConstantOf $images)>
    : TF_PureOp<mnemonic, summary, TF_NumberTensor, "images", "resized_images"> {
  let arguments = (ins T:$images, TF_Int32Tensor:$size, TF_BoolOr<"false">:$align_corners,
                       TF_BoolOr<"false">:$half_pixel_centers);
  let resultShape = (ResizeShape (Shape $images), $size);
  let kernel = (ResizeKernel<method> images, $size, $align_corners, $half_pixel_centers);
}

// Only the main diagonal of square matrices is inferred and computed.
class TF_BandMatrixOp<string mnemonic, dag attributes = (ins)>
    : TF_MoveOp<mnemonic, "Matrices with a band of diagonals.", "diagonal"> {
  defvar plain = (Surely (All (IsAll $k, F<"0">), (IsAll $num_rows, F<"-1">), (IsAll $num_cols, F<"-1">)));
  let arguments = !con((ins T:$diagonal, TF_Int32Tensor:$k, TF_Int32Tensor:$num_rows,
                            TF_Int32Tensor:$num_cols, T:$padding_value), attributes);
  let resultShape = (If plain, (DiagonalMatrixShape (Shape $diagonal)), (UnknownShape));
  let kernel = (If plain, (DiagonalMatrixKernel $diagonal, $padding_value), (NoKernel));
  let domains = [(PickShape $k), (PickOneOf $k, 0), (PickShape $num_rows), (PickOneOf $num_rows, -1),
                 (PickShape $num_cols), (PickOneOf $num_cols, -1)];
}
class TF_SetBandOp<string mnemonic, dag attributes = (ins)>
    : TF_MoveOp<mnemonic, "Replaces a band of diagonals."> {
  let arguments = !con((ins T:$input, T:$diagonal, TF_Int32Tensor:$k), attributes);
  let kernel = (If (IsAll $k, F<"0">), (SetDiagonalKernel $input, $diagonal), (NoKernel));
}
defvar TF_BandAlignment = (ins TF_OneOf<["RIGHT_LEFT", "LEFT_RIGHT", "LEFT_LEFT", "RIGHT_RIGHT"]>:$align);

def IndexTensor : Define<(ins IntT:$size, IntsT:$shape), (TensorOfInts (TensorType $shape, I64), (Range 0, $size))>;
def AtMostKernel : Define<(ins TensorT:$x, IntT:$limit, IntT:$fallback),
    (BinaryKernel<"LessEqual"> $x, (ScalarTensor $x, (If (Lt $limit, 0), $fallback, $limit)))>;
def BandKernel : Define<(ins IntT:$rows, IntT:$columns, IntT:$lower, IntT:$upper),
    (BinaryKernel<"Minimum">
        (AtMostKernel (SubKernel (IndexTensor $rows, (List $rows, 1)), (IndexTensor $columns, (List $columns))), $lower, $rows),
        (AtMostKernel (SubKernel (IndexTensor $columns, (List $columns)), (IndexTensor $rows, (List $rows, 1))), $upper, $columns))> {
  let summary = "Which places of a matrix are in a band of diagonals. A negative count keeps its whole triangle.";
}

// `compute` gives padded results, and last the count of those that are valid.
class TF_SuppressionResult<Callable compute, int count, dag inputs> {
  defvar padded = !con((compute $_index), !setdagop(inputs, compute));
  dag unpadded = (SliceKernel padded, [0], (IntsOf !con((compute count), !setdagop(inputs, compute))));
  dag kernel = (If (Any $pad_to_max_output_size, (Eq $_index, count)), padded, unpadded);
}

let library = TF_Ops in {

def TF_GatherOp : TF_MoveOp<"Gather", "The slices at some indices of the first axis.", "params"> {
  let arguments = (ins T:$params, TF_I32OrI64Tensor:$indices, TF_BoolOr<"true">:$validate_indices);
  let resultShape = (GatherShape (Shape $params), (Shape $indices), 0, 0);
  let kernel = (GatherKernel $params, $indices, 0, 0);
}
def TF_GatherV2Op : TF_MoveOp<"GatherV2", "The slices at some indices of an axis.", "params"> {
  let arguments = (ins T:$params, TF_IntTensor:$indices, TF_I32OrI64Tensor:$axis, TF_IntOr<"0">:$batch_dims);
  let resultShape = (GatherShape (Shape $params), (Shape $indices), (IntOf $axis), $batch_dims);
  let kernel = (GatherKernel $params, $indices, (IntOf $axis), $batch_dims);
}
def TF_GatherNdOp : TF_MoveOp<"GatherNd", "The slices at some coordinates.", "params"> {
  let arguments = (ins T:$params, TF_IntTensor:$indices, TF_StrOr<"">:$bad_indices_policy);
  let resultShape = (GatherNdShape (Shape $params), (Shape $indices));
  let kernel = (GatherNdKernel $params, $indices);
}

def TF_ScatterNdOp : TF_PureOp<"ScatterNd", "Zeros, plus updates at some coordinates.", TF_Tensor, "updates"> {
  let arguments = (ins TF_IntTensor:$indices, T:$updates, TF_IntTensor:$shape, TF_StrOr<"">:$bad_indices_policy);
  let resultShape = (GivenShape $shape);
  let kernel = (ScatterNdKernel $indices, $updates, $shape);
}
def TF_TensorScatterAddOp : TF_TensorScatterOp<"TensorScatterAdd", "Adds updates at some coordinates.", true>;
def TF_TensorScatterUpdateOp : TF_TensorScatterOp<"TensorScatterUpdate", "Puts updates at some coordinates.", false>;
def TF_SparseToDenseOp : TF_MoveOp<"SparseToDense", "A default value, with others at some coordinates.",
                                   "sparse_values", "dense"> {
  let arguments = (ins TF_I32OrI64Tensor:$sparse_indices, TF_I32OrI64Tensor:$output_shape,
                       T:$sparse_values, T:$default_value, TF_BoolOr<"true">:$validate_indices);
  let resultShape = (GivenShape $output_shape);
  let kernel = (SparseToDenseKernel $sparse_indices, $output_shape, $sparse_values, $default_value);
}
def TF_OneHotOp : TF_PureOp<"OneHot", "One value at each index along a new axis, and another elsewhere.",
                            TF_Tensor, "on_value"> {
  let arguments = (ins TF_IntTensor:$indices, TF_Int32Tensor:$depth, T:$on_value, T:$off_value,
                       TF_IntOr<"-1">:$axis);
  let resultShape = (OneHotShape (Shape $indices), (IntOf $depth), $axis);
  let kernel = (OneHotKernel $indices, (IntOf $depth), $on_value, $off_value, $axis);
}

def TF_MatrixDiagOp : TF_MoveOp<"MatrixDiag", "Diagonal matrices.", "diagonal"> {
  let resultShape = (DiagonalMatrixShape (Shape $diagonal));
  let kernel = (DiagonalMatrixKernel $diagonal, (ScalarTensor $diagonal, F<"0">));
}
def TF_MatrixDiagV2Op : TF_BandMatrixOp<"MatrixDiagV2">;
def TF_MatrixDiagV3Op : TF_BandMatrixOp<"MatrixDiagV3", TF_BandAlignment>;
def TF_MatrixSetDiagOp : TF_MoveOp<"MatrixSetDiag", "Replaces the main diagonals."> {
  let arguments = (ins T:$input, T:$diagonal);
  let kernel = (SetDiagonalKernel $input, $diagonal);
}
def TF_MatrixSetDiagV2Op : TF_SetBandOp<"MatrixSetDiagV2">;
def TF_MatrixSetDiagV3Op : TF_SetBandOp<"MatrixSetDiagV3", TF_BandAlignment>;
def TF_MatrixBandPartOp : TF_PureOp<"MatrixBandPart", "Zeros all but a band of diagonals.", TF_Tensor, "input", "band"> {
  let arguments = (ins T:$input, TF_I32OrI64Tensor:$num_lower, TF_I32OrI64Tensor:$num_upper);
  let kernel = (SelectKernel (BandKernel (Dim $input, -2), (Dim $input, -1), (IntOf $num_lower), (IntOf $num_upper)),
                             $input, (ScalarTensor $input, F<"0">));
}

def TF_ResizeBilinearOp : TF_ResizeOp<"ResizeBilinear", "Resizes images by interpolation.", "Bilinear",
                                      (CastKernel $images, F32)> {
  let resultElement = F32.build;
}
def TF_ResizeNearestNeighborOp : TF_ResizeOp<"ResizeNearestNeighbor", "Resizes images by repeating pixels.", "Nearest">;

def TF_WhereOp : TF_PlainOp<"Where", "The coordinates of the elements that are not 0.",
    (ins TF_Tensor:$input), (outs TF_Int64Tensor:$index)> {
  let resultShape = (List (UnknownSize), (Rank $input));
  let kernel = (WhereKernel $input);
}
def TF_UniqueOp : TF_PlainOp<"Unique", "The distinct elements, and the place of each element among them.",
    (ins TF_Tensor:$x), (outs TF_Tensor:$y, TF_I32OrI64Tensor:$idx)> {
  let resultShape = (If (Eq $_index, 0), (List (UnknownSize)), (Shape $x));
  let resultElement = (ElementType (If (Eq $_index, 0), $x, $idx));
  let kernel = (UniqueKernel $x, $_index, $idx);
}

defvar TF_Boxes = (ins TF_FloatTensor:$boxes, TF_FloatTensor:$scores, TF_Int32Tensor:$max_output_size,
                       TF_FloatTensor:$iou_threshold, TF_FloatTensor:$score_threshold);
defvar TF_SelectedShape = (List (If $pad_to_max_output_size, (IntOf $max_output_size), (UnknownSize)));
def TF_NonMaxSuppressionV4Op : TF_PlainOp<"NonMaxSuppressionV4", "The best boxes that overlap little.",
    !con(TF_Boxes, (ins TF_BoolOr<"false">:$pad_to_max_output_size)),
    (outs TF_Int32Tensor:$selected_indices, TF_Int32Tensor:$valid_outputs)> {
  let resultShape = (If (Eq $_index, 1), (List), TF_SelectedShape);
  let kernel = TF_SuppressionResult<HardSuppressionKernel, 1,
      (ins $boxes, $scores, $max_output_size, $iou_threshold, $score_threshold)>.kernel;
}
def TF_NonMaxSuppressionV5Op : TF_PlainOp<"NonMaxSuppressionV5", "The best boxes, with overlap lowering a score.",
    !con(TF_Boxes, (ins TF_FloatTensor:$soft_nms_sigma, TF_BoolOr<"false">:$pad_to_max_output_size)),
    (outs TF_Int32Tensor:$selected_indices, TF_FloatTensor:$selected_scores, TF_Int32Tensor:$valid_outputs)> {
  let resultShape = (If (Eq $_index, 2), (List), TF_SelectedShape);
  let resultElement = (If (Eq $_index, 1), (ElementType $scores), I32);
  // Soft suppression ignores the threshold.
  defvar selected = TF_SuppressionResult<SoftSuppressionKernel, 2,
      (ins $boxes, $scores, (IntOf $max_output_size),
           (If (Gt (FloatOf $soft_nms_sigma), F<"0">), F<"2">, (FloatOf $iou_threshold)),
           (FloatOf $score_threshold), (FloatOf $soft_nms_sigma))>.kernel;
  // Overlap raises a negative score, which TensorFlow notices only at times. In
  // f16, its rounding of a lowered score decides the order.
  let kernel = (If (All (Gt (FloatOf $soft_nms_sigma), F<"0">),
                        (Any (Lt (BitWidth $scores), 32),
                             (All (Lt (FloatOf $score_threshold), F<"0">), (Lt (MinElement $scores), F<"0">)))),
                   (NoKernel), selected);
}
def TF_NonMaxSuppressionV3Op : TF_PlainOp<"NonMaxSuppressionV3", "The indices of the best boxes that overlap little.",
    TF_Boxes, (outs TF_Int32Tensor:$selected_indices)> {
  let resultShape = (List (UnknownSize));
  let kernel = TF_SuppressionResult<HardSuppressionKernel, 1,
      (ins $boxes, $scores, $max_output_size, $iou_threshold, $score_threshold)>.unpadded;
}

}

#endif // GRAFT_TF_OPS_INDEXING_TD
