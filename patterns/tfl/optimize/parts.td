// Slices that one op can give between them. Each slice becomes a result of its
// own copy of that op, and the copies merge as common subexpressions.
#ifndef GRAFT_TFL_OPTIMIZE_PARTS_TD
#define GRAFT_TFL_OPTIMIZE_PARTS_TD

include "tfl/optimize/no_ops.td"

def NumPartsTaken : Fn<IntT, (ins ValueT:$whole, TypeT:$part), "graft::tfl::NumPartsTaken($whole, $part)"> {
  let summary = "How many values of this type the ops that move data take from the value.";
  let header = "graft/patterns/tfl/optimize/parts.h";
  let seesUsers = 1;
}
def FirstDifference : Define<(ins IntsT:$a, IntsT:$b),
    (IndexOf (Map $i, (Range 0, (Length $a)), (If (Surely (Eq (At $a, $i), (At $b, $i))), 0, 1)), 1)> {
  let summary = "The first index at which two lists may differ. Unknown if there is none.";
}

// Every slice builds an op with all the parts, so their number is bounded.
defvar MaxParts = 64;

// `source` takes `counts` indices of each axis of `$x`, from `starts` on.
class SliceToPart<dag source, dag starts, dag counts, dag cut, list<dag> guards> : Pat<
    source,
    (At cut, (Div (At starts, $axis), (At counts, $axis))),
    [(Profitable (Not (HasOneUse $x))),
     (Because (Eq (Without counts, (List (FirstDifference:$axis counts, (Shape $x)))),
                  (Without (Shape $x), (List $axis))), "it does not cut just one axis"),
     (Because (All (Eq (Mod (Dim $x, $axis), (At counts, $axis)), 0),
                   (Eq (Mod (At starts, $axis), (At counts, $axis)), 0)), "it is not one of equal parts"),
     (Profitable (Le (Div:$parts (Dim $x, $axis), (At counts, $axis)), MaxParts)),
     (Profitable (Because (Ge (NumPartsTaken $x, $out), $parts), "not every part is used"))] # guards>;

defvar SplitX = (TFL_SplitOp (ScalarI32 $axis), $x, $parts);
defvar Starts = OfStridedSlice<StridedSliceStarts>.value;
defvar Counts = OfStridedSlice<StridedSliceCounts>.value;
defvar Sliced = OfStridedSlice<StridedSliceShape>.value;
defvar UnitSteps = (AllAre OfStridedSlice<StridedSliceSteps>.value, 1);

def SlicesToSplit : SliceToPart<(TFL_SliceOp:$out $x, (Arith_ConstantOp $begin), (Arith_ConstantOp $size)),
    (IntsOf $begin), (SliceShape (Shape $x), $begin, $size), SplitX, []> {
  let summary = "slice(x, 0, n), slice(x, n, n)... -> split(x)";
}
def StridedSlicesToSplit : SliceToPart<StridedSliceOfX, Starts, Counts, SplitX, [UnitSteps, (Eq Sliced, Counts)]> {
  let summary = "x[:n], x[n:2n]... -> split(x)";
}
def StridedSlicesToUnpack : SliceToPart<StridedSliceOfX, Starts, Counts, (TFL_UnpackOp $x, $parts, $axis),
    [UnitSteps, (Eq (At Counts, $axis), 1), (Eq Sliced, (Without (Shape $x), (List $axis)))]> {
  let summary = "x[0], x[1]... -> unpack(x)";
}

// The longer search goes only if both of its results are cut alike, or not used.
class FoldSliceIntoTopK<dag search, int index> : Pat<
    (TFL_SliceOp:$out search, (Arith_ConstantOp $begin), (Arith_ConstantOp $size)),
    (At (TFL_TopKV2Op $x, (ScalarI32 (At $sliced, -1))), index),
    [(AllAre $begin, 0),
     (Because (Eq (Take (SliceShape:$sliced (Shape $top__0), $begin, $size), -1), (Take (Shape $top__0), -1)),
              "it may cut an axis other than the last"),
     (Profitable (Every $ranked, (List $top__0, $top__1),
                        (Eq (NumPartsTaken $ranked, (WithElement $out, $ranked)), (NumUses $ranked))))]> {
  let summary = "topk_v2(x, k)#" # index # "[..., :n] -> topk_v2(x, n)#" # index;
}
def FoldSliceIntoTopKValues : FoldSliceIntoTopK<(TFL_TopKV2Op:$top__0 $x, $_), 0>;
def FoldSliceIntoTopKIndices : FoldSliceIntoTopK<(TFL_TopKV2Op:$top__1 $x, $_), 1>;

#endif // GRAFT_TFL_OPTIMIZE_PARTS_TD
