// tfl ops that read or write at computed indices.
#ifndef GRAFT_TFL_OPS_INDEXING_TD
#define GRAFT_TFL_OPS_INDEXING_TD

include "tfl/ops/dialect.td"

class TFL_ResizeOp<string mnemonic, string summary, string method> : TFL_PureOp<mnemonic, summary, TFL_Reals> {
  let arguments = (ins T:$input, TFL_I32Tensor:$size, BoolAttr:$align_corners, TFL_FlagAttr:$half_pixel_centers);
  let resultShape = (ResizeShape (Shape $input), $size);
  let kernel = (ResizeKernel<method> $input, $size, $align_corners, $half_pixel_centers);
  let axisFacts = [(DataAxes $input), (SlidesAlong 1, 2)];
}
defvar TFL_Indices = TFL_TensorOf<[I16, I32, I64]>;
defvar TFL_Boxes = (ins TFL_FpTensor:$boxes, TFL_FpTensor:$scores, TFL_I32Tensor:$max_output_size,
                        TFL_FpTensor:$iou_threshold, TFL_FpTensor:$score_threshold);

// The builtin picks a box without area again and again, and breaks a tie as its heap has it.
def TFL_AreDistinctBoxes : Define<(ins TensorT:$boxes, TensorT:$scores, FloatT:$overlap),
    (Any (Eq (NumElements $scores), 0),
         (All (Gt $overlap, F<"0">), (Lt $overlap, F<"1">),
              (Gt (MinElement (UnaryKernel<"Abs"> (SubKernel (SliceKernel $boxes, [0, 0], [-1, 2]),
                                                             (SliceKernel $boxes, [0, 2], [-1, 2])))), F<"0">),
              (Eq (NumElements (UniqueKernel $scores, 0, I32)), (NumElements $scores))))>;

let library = TFL_Ops in {

def TFL_GatherOp : TFL_MoveOp<"gather", "The slices at some indices of an axis.", TFL_Anything, "params">,
    TFL_Builtin<36, "1.6", "GatherOptions", [TFL_ForInt8<>, TFL_ForType<3, "1.15", "BOOL">, TFL_ForInt16<4, "2.4">,
        TFL_ForOption<5, "2.5", "batch_dims">, TFL_ForType<6, "2.13", "INT16", 1>, TFL_ForType<7, "2.15", "INT4">,
        TFL_ForFloat8<8>]> {
  let arguments = (ins T:$params, TFL_Indices:$indices, I32Attr:$axis,
                       DefaultValuedOptionalAttr<I32Attr, "0">:$batch_dims);
  let resultShape = (GatherShape (Shape $params), (Shape $indices), $axis, $batch_dims);
  let kernel = (GatherKernel $params, $indices, $axis, $batch_dims);
  let axisFacts = [(DataAxes $params), (MixesAlong $axis), (OnlyIf (Le (Rank $indices), 1), (Eq $batch_dims, 0))];
}
def TFL_GatherNdOp : TFL_MoveOp<"gather_nd", "The slices at some coordinates.", TFL_Anything, "params">,
    TFL_Builtin<107, "1.14", "", [TFL_ForType<2, "2.3", "STRING">, TFL_ForInt16<3, "2.5">,
        TFL_ForType<4, "2.13", "INT16", 1>, TFL_ForType<5, "2.16", "BOOL">, TFL_ForFloat8<6>]> {
  let arguments = (ins T:$params, TFL_Indices:$indices);
  let resultShape = (GatherNdShape (Shape $params), (Shape $indices));
  let kernel = (GatherNdKernel $params, $indices);
}
// It does more than move data: a quantized table may give floats.
def TFL_EmbeddingLookupOp : TFL_PureOp<"embedding_lookup", "The rows of a table at some indices.",
                                       TFL_Anything, "value">,
    TFL_Builtin<7, "1.13", "", [TFL_ForType<4, "2.18", "INT4", 1>, TFL_Version<4, "2.18", [TFL_IsPerAxis<1>]>,
        TFL_ForType<5, "2.21", "INT2", 1>]> {
  let alike = (Any (IsFloat $output), (TFL_Alike $value, $output));
  let arguments = (ins TFL_I32Tensor:$lookup, T:$value);
  let resultShape = (GatherShape (Shape $value), (RankedShape (Shape $lookup), 1), 0, 0);
  let kernel = (GatherKernel $value, $lookup, 0, 0);
}

def TFL_ScatterNdOp : TFL_PureOp<"scatter_nd", "Zeros, plus updates at some coordinates.",
                                 TFL_Anything, "updates">, TFL_Builtin<122, "2.1"> {
  let arguments = (ins TFL_I32Tensor:$indices, T:$updates, TFL_I32Tensor:$shape);
  let resultShape = (GivenShape $shape);
  let kernel = (ScatterNdKernel $indices, $updates, $shape);
}
def TFL_SparseToDenseOp : TFL_MoveOp<"sparse_to_dense", "A default value, with others at some coordinates.",
                                     TFL_Anything, "sparse_values", "dense">,
    TFL_Builtin<68, "1.9", "SparseToDenseOptions", [TFL_ForType<2, "1.14", "INT64", 2>,
        TFL_ForType<3, "1.15", "INT8 UINT8", 2>]> {
  let alike = TFL_AllAlike<["sparse_values", "default_value", "dense"]>.holds;
  let arguments = (ins TFL_I32OrI64Tensor:$sparse_indices, TFL_I32OrI64Tensor:$output_shape,
                       T:$sparse_values, T:$default_value);
  let resultShape = (GivenShape $output_shape);
  let kernel = (SparseToDenseKernel $sparse_indices, $output_shape, $sparse_values, $default_value);
}
def TFL_OneHotOp : TFL_PureOp<"one_hot", "One value at each index along a new axis, and another elsewhere.",
                              TFL_Anything, "on_value">, TFL_Builtin<85, "1.11", "OneHotOptions"> {
  let alike = TFL_AllAlike<["on_value", "off_value"]>.holds;
  let arguments = (ins TFL_I32OrI64Tensor:$indices, TFL_I32Tensor:$depth, T:$on_value, T:$off_value, I32Attr:$axis);
  let resultShape = (OneHotShape (Shape $indices), (IntOf $depth), $axis);
  let kernel = (OneHotKernel $indices, (IntOf $depth), $on_value, $off_value, $axis);
}

def TFL_MatrixDiagOp : TFL_PureOp<"matrix_diag", "Diagonal matrices.", TFL_Anything, "diagonal">,
    TFL_Builtin<113, "1.14"> {
  let resultShape = (DiagonalMatrixShape (Shape $diagonal));
  let kernel = (DiagonalMatrixKernel $diagonal, (ScalarTensor $diagonal, F<"0">));
}
def TFL_MatrixSetDiagOp : TFL_MoveOp<"matrix_set_diag", "Replaces the main diagonals.",
                                     TFL_Anything, "input", "result">,
    TFL_Builtin<115, "1.14"> {
  let alike = TFL_AllAlike<["input", "diagonal", "result"]>.holds;
  let arguments = (ins T:$input, T:$diagonal);
  let kernel = (SetDiagonalKernel $input, $diagonal);
}

def TFL_ResizeBilinearOp : TFL_ResizeOp<"resize_bilinear", "Resizes images by interpolation.", "Bilinear">,
    TFL_Builtin<23, "1.7", "ResizeBilinearOptions", [TFL_ForInt8<>, TFL_ForOption<3, "2.2", "half_pixel_centers">,
        TFL_ForInt16<4, "2.5">]>;
def TFL_ResizeNearestNeighborOp
    : TFL_ResizeOp<"resize_nearest_neighbor", "Resizes images by repeating pixels.", "Nearest">,
    TFL_Builtin<97, "1.13.1", "ResizeNearestNeighborOptions", [TFL_ForInt8<>,
        TFL_ForOption<3, "2.3", "half_pixel_centers">, TFL_ForOption<3, "2.3", "align_corners">,
        TFL_ForInt16<4, "2.4">]>;

def TFL_WhereOp : TFL_PlainOp<"where", "The coordinates of the elements that are not 0.",
    (ins TFL_TensorOf<TFL_Anything>:$condition), (outs TFL_I64Tensor:$index)>,
    TFL_Builtin<109, "1.14", "", [TFL_Version<2, "2.8", [TFL_Unless<TFL_InputIs<"BOOL">>]>]> {
  let resultShape = (List (UnknownSize), (Rank $condition));
  let kernel = (WhereKernel $condition);
}
def TFL_UniqueOp : TFL_PureOp<"unique", "The distinct elements, and the place of each element among them.",
                              TFL_Anything>, TFL_Builtin<103, "1.14", "UniqueOptions"> {
  let results = (outs T:$output, TFL_I32OrI64Tensor:$idx);
  let resultShape = ?;
  let resultElement = ?;
  let kernel = (UniqueKernel $input, $_index, $idx);
}
// Unlike TensorFlow, the builtins also drop a box whose overlap is at the threshold.
defvar TFL_KeptOverlap = (Mul (FloatOf $iou_threshold), F<"0.999999999999">);
def TFL_NonMaxSuppressionV4Op : TFL_PlainOp<"non_max_suppression_v4", "The best boxes that overlap little.",
    TFL_Boxes, (outs TFL_I32Tensor:$selected_indices, TFL_I32Tensor:$valid_outputs)>, TFL_Builtin<120, "2.1"> {
  let kernel = (If (TFL_AreDistinctBoxes $boxes, $scores, (FloatOf $iou_threshold)),
      (SoftSuppressionKernel (Mul $_index, 2), $boxes, $scores, (IntOf $max_output_size), TFL_KeptOverlap,
                             (FloatOf $score_threshold), F<"0">),
      (NoKernel));
}
def TFL_NonMaxSuppressionV5Op : TFL_PlainOp<"non_max_suppression_v5", "The best boxes, with overlap lowering a score.",
    !con(TFL_Boxes, (ins TFL_FpTensor:$soft_nms_sigma)),
    (outs TFL_I32Tensor:$selected_indices, TFL_FpTensor:$selected_scores, TFL_I32Tensor:$valid_outputs)>,
    TFL_Builtin<121, "2.1"> {
  let kernel = (If (TFL_AreDistinctBoxes $boxes, $scores, (FloatOf $iou_threshold)),
      (SoftSuppressionKernel $_index, $boxes, $scores, (IntOf $max_output_size), TFL_KeptOverlap,
                             (FloatOf $score_threshold), (FloatOf $soft_nms_sigma)),
      (NoKernel));
}

}

#endif // GRAFT_TFL_OPS_INDEXING_TD
