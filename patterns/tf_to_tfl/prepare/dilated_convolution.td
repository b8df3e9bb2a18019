// TensorFlow writes a dilated convolution as a plain one between SpaceToBatchND
// and BatchToSpaceND. These rules make it one op again.
#ifndef GRAFT_TF_TO_TFL_PREPARE_DILATED_CONVOLUTION_TD
#define GRAFT_TF_TO_TFL_PREPARE_DILATED_CONVOLUTION_TD

include "tf/builders.td"

def FuseDilatedConvolution : Pat<
    (TF_BatchToSpaceNDOp
        (TF_Convolutions2D:$conv (TF_SpaceToBatchNDOp $x, $block, $pads),
            (with "strides", $strides, "dilations", $dilations, "padding", "VALID", "data_format", "NHWC")),
        $same_block, $crops),
    (like $conv, $x, (with "dilations", (List 1, (IntsOf $block), 1),
                           "padding", "EXPLICIT", "explicit_paddings", (List 0, 0, $net_pads, 0, 0))),
    [(Eq $strides, [1, 1, 1, 1]), (Eq $dilations, [1, 1, 1, 1]), (HasOneUse $conv),
     (Eq (NumElements $block), 2), (Eq (IntsOf $block), (IntsOf $same_block)),
     // Cropping more than was padded would be a slice.
     (Let:$net_pads (IntsOf (SubKernel $pads, $crops))), (Every $amount, $net_pads, (Ge $amount, 0))]> {
  let summary = "BatchToSpaceND(convolution(SpaceToBatchND(x, d)), d) -> convolution(x, dilations = d)";
  let fidelity = Rounding;
}

// A sequence is convolved as an image with a unit axis. These rules bring the
// block ops next to that convolution, by giving them the axis too.
def BlockWithAxis : Define<(ins IntsT:$block, IntT:$axis),
    (ConstI32 (List (Take $block, (Sub $axis, 1)), 1, (Drop $block, (Sub $axis, 1))))>;
def MarginsWithAxis : Define<(ins IntsT:$margins, IntT:$axis),
    (TF_Paddings (List (Take $margins, (Mul (Sub $axis, 1), 2)), 0, 0, (Drop $margins, (Mul (Sub $axis, 1), 2))))>;
defvar AxisMakesAnImage = [(Ge $axis, 1), (Le $axis, (Add (NumElements $block), 1)),
                           (HasOneUse $sequence), (Profitable (Eq (Rank $sequence), 3))];

def HoistExpandDimsAboveBlocks : Pat<
    (TF_ExpandDimsOp:$out (TF_SpaceToBatchNDOp:$sequence $x, $block, $pads), $place),
    (TF_SpaceToBatchNDOp (TF_ExpandDimsOp $x, $place), (BlockWithAxis $block, $axis), (MarginsWithAxis $pads, $axis)),
    [(Let:$axis (Axis (IntOf $place), (Rank $out)))] # AxisMakesAnImage>;
def SinkSqueezeBelowBlocks : Pat<
    (TF_BatchToSpaceNDOp (TF_SqueezeOp:$sequence $x, $axes), $block, $crops),
    (TF_SqueezeOp (TF_BatchToSpaceNDOp $x, (BlockWithAxis $block, $axis), (MarginsWithAxis $crops, $axis)), $axes),
    [(Let:$axis (Axis (IntOf (Vector $axes, I64)), (Rank $x)))] # AxisMakesAnImage>;

#endif // GRAFT_TF_TO_TFL_PREPARE_DILATED_CONVOLUTION_TD
