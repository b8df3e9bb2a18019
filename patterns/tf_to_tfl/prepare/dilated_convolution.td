// TensorFlow writes a dilated convolution as a plain one between SpaceToBatchND
// and BatchToSpaceND. These rules make it one op again.
#ifndef GRAFT_TF_TO_TFL_PREPARE_DILATED_CONVOLUTION_TD
#define GRAFT_TF_TO_TFL_PREPARE_DILATED_CONVOLUTION_TD

include "tf/builders.td"

def NetPadding : Define<(ins ValueT:$pads, ValueT:$crops), (IntsOf (SubKernel $pads, $crops))> {
  let summary = "What remains of each padding once the result is cropped.";
}

defvar Blocks = (TF_SpaceToBatchNDOp $x, $block, $pads);
defvar NetPads = (List 0, 0, $net, 0, 0);
defvar Dilations = (List 1, (IntsOf $block), 1);

class FuseDilated<dag convolution, dag result> : Pat<
    (TF_BatchToSpaceNDOp convolution, $same_block, $crops), result,
    [(Eq $strides, [1, 1, 1, 1]), (Eq $dilations, [1, 1, 1, 1]), (Eq $padding, "VALID"), (Eq $format, "NHWC"),
     (Eq (NumElements $block), 2), (Eq (IntsOf $block), (IntsOf $same_block)),
     // Cropping more than was padded would be a slice.
     (Every $amount, (NetPadding:$net $pads, $crops), (Ge $amount, 0)),
     (HasOneUse $conv)]> {
  defvar op = !getdagop<Op>(convolution).opName;
  let summary = "BatchToSpaceND(" # op # "(SpaceToBatchND(x, d)), d) -> " # op # "(x, dilations = d)";
  let fidelity = Rounding;
}
def FuseDilatedConv2D : FuseDilated<
    (TF_Conv2DOp:$conv Blocks, $filter, $strides, $_, $padding, $_, $format, $dilations),
    (TF_Conv2DOp $x, $filter, $strides, ?, "EXPLICIT", NetPads, $format, Dilations)>;
def FuseDilatedDepthwiseConv2D : FuseDilated<
    (TF_DepthwiseConv2dNativeOp:$conv Blocks, $filter, $strides, $padding, $_, $format, $dilations),
    (TF_DepthwiseConv2dNativeOp $x, $filter, $strides, "EXPLICIT", NetPads, $format, Dilations)>;

// A sequence is convolved as an image with a unit axis. These rules bring the
// block ops next to that convolution, by giving them the axis too.
def BlockWithAxis : Define<(ins IntsT:$block, IntT:$axis),
    (ConstI32 (List (Take $block, (Sub $axis, 1)), 1, (Drop $block, (Sub $axis, 1))))>;
def MarginsWithAxis : Define<(ins IntsT:$margins, IntT:$axis),
    (TF_Paddings (List (Take $margins, (Mul (Sub $axis, 1), 2)), 0, 0, (Drop $margins, (Mul (Sub $axis, 1), 2))))>;
def IsBesideBlock : Define<(ins IntT:$axis, ValueT:$block), (All (Ge $axis, 1), (Le $axis, (Add (NumElements $block), 1)))>;
defvar WithinBlockLimits = [(HasOneUse $sequence), (Supported (Eq (Rank $sequence), 3))];

def HoistExpandDimsAboveBlocks : Pat<
    (TF_ExpandDimsOp:$out (TF_SpaceToBatchNDOp:$sequence $x, $block, $pads), $place),
    (TF_SpaceToBatchNDOp (TF_ExpandDimsOp $x, $place), (BlockWithAxis $block, $axis), (MarginsWithAxis $pads, $axis)),
    [(IsBesideBlock (Axis:$axis (IntOf $place), (Rank $out)), $block)] # WithinBlockLimits> {
  let summary = "ExpandDims(SpaceToBatchND(x)) -> SpaceToBatchND(ExpandDims(x))";
}
def SinkSqueezeBelowBlocks : Pat<
    (TF_BatchToSpaceNDOp (TF_SqueezeOp:$sequence $x, $axes), $block, $crops),
    (TF_SqueezeOp (TF_BatchToSpaceNDOp $x, (BlockWithAxis $block, $axis), (MarginsWithAxis $crops, $axis)), $axes),
    [(IsBesideBlock (Axis:$axis (IntOf (Vector $axes, I64)), (Rank $x)), $block)] # WithinBlockLimits> {
  let summary = "BatchToSpaceND(Squeeze(x)) -> Squeeze(BatchToSpaceND(x))";
}

#endif // GRAFT_TF_TO_TFL_PREPARE_DILATED_CONVOLUTION_TD
