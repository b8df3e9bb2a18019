// Slices move up, so that what nobody reads is not computed: a decoder's last
// layer works on its last token alone. Where a value has several readers, their
// slices merge as common subexpressions and then go on. Slices only ever move up.
#ifndef GRAFT_TFL_OPTIMIZE_SLICE_LIFTING_TD
#define GRAFT_TFL_OPTIMIZE_SLICE_LIFTING_TD

include "tfl/optimize/cuts.td"
include "tfl/optimize/windows.td"

// Such a slice moves even where one step gains nothing, as above the statistics of
// a normalization. Otherwise the large ops behind those would keep a reader.
def KeepsLittle : Define<(ins ValueT:$part, ValueT:$whole),
    (Le (Mul (KnownProduct (Shape $part)), 4), (KnownProduct (Shape $whole)))> {
  let summary = "Whether a slice keeps at most a quarter of a value.";
}
def FromTheEnd : Define<(ins IntsT:$axes, IntT:$rank), (Map $axis, $axes, (Sub $axis, $rank))>;
// Before the first axis, so `Cut` takes it to broadcast.
defvar NoAxis = -100;

def PadsOf : Define<(ins StrT:$padding, IntT:$size, IntT:$span, IntT:$stride),
    (If (Eq $padding, "SAME"), (List (Div:$before (SamePadding:$total $size, $span, $stride), 2), (Sub $total, $before)), [0, 0])> {
  let summary = "What a convolution puts before and after an axis.";
}
def Reach : Define<(ins IntT:$windows, IntT:$span, IntT:$stride, IntT:$left),
    (If (Lt $left, (Add (Add:$covered (Mul (Sub $windows, 1), $stride), $span), $stride)), (Max $covered, $left), $covered)> {
  let summary = "The indices that so many windows cover, or all that are left if no further window fits, which saves a cut.";
}

// A kernel chooses the order of its sums by the shapes of its operands.
let keepsQuantization = 1, fidelity = Rounding in {

// The results of an op have all of its axes, or just its batch axes.
def LiftSlice : Pat<
    (CutOf:$out (OpsWith<HasAxes, TFL_Dialect>:$op (with)), $axes, $starts, $counts, $steps),
    (replaceWithValue $new),
    [(Not (IsOp $op, Slices)), (Let:$roles (AxisRoles $op)), (Let:$all (Range 0, (Length $roles))),
     (Let:$batch (Filter $axis, $all, (Eq (At $roles, $axis), BatchAxis))),
     (Let:$along (Gather (If (Eq (Rank $op), (Length $all)), $all, $batch), $axes)),
     (Because (Every $axis, $along, (Contains $batch, $axis)), "it cuts an axis that the op works along"),
     (Let:$data (Map $y, (DataOf $op), (Cut $y, (FromTheEnd $along, (Length $all)), $starts, $counts, $steps))),
     (Let:$new (InShapeOf (At (OnNewAxes $op, $data, $all), 0), $out)),
     (Profitable (Any (Pays $new, $out),
                      (All (KeepsLittle $out, $op), (Some $y, (DataOf $op), (Not (Any (IsArgument $y), (IsConstant $y)))))))]> {
  let summary = "slice(f(x, ...)) -> f(slice(x), ...), along axes that f treats as a batch";
}

def LiftSliceAboveBatchMatMul : Pat<
    (CutOf:$out (TFL_BatchMatMulOp:$op $x, $y, $adjX, $adjY, $_), $axes, $starts, $counts, $steps),
    (replaceWithValue $new),
    [(Let:$along (FromTheEnd $axes, (Rank $op))),
     (Let:$left (Map $axis, $along, (If (Eq $axis, -1), NoAxis, (If (All (Eq $axis, -2), $adjX), -1, $axis)))),
     (Let:$right (Map $axis, $along, (If (Eq $axis, -2), NoAxis, (If (All (Eq $axis, -1), $adjY), -2, $axis)))),
     (Let:$new (InShapeOf (like $op, (Cut $x, $left, $starts, $counts, $steps), (Cut $y, $right, $starts, $counts, $steps)),
                          $out)),
     (Pays $new, $out)]> {
  let summary = "batch_matmul(x, y)[i, j] -> batch_matmul(x[i, :], y[:, j])";
}

// LiftSlice knows the axes only of one that keeps them.
def LiftSliceAboveFlatteningLayer : Pat<
    (CutOf:$out (TFL_FullyConnectedOp:$op $x, $w, (with "keep_num_dims", ConstBoolAttrFalse)),
                $axes, $starts, $counts, $steps),
    (replaceWithValue $new),
    [(Eq $axes, [0]), (Let:$rows (ReshapeTo $x, (List (Dim $op, 0), (Dim $w, 1)))),
     (Let:$new (InShapeOf (like $op, (Cut $rows, $axes, $starts, $counts, $steps)), $out)), (Pays $new, $out)]> {
  let summary = "fully_connected(x, w)[i, :] -> fully_connected(reshape(x)[i, :], w)";
}

def FoldSliceIntoWeights : Pat<
    (CutOf:$out (oneOf:$op (TFL_FullyConnectedOp $x, $w, $b, $_, TFL_FCWO_Default, (with)),
                           (where (TFL_Conv2DOp $x, $w, $b, (with)),
                                  (Because (Eq (Dim $x, 3), (Dim $w, 3)), "its channels are in groups"))),
                $axes, $starts, $counts, $steps),
    (replaceWithValue $new),
    [(Eq $axes, (List (Sub (Rank $op), 1))), (IsOwnConstant $w), (IsOwnConstant $b),
     (Let:$new (InShapeOf (like $op, $x, (Cut $w, [0], $starts, $counts, $steps), (Cut $b, [-1], $starts, $counts, $steps)),
                          $out)),
     (Pays $new, $out)]> {
  let summary = "layer(x, w, b)[..., i] -> layer(x, w[i], b[i])";
}

// Its windows are `$stride` apart, and reach `$length` indices of the padded axis from `$start` on.
def LiftSliceAboveConvolution : Pat<
    (CutOf:$out (ImageConvolutions:$op $x, $w, $_, $dh, $dw, $_, $padding, $sh, $sw), $axes, $starts, $counts, $steps),
    (replaceWithValue $new),
    [(Because (Every $axis, $axes, (Contains (List 1, 2), $axis)), "it cuts the batch or the channels"),
     (Let:$old (List 1, $sh, $sw)), (Let:$span (List 1, (SpansOf $w, $dh, $dw))),
     (Let:$pads (List 0, 0, (PadsOf $padding, (Dim $x, 1), (At $span, 1), $sh),
                            (PadsOf $padding, (Dim $x, 2), (At $span, 2), $sw), 0, 0)),
     (Let:$stride (Map $i, [1, 2], (Mul (EntryOr $steps, $axes, $i, 1), (At $old, $i)))),
     (Let:$start (Map $i, [1, 2], (Mul (EntryOr $starts, $axes, $i, 0), (At $old, $i)))),
     (Let:$length (Map $i, [1, 2],
         (Reach (EntryOr $counts, $axes, $i, (Dim $op, $i)), (At $span, $i), (At $stride, (Sub $i, 1)),
                (Sub (Add (At $pads, (Mul $i, 2)), (Dim $x, $i)), (At $start, (Sub $i, 1)))))),
     (Let:$new (InShapeOf (like $op, (CutPadded $x, $pads, [1, 2], $start, $length, [1, 1]),
                                (with "padding", TFL_PAD_Valid, "stride_h", (At $stride, 0), "stride_w", (At $stride, 1))),
                          $out)),
     (Pays $new, $out)]> {
  let summary = "conv(x)[:, a:b:s, c:d:t] -> conv(pad(x[...])){strides s, t}";
}

}

let keepsQuantization = 1 in {

def LiftSliceAboveReshape : Pat<
    (CutOf:$out (TFL_ReshapeOp:$op $x, $_), $axes, $starts, $counts, $steps),
    (ReshapeLike (Cut $x, $along, $starts, $counts, $steps), $out),
    [(Profitable (Not (IsArgument $x))),
     (Let:$along (Map $axis, $axes, (AxisAfterReshape $axis, (Shape $op), (Shape $x)))),
     (Because (IsStatic $along), "the reshape splits or joins an axis that is cut")]> {
  let summary = "slice(reshape(x)) -> reshape(slice(x))";
}

def LiftSliceAboveTranspose : Pat<
    (CutOf:$out (TFL_TransposeOp:$op $x, (Arith_ConstantOp $perm)), $axes, $starts, $counts, $steps),
    (replaceWithValue $new),
    [(Let:$along (Gather (Axes $perm, (Rank $x)), $axes)),
     (Let:$new (InShapeOf (like $op, (Cut $x, $along, $starts, $counts, $steps)), $out)), (Pays $new, $out)]> {
  let summary = "slice(transpose(x)) -> transpose(slice(x))";
}

def LiftSliceAbovePad : Pat<
    (CutOf:$out (TFL_PadOp $x, (Arith_ConstantOp $pads)), $axes, $starts, $counts, $steps),
    (replaceWithValue $new),
    [(Let:$new (InShapeOf (CutPadded $x, $pads, $axes, $starts, $counts, $steps), $out)), (Pays $new, $out)]> {
  let summary = "slice(pad(x)) -> pad(slice(x))";
}

def MergeSlices : Pat<
    (CutOf:$out (SliceOf:$op $x, $innerStarts, $innerCounts, $innerSteps, $shape), $axes, $starts, $counts, $steps),
    (InShapeOf (Cut $x, $along,
                    (Map $axis, $along, (Add (At $innerStarts, $axis),
                                             (Mul (EntryOr $starts, $axes, $axis, 0), (At $innerSteps, $axis)))),
                    (Gather $taken, $along),
                    (Map $axis, $along, (Mul (EntryOr $steps, $axes, $axis, 1), (At $innerSteps, $axis)))), $out),
    [(Because (Eq $shape, $innerCounts), "the first slice adds or drops axes"),
     (Because (Every $step, $innerSteps, (Gt $step, 0)), "the first slice runs backwards"),
     (Let:$taken (Map $axis, (Range 0, (Rank $x)),
                      (If (Contains $axes, $axis), (At $counts, (IndexOf $axes, $axis)), (At $innerCounts, $axis)))),
     (Let:$along (Differences $taken, (Shape $x)))], [], (addBenefit -5)> {
  let summary = "x[a::s][b::t] -> x[a + b * s::s * t]";
}

}

#endif // GRAFT_TFL_OPTIMIZE_SLICE_LIFTING_TD
