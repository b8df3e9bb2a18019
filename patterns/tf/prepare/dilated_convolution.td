// TensorFlow writes a dilated convolution as a plain one between SpaceToBatchND
// and BatchToSpaceND. These rules make it one op again.
#ifndef GRAFT_TF_PREPARE_DILATED_CONVOLUTION_TD
#define GRAFT_TF_PREPARE_DILATED_CONVOLUTION_TD

include "tf/builders.td"

def NetPadding : Define<(ins ValueT:$pads, ValueT:$crops), (IntsOf (SubKernel $pads, $crops))> {
  let summary = "What remains of each padding once the result is cropped.";
}

defvar PlainWindow = [
    (Eq $strides, [1, 1, 1, 1]), (Eq $dilations, [1, 1, 1, 1]), (Eq $padding, "VALID"), (Eq $format, "NHWC"),
    (Eq (IntsOf $block), (IntsOf $same_block)),
    // Cropping more than was padded would be a slice.
    (Every $amount, (NetPadding:$net $pads, $crops), (Ge $amount, 0)),
    (HasOneUse $conv)];

def FuseDilatedConv2D : Pat<
    (TF_BatchToSpaceNDOp
        (TF_Conv2DOp:$conv (TF_SpaceToBatchNDOp $x, $block, $pads), $filter,
                           $strides, $_, $padding, $_, $format, $dilations),
        $same_block, $crops),
    (TF_Conv2DOp $x, $filter, $strides, ?, "EXPLICIT", (List 0, 0, $net, 0, 0), $format, (List 1, (IntsOf $block), 1)),
    !listconcat(PlainWindow, [(Eq (NumElements $block), 2)])> {
  let summary = "BatchToSpaceND(Conv2D(SpaceToBatchND(x, d)), d) -> Conv2D(x, dilations = d)";
}

def FuseDilatedDepthwiseConv2D : Pat<
    (TF_BatchToSpaceNDOp
        (TF_DepthwiseConv2dNativeOp:$conv (TF_SpaceToBatchNDOp $x, $block, $pads), $filter,
                                          $strides, $padding, $_, $format, $dilations),
        $same_block, $crops),
    (TF_DepthwiseConv2dNativeOp $x, $filter, $strides, "EXPLICIT", (List 0, 0, $net, 0, 0), $format,
                                (List 1, (IntsOf $block), 1)),
    !listconcat(PlainWindow, [(Eq (NumElements $block), 2)])> {
  let summary = "BatchToSpaceND(DepthwiseConv2dNative(SpaceToBatchND(x, d)), d) -> "
                "DepthwiseConv2dNative(x, dilations = d)";
}

// A sequence is convolved as an image of one row.
def FuseDilatedConv1D : Pat<
    (TF_BatchToSpaceNDOp
        (TF_SqueezeOp
            (TF_Conv2DOp:$conv (TF_ExpandDimsOp (TF_SpaceToBatchNDOp $x, $block, $pads), $axis), $filter,
                               $strides, $_, $padding, $_, $format, $dilations),
            $squeezed),
        $same_block, $crops),
    (TF_SqueezeOp
        (TF_Conv2DOp (TF_ExpandDimsOp $x, $axis), $filter, $strides, ?, "EXPLICIT", (List 0, 0, 0, 0, $net, 0, 0),
                     $format, (List 1, 1, (IntsOf $block), 1)),
        $squeezed),
    !listconcat(PlainWindow,
                [(Eq (NumElements $block), 1), (Eq (Axis (IntOf $axis), 4), 1), (Eq (Axes $squeezed, 4), [1])])> {
  let summary = "BatchToSpaceND(conv1d(SpaceToBatchND(x, d)), d) -> conv1d(x, dilation = d)";
}

#endif // GRAFT_TF_PREPARE_DILATED_CONVOLUTION_TD
