// The builtins have their channels last. These rules put transposes around an
// op that has them first, for optimization to cancel.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_CHANNEL_ORDER_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_CHANNEL_ORDER_TD

include "tf_to_tfl/legalize/builtin.td"

defvar ToLast = [0, 2, 3, 1];
defvar ToFirst = [0, 3, 1, 2];
defvar NCHW = ConstantStrAttr<StrAttr, "NCHW">;
defvar InputLast = (TF_Transposed $x, ToLast);

def AxesLast : Define<(ins IntsT:$list), (Permute $list, ToLast)>;
def PadsLast : Define<(ins IntsT:$pads),
    (If (Eq (Length $pads), 0), $pads, (Gather $pads, [0, 1, 4, 5, 6, 7, 2, 3]))>;

class MoveChannelsLast<dag source, dag result, list<int> back = ToFirst, list<dag> guards = []>
    : Pat<source, (TF_TransposeOp result, (ConstI32 back)), guards> {
  defvar op = !getdagop<Op>(source).opName;
  let summary = op # "(x), channels first -> Transpose(" # op # "(Transpose(x)))";
}

def Conv2DToChannelsLast : MoveChannelsLast<
    (TF_Conv2DOp $x, $filter, $strides, $_, $padding, $pads, NCHW, $dilations),
    (TF_Conv2DOp InputLast, $filter, (AxesLast $strides), ?, $padding, (PadsLast $pads), "NHWC", (AxesLast $dilations))>;
def DepthwiseConv2DToChannelsLast : MoveChannelsLast<
    (TF_DepthwiseConv2dNativeOp $x, $filter, $strides, $padding, $pads, NCHW, $dilations),
    (TF_DepthwiseConv2dNativeOp InputLast, $filter, (AxesLast $strides), $padding, (PadsLast $pads), "NHWC",
                                (AxesLast $dilations))>;
def Conv2DBackpropInputToChannelsLast : MoveChannelsLast<
    (TF_Conv2DBackpropInputOp:$out 1DTensorOf<[I32, I64]>:$sizes, $filter, $x, $strides, $_, $padding, $pads, NCHW, $dilations),
    (TF_Conv2DBackpropInputOp (If (Eq (NumElements $sizes), 2), $sizes, (TF_Entries $sizes, ToLast)), $filter, InputLast,
                              (AxesLast $strides), ?, $padding, (PadsLast $pads), "NHWC", (AxesLast $dilations),
                              (returnType (WithShape $out, (AxesLast (Shape $out)))))>;
def Conv3DToChannelsLast : MoveChannelsLast<
    (TF_Conv3DOp $x, $filter, $strides, $padding, ConstantStrAttr<StrAttr, "NCDHW">, $dilations),
    (TF_Conv3DOp (TF_Transposed $x, (ChannelsLast:$perm "NCDHW")), $filter, (Permute $strides, $perm), $padding, "NDHWC",
                 (Permute $dilations, $perm)),
    [0, 4, 1, 2, 3]>;
class MovePoolChannelsLast<dag source, dag result>
    : MoveChannelsLast<source, result, ToFirst, [(Profitable (Eq $format, "NCHW"))]>;
def AvgPoolToChannelsLast : MovePoolChannelsLast<
    (TF_AvgPoolOp $x, $size, $strides, $padding, $format),
    (TF_AvgPoolOp InputLast, (AxesLast $size), (AxesLast $strides), $padding, "NHWC")> {
  let fidelity = Rounding;
}
def MaxPoolToChannelsLast : MovePoolChannelsLast<
    (TF_MaxPoolOp $x, $size, $strides, $padding, $pads, $format),
    (TF_MaxPoolOp InputLast, (AxesLast $size), (AxesLast $strides), $padding, (PadsLast $pads), "NHWC")>;
def SpaceToDepthToChannelsLast : MoveChannelsLast<
    (TF_SpaceToDepthOp $x, $block, NCHW), (TF_SpaceToDepthOp InputLast, $block, "NHWC")>;
def DepthToSpaceToChannelsLast : MoveChannelsLast<
    (TF_DepthToSpaceOp $x, $block, NCHW), (TF_DepthToSpaceOp InputLast, $block, "NHWC")>;

#endif // GRAFT_TF_TO_TFL_LEGALIZE_CHANNEL_ORDER_TD
