// The two slice ops in one form. This file has no rules.
#ifndef GRAFT_TFL_BOXES_TD
#define GRAFT_TFL_BOXES_TD

include "tfl/ops.td"

// It takes `$counts` indices of each axis of `$x`, from `$starts` on and `$steps`
// apart. `$shape` is that of its result, which may have other unit axes.
def SliceOf : Fragment<(ins $x, $starts, $counts, $steps, $shape), (oneOf
    (where (TFL_SliceOp $x, (Arith_ConstantOp $begin), (Arith_ConstantOp $size)),
           (Let:$starts (IntsOf $begin)), (Let:$steps (Repeat 1, (Length $starts))),
           (Let:$counts (SliceShape (Shape $x), $begin, $size)), (Let:$shape $counts)),
    (where (TFL_StridedSliceOp $x, $begin, $end, $strides, $begins, $ends, $ellipsis, $new, $shrunk, $offset),
           (Let:$masks (List $begins, $ends, $ellipsis, $new, $shrunk)),
           (Let:$starts (StridedSliceStarts (Shape $x), $begin, $end, $strides, $masks, $offset)),
           (Let:$steps (StridedSliceSteps (Shape $x), $begin, $end, $strides, $masks, $offset)),
           (Let:$counts (StridedSliceCounts (Shape $x), $begin, $end, $strides, $masks, $offset)),
           (Let:$shape (StridedSliceShape (Shape $x), $begin, $end, $strides, $masks, $offset))))>;

#endif // GRAFT_TFL_BOXES_TD
