// The two slice ops in one form: a start, a count and a step for each axis.
#ifndef GRAFT_TFL_DEPLOY_GPU_BOXES_TD
#define GRAFT_TFL_DEPLOY_GPU_BOXES_TD

include "tfl/optimize/no_ops.td"

def IsPlainBox : Define<(ins ValueT:$x, IntsT:$starts, IntsT:$counts, IntsT:$steps),
    (Because (Every $axis, (Range 0, (Rank $x)),
                    (All (IsKnown (At $starts, $axis)), (Gt (At $steps, $axis), 0),
                         (Any (IsKnown (At $counts, $axis)), (Eq (At $counts, $axis), (Dim $x, $axis))))),
             "it runs backwards, or takes an unknown part of an axis")> {
  let summary = "Whether a slice runs forwards, and takes either a known part of each axis or all of it.";
}

// `pattern` cuts `$out` from `$x`. The guards bind `$starts`, `$counts` and `$steps`.
class Cut<dag pattern_, dag starts, dag counts, dag steps> {
  dag pattern = pattern_;
  Op op = !getdagop<Op>(pattern_);
  list<dag> guards = [(IsPlainBox $x, (List:$starts starts), (List:$counts counts), (List:$steps steps))];
}
defvar Cuts = [
    Cut<(TFL_SliceOp:$out $x, (Arith_ConstantOp $begin), (Arith_ConstantOp $size)),
        (IntsOf $begin), (SliceShape (Shape $x), $begin, $size), (Repeat 1, (Rank $x))>,
    Cut<StridedSliceOfX, OfStridedSlice<StridedSliceStarts>.value, OfStridedSlice<StridedSliceCounts>.value,
        OfStridedSlice<StridedSliceSteps>.value>];

// The kernel clamps an end that lies past its axis.
def BoxEnds : Define<(ins IntsT:$starts, IntsT:$counts, IntsT:$steps),
    (Map $axis, (Range 0, (Length $starts)),
         (If (IsKnown (At $counts, $axis)),
             (Add (At $starts, $axis), (Mul (At $counts, $axis), (At $steps, $axis))), 2147483647))>;
def Box : Define<(ins ValueT:$x, IntsT:$starts, IntsT:$counts, IntsT:$steps),
    (If (AllAre $steps, 1),
        (TFL_SliceOp $x, (ConstI32 $starts), (ConstI32 (MinusOneForUnknown $counts))),
        (TFL_StridedSliceOp $x, (ConstI32 $starts), (ConstI32 (BoxEnds $starts, $counts, $steps)), (ConstI32 $steps),
                            0, 0, 0, 0, 0, false))> {
  let summary = "Builds a slice that `IsPlainBox`, with no masks.";
}

#endif // GRAFT_TFL_DEPLOY_GPU_BOXES_TD
