// Shape functions and kernels of ops that slide a window: pools and convolutions.
// 
// `size`, `strides` and `dilations` have an entry for each axis of the input.
// `padding` is "SAME", "VALID" or "EXPLICIT", and then `pads` has two for each axis.
#ifndef GRAFT_BASE_TENSOR_WINDOWS_TD
#define GRAFT_BASE_TENSOR_WINDOWS_TD

include "base/tensor/layout.td"

defvar PoolParams = (ins IntsT:$size, IntsT:$strides, StrT:$padding, IntsT:$pads);
defvar PoolArguments = "$size, {$strides, {}, $padding, $pads}";

def PoolShape : ShapeFn<"windows", "How many windows there are along each axis.",
    !con((ins IntsT:$input), PoolParams), "PoolShape($input, " # !cast<string>(PoolArguments) # ")">;
class PoolKernel<string kind> : KernelFn<"windows", kind # " of each window, without its padding.",
    !con((ins TensorT:$x), PoolParams), kind # "Pool", "$x, " # !cast<string>(PoolArguments)> {
  let domains = [(PickRankBetween $x, 4, 4), (PickWindow $size, $x), (PickWindow $strides, $x),
                 (PickWindowPads $pads, $x)];
}

// A filter has its spatial axes, then its input and its output channels. With
// fewer input channels than the image, it convolves groups of them apart.
defvar ConvParams = (ins IntsT:$strides, IntsT:$dilations, StrT:$padding, IntsT:$pads, StrT:$layout);
defvar ConvArguments = "{$strides, $dilations, $padding, $pads}, $layout";

def ConvShape : ShapeFn<"windows", "The shape of a convolution.",
    !con((ins IntsT:$input, IntsT:$filter), ConvParams), "ConvShape($input, $filter, " # !cast<string>(ConvArguments) # ")">;
def ConvKernel : KernelFn<"windows", "A convolution.",
    !con((ins TensorT:$x, TensorT:$filter), ConvParams), "Conv", "$x, $filter, " # !cast<string>(ConvArguments)> {
  let domains = [(PickRankBetween $x, 4, 5), (PickRankLike $filter, $x), (PickWindow $strides, $x),
                 (PickWindow $dilations, $x), (PickWindowPads $pads, $x)];
}
def ConvTransposeKernel : KernelFn<"windows", "The transpose of the convolution of an input of this shape.",
    !con((ins IntsT:$shape, TensorT:$filter, TensorT:$x), ConvParams),
    "ConvTranspose", "$shape, $filter, $x, " # !cast<string>(ConvArguments)> {
  let domains = [(PickRankBetween $x, 4, 5), (PickRankLike $filter, $x), (PickWindow $strides, $x),
                 (PickWindow $dilations, $x), (PickWindowPads $pads, $x), (PickUpsampling $shape, $x, $filter)];
}

def DepthwiseFilterShape : Define<(ins IntsT:$filter),
    (List (At $filter, 0), (At $filter, 1), 1, (Mul (At $filter, 2), (At $filter, 3)))> {
  let summary = "A filter of [height, width, channels, multiplier] as that of a convolution with a group for each channel.";
}

#endif // GRAFT_BASE_TENSOR_WINDOWS_TD
