// Shape functions and kernels of ops that address elements by windows or boxes,
// and of those whose region combines single elements.
#ifndef GRAFT_BASE_TENSOR_PLACES_TD
#define GRAFT_BASE_TENSOR_PLACES_TD

include "base/tensor.td"

// Each list has an entry for each axis, and `pads` two, which may be negative.
// `spacing` spreads the elements of the tensor, and `dilations` those of a window.
def SlidingShape : ShapeFn<"sliding", "How many windows there are along each axis.",
    (ins IntsT:$input, IntsT:$size, IntsT:$strides, IntsT:$spacing, IntsT:$dilations, IntsT:$pads),
    "SlidingShape($input, {$size, $strides, $spacing, $dilations, $pads})">;
def SlidingPlaces : KernelFn<"places",
    "For each window, a row of the places of its elements. Padding is at the place after the last element.",
    (ins IntsT:$input, IntsT:$size, IntsT:$strides, IntsT:$spacing, IntsT:$dilations, IntsT:$pads),
    "SlidingPlaces", "$input, {$size, $strides, $spacing, $dilations, $pads}">;

def BoxPlaces : KernelFn<"places",
    "The place in the operand of each element of the boxes at some indices. See runtime/tensor/kernels/places.h.",
    (ins IntsT:$operand, TensorT:$indices, IntsT:$shape, IntsT:$boxAxes, IntsT:$collapsed, IntsT:$batchAxes,
         IntsT:$indexBatchAxes, IntsT:$indexedAxes, IntT:$indexAxis, BoolT:$clamps),
    "BoxPlaces", "$operand, $indices, $shape, "
    "{$boxAxes, $collapsed, $batchAxes, $indexBatchAxes, $indexedAxes, $indexAxis}, $clamps"> {
  let domains = [(PickOneOf $indices, 0, 0, 0, 1, 1, 1, 2, 2, 3, 5, -1, -2, 255, 2147483647, 4294967297)];
}

def OnesFor : Define<(ins IntsT:$list), (Repeat 1, (Length $list))> {
  let summary = "A 1 for each entry.";
}
def CornerPlaces : Define<(ins IntsT:$input, IntsT:$size),
    (SlidingPlaces $input, $size, (Map $n, $input, (Max $n, 1)), (OnesFor $input), (OnesFor $input),
                   (Repeat 0, (Mul (Length $input), 2)))> {
  let summary = "The places of the box of this size that begins at the first element, as one row.";
}
def AsVector : Define<(ins TensorT:$x), (ReshapeKernel $x, (List (NumElements $x)))> {
  let summary = "The elements as a vector.";
}
def SpacedPadShape : Define<(ins IntsT:$input, IntsT:$spacing, IntsT:$pads),
    (SlidingShape $input, (OnesFor $spacing), (OnesFor $spacing), $spacing, (OnesFor $spacing), $pads)> {
  let summary = "The shape once the elements are spread, and the ends are padded or cropped.";
}
def SpacedPadKernel : Define<(ins TensorT:$x, IntsT:$spacing, IntsT:$pads, TensorT:$value),
    (ReshapeKernel
        (GatherKernel (PadKernel (AsVector $x), [0, 1], $value),
            (SlidingPlaces (Shape:$shape (TypeOf $x)), (OnesFor:$ones $spacing), $ones, $spacing, $ones, $pads), 0, 0),
        (SpacedPadShape $shape, $spacing, $pads))> {
  let summary = "The tensor in that shape, with `value` in the gaps.";
}

def ReduceByRegion : KernelFn<"by_region", "The elements at each row of places, combined by a region.",
    (ins RegionT:$body, ValuesT:$inputs, ValuesT:$initial, TensorT:$places, IntT:$index),
    "ReduceByRegion", "*$body, $inputs, $initial, $places, $index">;
def ScatterByRegion : KernelFn<"by_region", "A tensor, with updates combined into it by a region.",
    (ins RegionT:$body, ValuesT:$inputs, ValuesT:$updates, TensorT:$places, IntT:$index),
    "ScatterByRegion", "*$body, $inputs, $updates, $places, $index">;
def SortByRegion : KernelFn<"by_region", "A tensor, sorted along an axis in the order that a region gives.",
    (ins RegionT:$precedes, ValuesT:$inputs, IntT:$axis, IntT:$index),
    "SortByRegion", "*$precedes, $inputs, $axis, $index">;

#endif // GRAFT_BASE_TENSOR_PLACES_TD
