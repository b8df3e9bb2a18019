// Cuts, joins and pads that merge with one another or cancel.
#ifndef GRAFT_TFL_OPTIMIZE_SLICES_TD
#define GRAFT_TFL_OPTIMIZE_SLICES_TD

include "tfl/builders.td"

let keepsQuantization = 1 in {

def FoldDoubleSlice : Pat<
    (TFL_SliceOp:$out (TFL_SliceOp $x, (Arith_ConstantOp $inner), $_), (Arith_ConstantOp $outer), $_),
    (TFL_SliceOp $x, (ConstI32 (AddKernel (Vector $inner, I64), (Vector $outer, I64))), (ConstI32 (Shape $out))),
    [(HasStaticShape $out)]> {
  let summary = "slice(slice(x, a, m), b, n) -> slice(x, a + b, n)";
}

def CancelPackOfUnpack : Pat<
    (TFL_PackOp (TFL_UnpackOp $x, $_, $inner), $_, $outer),
    (replaceWithValue $x),
    [(Eq (Axis $inner, (Rank $x)), (Axis $outer, (Rank $x)))]> {
  let summary = "pack(unpack(x, a), a) -> x";
}

def CancelUnpackOfPack : Pat<
    (TFL_UnpackOp (TFL_PackOp:$packed $parts, $_, $inner), $_, $outer),
    (replaceWithValue $parts),
    [(Eq (Axis $inner, (Rank $packed)), (Axis $outer, (Rank $packed))),
     (Every $part, $parts, (SameElementType $part, $packed))]> {
  let summary = "unpack(pack(x, y..., a), a) -> x, y...";
}

}

def CancelConcatenationOfSplit : Pat<
    (TFL_ConcatenationOp (OpGroup<[TFL_SplitOp, TFL_SplitVOp]> (with "value", $x, "split_dim", $inner)), $outer,
                         TFL_AF_None),
    (replaceWithValue $x),
    [(Eq (Axis (IntOf $inner), (Rank $x)), (Axis $outer, (Rank $x)))]> {
  let summary = "concatenation(split(x, a), a) -> x";
}

// Joined along the axis that followed the unpacked one, the parts keep their order.
def ConcatenationOfUnpackToReshape : Pat<
    (TFL_ConcatenationOp:$out (TFL_UnpackOp $x, $_, $inner), $outer, TFL_AF_None),
    (ReshapeLike $x, $out),
    [(Eq (Axis $inner, (Rank $x)), (Axis $outer, (Rank $out)))]> {
  let summary = "concatenation(unpack(x, a), a) -> reshape(x)";
}

def FoldDoublePad : Pat<
    (TFL_PadOp (TFL_PadOp:$mid $x, (Arith_ConstantOp $inner)), (Arith_ConstantOp $outer)),
    (TFL_PadOp $x, (Const (AddKernel (CastKernel $inner, I32), (CastKernel $outer, I32)))),
    [(HasOneUse $mid)]> {
  let summary = "pad(pad(x, a), b) -> pad(x, a + b)";
}

#endif // GRAFT_TFL_OPTIMIZE_SLICES_TD
