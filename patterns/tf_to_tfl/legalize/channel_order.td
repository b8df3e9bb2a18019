// The builtins have their channels last. These rules put transposes around an
// op that has them first, for optimization to cancel.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_CHANNEL_ORDER_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_CHANNEL_ORDER_TD

include "tf_to_tfl/legalize/fallback.td"

def AxesLast : Define<(ins IntsT:$list), (Permute $list, [0, 2, 3, 1])>;
def PadsLast : Define<(ins IntsT:$pads), (If (Eq (Length $pads), 0), $pads, (Gather $pads, [0, 1, 4, 5, 6, 7, 2, 3]))>;
def TF_ChannelsLast : Define<(ins ValueT:$x), (TF_Transposed $x, [0, 2, 3, 1])>;

class MoveChannelsLast<dag source, dag result> : Pat<source, (TF_TransposeOp result, (ConstI32 (List 0, 3, 1, 2)))> {
  let summary = "op(x), channels first -> Transpose(op(Transpose(x)))";
}
defvar WindowFirst = (with "data_format", "NCHW", "strides", $strides, "dilations", $dilations,
                           "explicit_paddings", $pads);

def ConvolutionToChannelsLast : MoveChannelsLast<
    (TF_Convolutions2D:$op $x, WindowFirst),
    (like $op, (TF_ChannelsLast $x), (with "data_format", "NHWC", "strides", (AxesLast $strides),
                                           "dilations", (AxesLast $dilations), "explicit_paddings", (PadsLast $pads)))>;
def Conv2DBackpropInputToChannelsLast : MoveChannelsLast<
    (TF_Conv2DBackpropInputOp:$op 1DTensorOf<[I32, I64]>:$sizes, $filter, $x, WindowFirst),
    (like $op, (If (Eq (NumElements $sizes), 2), $sizes, (TF_Entries $sizes, [0, 2, 3, 1])),
          $filter, (TF_ChannelsLast $x),
          (with "data_format", "NHWC", "strides", (AxesLast $strides), "dilations", (AxesLast $dilations),
                "explicit_paddings", (PadsLast $pads)),
          (returnType (WithShape $op, (AxesLast (Shape $op)))))>;
def AvgPoolToChannelsLast : MoveChannelsLast<
    (TF_AvgPoolOp $x, $size, $strides, $padding, "NCHW"),
    (TF_AvgPoolOp (TF_ChannelsLast $x), (AxesLast $size), (AxesLast $strides), $padding, "NHWC")> {
  let fidelity = Rounding;
}
def MaxPoolToChannelsLast : MoveChannelsLast<
    (TF_MaxPoolOp $x, $size, $strides, $padding, $pads, "NCHW"),
    (TF_MaxPoolOp (TF_ChannelsLast $x), (AxesLast $size), (AxesLast $strides), $padding, (PadsLast $pads), "NHWC")>;
def DepthBlocksToChannelsLast : MoveChannelsLast<
    (OpGroup<[TF_DepthToSpaceOp, TF_SpaceToDepthOp]>:$op $x, $block, "NCHW"),
    (like $op, (TF_ChannelsLast $x), $block, "NHWC")>;

def Conv3DToChannelsLast : Pat<
    (TF_Conv3DOp $x, $filter, $strides, $padding, "NCDHW", $dilations),
    (TF_TransposeOp (TF_Conv3DOp (TF_Transposed $x, $perm), $filter, (Permute $strides, $perm), $padding, "NDHWC",
                                 (Permute $dilations, $perm)), (ConstI32 (Invert $perm))),
    [(Let:$perm (ChannelsLast "NCDHW"))]>;

#endif // GRAFT_TF_TO_TFL_LEGALIZE_CHANNEL_ORDER_TD
