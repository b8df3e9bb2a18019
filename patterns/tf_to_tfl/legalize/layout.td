// Legalizes the ops that rearrange, join and pad tensors.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_LAYOUT_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_LAYOUT_TD

include "tf_to_tfl/legalize/builtin.td"

def LegalizeReshape : Legalize<(TF_ReshapeOp $x, $shape), (TFL_ReshapeOp $x, (TFL_AsI32 $shape))>;
def LegalizeExpandDims : Legalize<(TF_ExpandDimsOp $x, $axis), (TFL_ExpandDimsOp $x, $axis)>;
def LegalizeSqueeze : Legalize<(TF_SqueezeOp $x, $axes), (TFL_SqueezeOp $x, $axes), [(KernelTakesRank $x, 8)]>;
def LegalizeBitcast : Legalize<(TF_BitcastOp $x), (TFL_BitcastOp $x)>;
def LegalizeTile : Legalize<(TF_TileOp $x, $multiples), (TFL_TileOp $x, $multiples)>;

def LegalizeTranspose : Legalize<
    (TF_TransposeOp $x, $perm), (TFL_TransposeOp $x, (TFL_AsI32 $perm)), [(KernelTakesRank $x, 6)]>;

// The kernel reverses only adjacent axes.
def LegalizeReverse : Legalize<
    (TF_ReverseV2Op $x, $axes), (TFL_ReverseV2Op $x, (TFL_AsI32 $axes)),
    [(KernelTakesRank $x, 8),
     (Supported (Any (Eq (NumElements $axes), 1),
                     (Eq (Sorted:$sorted (Axes $axes, (Rank $x))), (Range (At $sorted, 0), (Add (At $sorted, -1), 1)))))]>;
def DropReverseOfNoAxes : Pat<(TF_ReverseV2Op $x, $axes), (TF_IdentityOp $x), [(Eq (NumElements $axes), 0)]> {
  let summary = "ReverseV2(x, []) -> Identity(x)";
}
def SplitReverse : Pat<
    (TF_ReverseV2Op $x, $axes),
    (TF_ReverseV2Op (TF_ReverseV2Op $x, (TF_Entries $axes, [0])), (TF_Entries $axes, (Range 1, (NumElements $axes)))),
    [(Profitable (Gt (NumElements $axes), 1))]> {
  let summary = "ReverseV2(x, [a, b...]) -> ReverseV2(ReverseV2(x, [a]), [b...])";
}
def LegalizeReverseSequence : Legalize<
    (TF_ReverseSequenceOp $x, $lengths, $sequence_axis, $batch_axis),
    (TFL_ReverseSequenceOp $x, $lengths, $sequence_axis, $batch_axis)>;

def LegalizeConcat : Legalize<(TF_ConcatV2Op $parts, $axis), (TFL_ConcatenationOp $parts, (IntOf $axis), TFL_AF_None)>;
def LegalizePack : Legalize<(TF_PackOp $parts, $axis), (TFL_PackOp $parts, (Length $parts), $axis)>;
def PackToConcat : Pat<
    (TF_PackOp $parts, $axis),
    (TF_ConcatV2Op (Map $part, $parts, (TF_ExpandDimsOp $part, (ScalarI32 $axis))), (ScalarI32 $axis)),
    [(Profitable (IsBool (At $parts, 0)))]> {
  let summary = "Pack(x...), of booleans -> ConcatV2(ExpandDims(x)...)";
}

defvar WithinPadLimits = [(KernelTakesRank $x, 5), (KernelLacks<I1> $x)];
def LegalizePad : Legalize<(TF_PadOp $x, $pads), (TFL_PadOp $x, $pads), WithinPadLimits>;
def LegalizePadV2 : Legalize<(TF_PadV2Op $x, $pads, $value), (TFL_PadV2Op $x, $pads, $value), WithinPadLimits>;
def LegalizeMirrorPad : Legalize<(TF_MirrorPadOp $x, $pads, $mode), (TFL_MirrorPadOp $x, $pads, (StrOf $mode))>;

foreach op = ["SpaceToDepth", "DepthToSpace"] in
  def Legalize # op : Legalize<(!cast<Op>("TF_" # op # "Op") $x, $block, ConstantStrAttr<StrAttr, "NHWC">),
                               (!cast<Op>("TFL_" # op # "Op") $x, $block)>;

// The kernels take sequences and images, with a block size for each spatial axis.
class LegalizeBatchBlocks<Op tf, Op tfl> : Legalize<
    (tf $x, $block, $margins), (tfl $x, (TFL_AsI32 $block), (TFL_AsI32 $margins)),
    [(Supported (All (Contains (List 3, 4), (Rank $x)), (Eq (NumElements $block), (Sub (Rank $x), 2))))]>;
def LegalizeSpaceToBatch : LegalizeBatchBlocks<TF_SpaceToBatchNDOp, TFL_SpaceToBatchNdOp>;
def LegalizeBatchToSpace : LegalizeBatchBlocks<TF_BatchToSpaceNDOp, TFL_BatchToSpaceNdOp>;

#endif // GRAFT_TF_TO_TFL_LEGALIZE_LAYOUT_TD
