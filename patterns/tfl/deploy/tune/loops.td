// XNNPACK calls a kernel for each run of an op's last axes. With few channels those
// calls take most of the time, and these rules make the runs longer.
#ifndef GRAFT_TFL_DEPLOY_TUNE_LOOPS_TD
#define GRAFT_TFL_DEPLOY_TUNE_LOOPS_TD

include "tfl/deploy/lowering/lowering.td"

// XNNPACK folds a pad into a convolution that is its only reader. A reshape costs it nothing.
// The -1 lets --resize-input change the width.
def PadWholeRows : Pat<
    (TFL_PadOp:$out $x, (Arith_ConstantOp $pads)),
    (replaceWithValue $new),
    [(Eq (Rank $x), 4), (AllAre (Drop $pads, 6), 0), (Terminating (Not (AllAre (Drop $pads, 4), 0))),
     (Profitable (Not (All (HasOneUse $out), (IsOp (At (ReadersOf $out), 0), OpGroup<TFL_ConvolvingOps>)))),
     (Let:$channels (Dim $x, 3)), (Gt $channels, 0),
     (Let:$rows (ReshapeTo $x, (List (Take (Shape $x), 2), 1, (Mul (Dim $x, 2), $channels)))),
     (Let:$padded (Padded $rows, (List (Take $pads, 4), 0, 0, (Mul (At $pads, 4), $channels), (Mul (At $pads, 5), $channels)))),
     (Let:$new (If (Surely (Gt (NumElements $out), 0)), (TFL_ReshapeOp $padded, (ConstI32 (WithAt (Shape $out), 2, -1))),
                   (ReshapeLike $padded, $out))),
     (Pays $new, $out)]> {
  let summary = "pad(x) -> reshape(pad(reshape(x))), with each row of pixels as one axis";
  let keepsQuantization = 1;
}

// A shuffle of channels swaps two small axes of each pixel. Two transposes can have the pixels last instead.
def TransposeAcrossPixels : Pat<
    (TFL_TransposeOp:$out $x, (Arith_ConstantOp $perm)),
    (replaceWithValue $new),
    [(Terminating (Gt (Rank $x), 2)), (SwapsLastAxes $perm), (Let:$pair (Drop (Shape $x), -2)),
     (Let:$size (Product $pair)), (Gt $size, 0), (Let:$pixels (List (Product (Take (Shape $x), -2)))),
     (Let:$planes (TransposeBy (ReshapeTo $x, (List $pixels, $pair)), [2, 1, 0])),
     (Let:$new (ReshapeLike (TransposeBy (ReshapeTo $planes, (List $size, $pixels)), [1, 0]), $out)), (Pays $new, $out)]> {
  let summary = "transpose(x, [..., -1, -2]) -> two transposes, by way of [-1, -2, ...]";
  let keepsQuantization = 1;
}

// As where an image is normalized by three numbers. One row of constants takes little room.
def RepeatConstantAlongRow : Pat<
    (OpGroup<TFL_FusedBinaryOps>:$out $x, (Arith_ConstantOp:$c $_)),
    (replaceWithValue $new),
    [(Eq (NumElements $c), (Dim $c, -1)), (Eq (Dim $c, -1), (Dim $x, -1)), (Le (Rank $c), (Rank $x)),
     (Let:$row (Drop (Shape $x), -2)), (Terminating (Gt (Product $row), (NumElements $c))),
     (Profitable (All (Lt (Dim $x, -1), 16), (Le (Product $row), 4096))),
     (Let:$new (like $out, $x, (Const (BroadcastToKernel (ReshapeKernel $c, [-1]), $row)))), (Pays $new, $out)]> {
  let summary = "x + c -> x + [c, c, ...], and likewise for sub, mul and div, if c is a short vector";
}

// As a group normalization does.
def ReduceLastAxisApart : Pat<
    (OpGroup<[TFL_MeanOp, TFL_SumOp]>:$out F32Tensor:$x, (Arith_ConstantOp $axes), $_),
    (replaceWithValue $new),
    [(Let:$all (Sorted (Axes $axes, (Rank $x)))), (Terminating (Gt (Length $all), 1)),
     (Profitable (All (Eq (At $all, -1), (Sub (Rank $x), 1)), (Lt (At $all, -2), (Sub (Rank $x), 2)))),
     (Gt (Product (Gather (Shape $x), $all)), 0),
     (Let:$new (like $out, (like $out, $x, (ConstI32 (Take $all, -1)), true))), (Pays $new, $out)]> {
  let summary = "mean(x, [a, ..., b]) -> mean(mean(x, [a, ...]), [b]), and likewise for sum";
  let fidelity = Rounding;
}

// A layer normalization has both.
def ShareDifference : MultiPattern<
    [(TFL_SquaredDifferenceOp:$out F32Tensor:$x, $mean), (TFL_SubOp:$difference $x, $mean, TFL_AF_None)],
    [(TFL_SquareOp $difference), (replaceWithValue $difference)]> {
  let summary = "squared_difference(x, m), x - m -> square(x - m), x - m";
}

#endif // GRAFT_TFL_DEPLOY_TUNE_LOOPS_TD
