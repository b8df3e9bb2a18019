// Slices that one op can give between them. Each slice becomes a result of its
// own copy of that op, and the copies merge as common subexpressions.
#ifndef GRAFT_TFL_OPTIMIZE_PARTS_TD
#define GRAFT_TFL_OPTIMIZE_PARTS_TD

include "tfl/boxes.td"

// Every slice builds an op with all the parts, so their number is bounded.
def SlicesToSplit : Pat<
    (SliceOf:$out $x, $starts, $counts, $steps, $shape),
    (At (If (Eq (Length $shape), (Rank $x)), (List (TFL_SplitOp (ScalarI32 $axis), $x, $parts)),
                                             (List (TFL_UnpackOp $x, $parts, $axis))),
        (Div (At $starts, $axis), $size)),
    [(Profitable (Not (HasOneUse $x))), (AllAre $steps, 1),
     (Let:$cut (Differences $counts, (Shape $x))), (Because (Eq (Length $cut), 1), "it does not cut just one axis"),
     (Let:$axis (At $cut, 0)), (Let:$size (At $counts, $axis)), (Let:$parts (Div (Dim $x, $axis), $size)),
     (Because (All (Eq (Mod (Dim $x, $axis), $size), 0), (Eq (Mod (At $starts, $axis), $size), 0)),
              "it is not one of equal parts"),
     (Any (Eq $shape, $counts), (All (Eq $size, 1), (Eq $shape, (Without $counts, $cut)))),
     (Profitable (Le $parts, 64)),
     (Profitable (Because (Ge (NumPartsTaken $x, $out), $parts), "not every part is used"))]> {
  let summary = "x[:n], x[n:2n]... -> split(x), and x[0], x[1]... -> unpack(x)";
}

// The longer search goes only if both of its results are cut alike, or not used.
def FoldSliceIntoTopK : Pat<
    (TFL_SliceOp:$out (oneOf:$ranked (TFL_TopKV2Op:$top__0 $x, $_), (TFL_TopKV2Op:$top__1 $x, $_)),
                      (Arith_ConstantOp $begin), (Arith_ConstantOp $size)),
    (At (TFL_TopKV2Op $x, (ScalarI32 (At $sliced, -1))), (ResultNumber $ranked)),
    [(AllAre $begin, 0), (Let:$sliced (SliceShape (Shape $ranked), $begin, $size)),
     (Because (Eq (Take $sliced, -1), (Take (Shape $ranked), -1)), "it may cut an axis other than the last"),
     (Profitable (Every $result, (Results (DefiningOp $ranked)),
                        (Eq (NumPartsTaken $result, (WithElement $out, $result)), (NumUses $result))))]> {
  let summary = "topk_v2(x, k)[..., :n] -> topk_v2(x, n)";
}

#endif // GRAFT_TFL_OPTIMIZE_PARTS_TD
