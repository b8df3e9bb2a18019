// Legalizes the ops that rearrange, join and pad tensors.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_LAYOUT_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_LAYOUT_TD

include "tf_to_tfl/legalize/fallback.td"

def LegalizeReshape : Pat<(TF_ReshapeOp $x, $shape), (TFL_ReshapeOp $x, (AsI32 $shape))>;
def LegalizeExpandDims : Pat<(TF_ExpandDimsOp $x, $axis), (TFL_ExpandDimsOp $x, $axis)>;
def LegalizeSqueeze : Pat<(TF_SqueezeOp $x, $axes), (TFL_SqueezeOp $x, $axes)>;
def LegalizeBitcast : Pat<(TF_BitcastOp $x), (TFL_BitcastOp $x)>;
def LegalizeTile : Pat<(TF_TileOp $x, $multiples), (TFL_TileOp $x, $multiples)>;
def LegalizeTranspose : Pat<(TF_TransposeOp $x, $perm), (TFL_TransposeOp $x, (AsI32 $perm))>;

def LegalizeReverseSequence : Pat<
    (TF_ReverseSequenceOp $x, $lengths, $axis, $batch_axis), (TFL_ReverseSequenceOp $x, $lengths, $axis, $batch_axis)>;
def LegalizeReverse : Pat<(TF_ReverseV2Op $x, $axes), (TFL_ReverseV2Op $x, (AsI32 $axes))>;
def SplitReverse : Fallback<
    (TF_ReverseV2Op $x, $axes),
    (TF_ReverseV2Op (TF_ReverseV2Op $x, (TF_Entries $axes, [0])), (TF_Entries $axes, (Range 1, (NumElements $axes)))),
    "ReverseV2(x, [a, b...]) -> ReverseV2(ReverseV2(x, [a]), [b...])", [(Terminating (Gt (NumElements $axes), 1))]>;
def ReverseToGather : Fallback<
    (TF_ReverseV2Op $x, $axes),
    (TFL_GatherOp $x, (TF_RangeOp (TF_SubOp (TF_SizeAt $x, $a), (ScalarI32 1)), (ScalarI32 -1), (ScalarI32 -1)), $a, 0),
    "ReverseV2(x, [a]) -> gather(x, [n - 1, ..., 0], a)", [(Eq (NumElements $axes), 1), (Let:$a (IntOf $axes))]>;

def LegalizeConcat : Pat<(TF_ConcatV2Op $parts, $axis), (TFL_ConcatenationOp $parts, (IntOf $axis), TFL_AF_None)>;
def LegalizePack : Pat<(TF_PackOp $parts, $axis), (TFL_PackOp $parts, (Length $parts), $axis)>;
def PackToConcat : Fallback<
    (TF_PackOp $parts, $axis),
    (TFL_ConcatenationOp (Map $part, $parts, (TF_ExpandDimsOp $part, (ScalarI32 $axis))), $axis, TFL_AF_None),
    "Pack(x...) -> concatenation(ExpandDims(x)...)">;

def LegalizePad : Pat<(TF_PadOp $x, $pads), (TFL_PadOp $x, $pads)>;
def LegalizePadV2 : Pat<(TF_PadV2Op $x, $pads, $value), (TFL_PadV2Op $x, $pads, $value)>;
def LegalizeMirrorPad : Pat<(TF_MirrorPadOp $x, $pads, $mode), (TFL_MirrorPadOp $x, $pads, (StrOf $mode))>;

def DepthBuiltins : OpTable<[[TF_DepthToSpaceOp, TFL_DepthToSpaceOp], [TF_SpaceToDepthOp, TFL_SpaceToDepthOp]]>;
def LegalizeDepthBlocks : Pat<(DepthBuiltins:$op $x, $block, "NHWC"), (DepthBuiltins $op, $x, $block)>;
def BatchBuiltins : OpTable<[[TF_BatchToSpaceNDOp, TFL_BatchToSpaceNdOp], [TF_SpaceToBatchNDOp, TFL_SpaceToBatchNdOp]]>;
def LegalizeBatchBlocks : Pat<
    (BatchBuiltins:$op $x, $block, $margins), (BatchBuiltins $op, $x, (AsI32 $block), (AsI32 $margins))>;

// These builtins move no complex numbers.
def TakePartBeforeMoving : Fallback<
    (OpGroup<[TF_ComplexAbsOp, TF_ImagOp, TF_RealOp]>:$part (OpGroup<[TF_SliceOp, TF_TransposeOp]>:$moved $z)),
    (like $moved, (like $part, $z), (returnType $part)),
    "Real(Transpose(z)) -> Transpose(Real(z)), and likewise for Imag, ComplexAbs and Slice",
    [(Eq (Mul (BitWidth $part), 2), (BitWidth $z))], 0>;

#endif // GRAFT_TF_TO_TFL_LEGALIZE_LAYOUT_TD
