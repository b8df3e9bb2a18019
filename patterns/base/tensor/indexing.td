// Shape functions and kernels of ops that read or write at computed indices.
#ifndef GRAFT_BASE_TENSOR_INDEXING_TD
#define GRAFT_BASE_TENSOR_INDEXING_TD

include "base/tensor/layout.td"

def GatherShape : ShapeFn<"indexing", "The shape with one axis replaced by the indices' own.",
    (ins IntsT:$params, IntsT:$indices, IntT:$axis, IntT:$batchDims),
    "GatherShape($params, $indices, $axis, $batchDims)">;
def GatherKernel : KernelFn<"indexing", "The slices at these indices of an axis.",
    (ins TensorT:$params, TensorT:$indices, IntT:$axis, IntT:$batchDims),
    "Gather", "$params, $indices, $axis, $batchDims"> {
  let domains = [(PickAxis $axis, $params), (PickIndices $indices, $params, $axis),
                 (PickBetween $batchDims, -1, 1)];
}
def GatherNdShape : ShapeFn<"indexing", "The shape of the slices at a tensor of coordinates.",
    (ins IntsT:$params, IntsT:$indices), "GatherNdShape($params, $indices)">;
def GatherNdKernel : KernelFn<"indexing", "The slices at a tensor of coordinates.",
    (ins TensorT:$params, TensorT:$indices), "GatherNd", "$params, $indices"> {
  let domains = [(PickCoordinates $indices, $params)];
}

def ScatterKernel : KernelFn<"indexing", "`base`, with updates added to or put in the slices at some coordinates.",
    (ins TensorT:$base, TensorT:$indices, TensorT:$updates, BoolT:$add),
    "Scatter", "$base, $indices, $updates, $add"> {
  let domains = [(PickCoordinates $indices, $base)];
}
def ScatterNdKernel : Define<(ins TensorT:$indices, TensorT:$updates, IntsT:$shape),
    (ScatterKernel (Splat (WithShape $updates, $shape), 0), $indices, $updates, true)> {
  let summary = "Zeros, with updates added to the slices at some coordinates.";
  let domains = [(PickSizes $shape), (PickRankBetween $indices, 1, 3), (PickBetween $indices, 0, 1)];
}

def OneHotShape : ShapeFn<"indexing", "The shape with an axis of size `depth` inserted.",
    (ins IntsT:$indices, IntT:$depth, IntT:$axis), "OneHotShape($indices, $depth, $axis)">;
def OneHotKernel : KernelFn<"indexing", "`on` at each index along a new axis, and `off` elsewhere.",
    (ins TensorT:$indices, IntT:$depth, TensorT:$on, TensorT:$off, IntT:$axis),
    "OneHot", "$indices, $depth, $on, $off, $axis"> {
  let domains = [(PickShape $depth), (PickBetween $depth, 1, 4), (PickShape $on), (PickShape $off),
                 (PickBetween $axis, -1, 2)];
}

def RollKernel : KernelFn<"indexing", "The tensor, rotated along some axes.",
    (ins TensorT:$x, IntsT:$shifts, IntsT:$axes), "Roll", "$x, $shifts, $axes"> {
  let domains = [(PickAxes $axes, $x), (PickShapeLike $shifts, $axes), (PickBetween $shifts, -7, 7)];
}

def RangeShape : ShapeFn<"indexing", "The shape of the numbers from `start` up to `limit`.",
    (ins ValueT:$start, ValueT:$limit, ValueT:$delta),
    "RangeShape($start.constant(), $limit.constant(), $delta.constant())">;
def RangeKernel : KernelFn<"indexing", "The numbers from `start` up to `limit`.",
    (ins TensorT:$start, TensorT:$limit, TensorT:$delta), "Range", "$start, $limit, $delta"> {
  let domains = [(PickShape $start), (PickShape $limit), (PickShape $delta),
                 (PickOneOf $delta, 1, 1, 2, 3, 7, -1, -2, "1.3", "-2.5")];
}

def DiagonalMatrixShape : Define<(ins IntsT:$diagonal), (List $diagonal, (At $diagonal, -1))> {
  let summary = "The shape of square matrices with these diagonals.";
}
def SetDiagonalKernel : KernelFn<"indexing", "The matrices, with their main diagonals replaced.",
    (ins TensorT:$matrices, TensorT:$diagonal), "SetDiagonal", "$matrices, $diagonal">;
def DiagonalMatrixKernel : Define<(ins TensorT:$diagonal, TensorT:$rest),
    (SetDiagonalKernel (FillKernel (DiagonalMatrixShape (Shape (TypeOf $diagonal))), $rest), $diagonal)> {
  let summary = "Square matrices with these diagonals, and `rest` elsewhere.";
  let domains = [(PickShape $rest)];
}

def ResizeShape : ShapeFn<"indexing", "The shape of NHWC images with another height and width.",
    (ins IntsT:$images, IntsT:$size), "ResizeShape($images, $size)">;
class ResizeKernel<string method> : KernelFn<"resize", "NHWC images with another height and width.",
    (ins TensorT:$images, IntsT:$size, BoolT:$alignCorners, BoolT:$halfPixelCenters),
    "Resize" # method, "$images, $size, {$alignCorners, $halfPixelCenters}"> {
  let domains = [(PickRankBetween $images, 4, 4), (PickShape $size, 2), (PickBetween $size, 1, 6)];
}

#endif // GRAFT_BASE_TENSOR_INDEXING_TD
