// Slices become plain ones of rank 4: forwards, and with no axis added or dropped.
#ifndef GRAFT_TFL_DEPLOY_LOWERING_SLICES_TD
#define GRAFT_TFL_DEPLOY_LOWERING_SLICES_TD

include "tfl/boxes.td"
include "tfl/deploy/lowering/lowering.td"

def ForwardBox : Fragment<(ins $x, $starts, $counts, $steps),
    (where (SliceOf $x, $starts, $counts, $steps, $_),
           (Because (Every $axis, (Range 0, (Rank $x)),
                           (All (IsKnown (At $starts, $axis)), (Gt (At $steps, $axis), 0),
                                (Any (IsKnown (At $counts, $axis)), (Eq (At $counts, $axis), (Dim $x, $axis))))),
                    "it runs backwards, or takes an unknown part of an axis"))>;

// A `?` count, of which there is at most one, takes all of its axis. No end lies past its axis.
def BuildBox : Define<(ins ValueT:$x, IntsT:$starts, IntsT:$counts, IntsT:$steps),
    (If (All (IsKnown (MinusOneForUnknown:$sizes $counts)), (AllAre $steps, 1)),
        (TFL_SliceOp $x, (ConstI32 $starts), (ConstI32 $sizes)),
        (TFL_StridedSliceOp $x, (ConstI32 $starts),
            (ConstI32 (Map $axis, (Range 0, (Rank $x)),
                           (Max (Add (At $starts, $axis), (Add (Mul (Sub (At $sizes, $axis), 1), (At $steps, $axis)), 1)), 0))),
            (ConstI32 $steps), 0, (If (Contains $sizes, -1), (Product (Repeat 2, (IndexOf $sizes, -1))), 0), 0, 0, 0, false))>;

def RaiseRankOfSlice : Pat<
    (ForwardBox:$out $x, $starts, $counts, $steps), (ShapedAs $box, $out),
    [(IsRefused $out), (Le (Rank $x), 4),
     (Let:$box (BuildBox (WithRank $x, 4), (List (Repeat 0, (Sub 4, (Rank $x))), $starts), (PadRank $counts, 4), (PadRank $steps, 4))),
     (IsTaken $box)]> {
  let summary = "slice(x) -> reshape(slice(reshape(x, [1, ...]))), of rank 4 and with no masks";
  let keepsQuantization = 1;
}

#endif // GRAFT_TFL_DEPLOY_LOWERING_SLICES_TD
