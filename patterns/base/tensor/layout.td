// Shape functions and kernels of ops that rearrange the elements of a tensor.
#ifndef GRAFT_BASE_TENSOR_LAYOUT_TD
#define GRAFT_BASE_TENSOR_LAYOUT_TD

include "base/tensor/function.td"

def GivenShape : ShapeFn<"layout", "A shape that an operand gives. A conflict if a size is negative.",
    (ins IntsT:$sizes), "GivenShape($sizes)">;
def RankedShape : ShapeFn<"layout", "The shape, which must have this rank.",
    (ins IntsT:$shape, IntT:$rank), "RankedShape($shape, $rank)">;

def ReshapeShape : ShapeFn<"layout", "The requested shape, with a -1 worked out.",
    (ins IntsT:$input, IntsT:$requested), "ReshapeShape($input, $requested)"> {
  let domains = [(PickReshape $requested, $input)];
}
def ExpandDimsShape : ShapeFn<"layout", "The shape with a unit axis inserted.",
    (ins IntsT:$input, IntT:$axis), "ExpandDimsShape($input, $axis)"> {
  let domains = [(PickNewAxis $axis, $input)];
}
def SqueezeShape : ShapeFn<"layout", "The shape without these unit axes, or without all if none is listed.",
    (ins IntsT:$input, IntsT:$axes), "SqueezeShape($input, $axes)"> {
  let domains = [(PickUnitAxes $axes, $input)];
}
def ReshapeKernel : KernelFn<"layout", "The same elements in another shape, which may hold a -1.",
    (ins TensorT:$x, IntsT:$shape), "Reshape", "$x, $shape">;
def RetypeKernel : KernelFn<"layout", "The same bytes, read as the elements of another type of that width.",
    (ins TensorT:$x, TypeT:$type), "Retype", "$x, $type">;
def ReshapedElement : Define<(ins TypeT:$input, IntsT:$shape),
    (If (IsPerAxis $input),
        (WithQuantizedAxis $input, (AxisAfterReshape (QuantizedAxis $input), (Shape $input), $shape)),
        (ElementType $input))> {
  let summary = "The element type after a reshape. Unknown if a quantized axis does not survive it.";
}

def TransposeKernel : KernelFn<"layout", "The tensor with its axes permuted.",
    (ins TensorT:$x, IntsT:$perm), "Transpose", "$x, $perm"> {
  let domains = [(PickPermutation $perm, $x)];
}
def TransposedElement : Define<(ins TypeT:$input, ValueT:$perm),
    (If (IsPerAxis $input),
        (WithQuantizedAxis $input, (At (Invert $perm), (QuantizedAxis $input))),
        (ElementType $input))> {
  let summary = "The element type after a transpose, which a quantized axis follows.";
}

def BroadcastToShape : ShapeFn<"layout", "The requested shape, to which the input must broadcast.",
    (ins IntsT:$input, IntsT:$requested), "BroadcastToShape($input, $requested)">;
def BroadcastToKernel : KernelFn<"layout", "The tensor, broadcast to a shape.",
    (ins TensorT:$x, IntsT:$shape), "BroadcastTo", "$x, $shape"> {
  let domains = [(PickBroadcast $shape, $x)];
}
def FillKernel : Define<(ins IntsT:$shape, TensorT:$value),
    (BroadcastToKernel (ReshapeKernel $value, []<int>), $shape)> {
  let summary = "A tensor whose elements are all the one element of `value`.";
  let domains = [(PickSizes $shape), (PickShape $value)];
}
def BroadcastArgsShape : Define<(ins TypeT:$a, TypeT:$b), (List (Max (NumElements $a), (NumElements $b)))> {
  let summary = "The shape of the list to which two lists of sizes broadcast.";
}
def BroadcastArgsKernel : Define<(ins ValueT:$a, ValueT:$b),
    (Vector (Broadcast (GivenShape $a), (GivenShape $b)), (ElementType $a))> {
  let summary = "The list to which two lists of sizes broadcast.";
  let domains = [(PickSizes $a), (PickSizes $b)];
}

def TileShape : ShapeFn<"layout", "Each size times its multiple.",
    (ins IntsT:$input, IntsT:$multiples), "TileShape($input, $multiples)">;
def TileKernel : KernelFn<"layout", "The tensor, repeated along each axis.",
    (ins TensorT:$x, IntsT:$multiples), "Tile", "$x, $multiples"> {
  let domains = [(PickMultiples $multiples, $x)];
}
def ReverseKernel : KernelFn<"layout", "The tensor, backwards along these axes.",
    (ins TensorT:$x, IntsT:$axes), "Reverse", "$x, $axes"> {
  let domains = [(PickAxes $axes, $x)];
}

// A `layout` names the axes, as "NHWC" and "NCHW" do.
def ChannelsLast : ShapeFn<"layout", "The permutation from a layout such as \"NCHW\" to batch, space, channels.",
    (ins StrT:$layout), "ChannelsLast($layout)">;
def SpaceToDepthShape : ShapeFn<"blocks", "The shape once square blocks of pixels are moved into the channels.",
    (ins IntsT:$input, IntT:$block, StrT:$layout), "SpaceToDepthShape($input, $block, $layout)">;
def SpaceToDepthKernel : KernelFn<"blocks", "Moves square blocks of pixels into the channels.",
    (ins TensorT:$x, IntT:$block, StrT:$layout), "SpaceToDepth", "$x, $block, $layout"> {
  let domains = [(PickRankBetween $x, 4, 4), (PickBetween $block, 1, 2)];
}
def DepthToSpaceShape : ShapeFn<"blocks", "The inverse of `SpaceToDepthShape`.",
    (ins IntsT:$input, IntT:$block, StrT:$layout), "DepthToSpaceShape($input, $block, $layout)">;
def DepthToSpaceKernel : KernelFn<"blocks", "The inverse of `SpaceToDepthKernel`.",
    (ins TensorT:$x, IntT:$block, StrT:$layout), "DepthToSpace", "$x, $block, $layout"> {
  let domains = [(PickRankBetween $x, 4, 4), (PickBetween $block, 1, 2)];
}
def SpaceToBatchShape : ShapeFn<"blocks", "The shape once padded blocks are moved into the batch.",
    (ins IntsT:$input, IntsT:$block, IntsT:$pads), "SpaceToBatchShape($input, $block, $pads)">;
def SpaceToBatchKernel : KernelFn<"blocks", "Pads, and moves blocks into the batch.",
    (ins TensorT:$x, IntsT:$block, IntsT:$pads), "SpaceToBatch", "$x, $block, $pads"> {
  let domains = [(PickRankBetween $x, 3, 4), (PickShape $block, 2), (PickBetween $block, 1, 2), (PickShape $pads, 2, 2),
                 (PickBetween $pads, 0, 2)];
}
def BatchToSpaceShape : ShapeFn<"blocks", "The inverse of `SpaceToBatchShape`.",
    (ins IntsT:$input, IntsT:$block, IntsT:$crops), "BatchToSpaceShape($input, $block, $crops)">;
def BatchToSpaceKernel : KernelFn<"blocks", "The inverse of `SpaceToBatchKernel`.",
    (ins TensorT:$x, IntsT:$block, IntsT:$crops), "BatchToSpace", "$x, $block, $crops"> {
  let domains = [(PickRankBetween $x, 3, 4), (PickShape $block, 2), (PickBetween $block, 1, 2),
                 (PickShape $crops, 2, 2), (PickBetween $crops, 0, 1)];
}

#endif // GRAFT_BASE_TENSOR_LAYOUT_TD
