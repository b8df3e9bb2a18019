// Shape functions and kernels of ops that cut, join and pad tensors.
#ifndef GRAFT_BASE_TENSOR_SLICES_TD
#define GRAFT_BASE_TENSOR_SLICES_TD

include "base/tensor/layout.td"

def SliceShape : ShapeFn<"slices", "The shape of a slice. A size of -1 takes the rest of its axis.",
    (ins IntsT:$input, IntsT:$begin, IntsT:$size), "SliceShape($input, $begin, $size)">;
def SliceKernel : KernelFn<"slices", "A box of a tensor.",
    (ins TensorT:$x, IntsT:$begin, IntsT:$size), "Slice", "$x, $begin, $size"> {
  let domains = [(PickStarts $begin, $x), (PickExtents $size, $x, $begin)];
}

// `masks` lists the begin, end, ellipsis, new-axis and shrink masks. With
// `offset`, an end counts from its begin.
defvar StridedSliceParams = (ins IntsT:$begin, IntsT:$end, IntsT:$strides, IntsT:$masks, BoolT:$offset);
defvar StridedSliceSpec = "{$begin, $end, $strides, $masks, graft::Holds($offset)}";
class StridedSlicePart<string part, string summary> : ShapeFn<"slices", summary,
    !con((ins IntsT:$input), StridedSliceParams),
    "ResolveStridedSlice($input, " # !cast<string>(StridedSliceSpec) # ")." # part>;
def StridedSliceShape : StridedSlicePart<"shape", "The shape of a slice as NumPy writes it.">;
def StridedSliceStarts : StridedSlicePart<"starts", "The first index that it takes of each axis of the input.">;
def StridedSliceSteps : StridedSlicePart<"steps", "Its step along each axis of the input.">;
def StridedSliceCounts : StridedSlicePart<"counts", "How many indices it takes of each axis of the input.">;
def StridedSliceKernel : KernelFn<"slices", "A slice as NumPy writes it.",
    !con((ins TensorT:$x), StridedSliceParams), "StridedSlice", "$x, " # !cast<string>(StridedSliceSpec)> {
  let domains = [(PickBounds $begin, $x), (PickBounds $end, $x, $begin), (PickSteps $strides, $begin),
                 (PickMask $masks, $begin)];
}

def EvenSplit : ShapeFn<"slices", "The sizes of `count` equal parts of an axis. A conflict if it does not divide.",
    (ins IntsT:$input, IntT:$axis, IntT:$count), "EvenSplit($input, $axis, $count)">;
def SplitShape : ShapeFn<"slices", "The shape of one part of a split. One of the sizes may be -1.",
    (ins IntsT:$input, IntT:$axis, IntsT:$sizes, IntT:$index), "SplitShape($input, $axis, $sizes, $index)">;
def SplitKernel : KernelFn<"slices", "One part of a split.",
    (ins TensorT:$x, IntT:$axis, IntsT:$sizes, IntT:$index), "Split", "$x, $axis, $sizes, $index"> {
  let domains = [(PickAxis $axis, $x), (PickParts $sizes, $x, $axis)];
}
def UnpackShape : ShapeFn<"slices", "The shape without an axis, whose size must be `count`.",
    (ins IntsT:$input, IntT:$axis, IntT:$count), "UnpackShape($input, $axis, $count)">;
def UnpackKernel : KernelFn<"slices", "One index of an axis, without that axis.",
    (ins TensorT:$x, IntT:$axis, IntT:$index), "Unpack", "$x, $axis, $index"> {
  let domains = [(PickAxis $axis, $x)];
}

def ConcatShape : ShapeFn<"slices", "The shape of the values, joined along an axis.",
    (ins ValuesT:$parts, IntT:$axis), "ConcatShape($parts, $axis)">;
def ConcatKernel : KernelFn<"slices", "The constants, joined along an axis.",
    (ins ValuesT:$parts, IntT:$axis), "Concat", "$parts, $axis"> {
  let domains = [(PickAxis $axis, $parts)];
}
def PackShape : ShapeFn<"slices", "The shape of the values, stacked along a new axis.",
    (ins ValuesT:$parts, IntT:$axis), "PackShape($parts, $axis)">;
def PackKernel : KernelFn<"slices", "The constants, stacked along a new axis.",
    (ins ValuesT:$parts, IntT:$axis), "Pack", "$parts, $axis"> {
  let domains = [(PickNewAxis $axis, $parts)];
}

// `pads` holds two numbers for each axis: before and after.
def PadShape : ShapeFn<"slices", "The shape with its padding.",
    (ins IntsT:$input, IntsT:$pads), "PadShape($input, $pads)">;
def PadKernel : KernelFn<"slices", "The tensor, padded with the one element of `value`.",
    (ins TensorT:$x, IntsT:$pads, TensorT:$value), "Pad", "$x, $pads, $value"> {
  let domains = [(PickPads $pads, $x), (PickShape $value)];
}
def ZeroPadKernel : KernelFn<"slices", "The tensor, padded with zeros.",
    (ins TensorT:$x, IntsT:$pads), "ZeroPad", "$x, $pads"> {
  let domains = [(PickPads $pads, $x)];
}
def MirrorPadKernel : KernelFn<"indexing", "The tensor, padded with its mirror image, with or without the edge.",
    (ins TensorT:$x, IntsT:$pads, BoolT:$repeatEdge), "MirrorPad", "$x, $pads, $repeatEdge"> {
  let domains = [(PickPads $pads, $x)];
}

#endif // GRAFT_BASE_TENSOR_SLICES_TD
