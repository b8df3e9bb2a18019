// Chains that repeat each pixel of an image become a nearest-neighbour resize.
#ifndef GRAFT_TFL_OPTIMIZE_RESIZES_TD
#define GRAFT_TFL_OPTIMIZE_RESIZES_TD

include "tfl/optimize/gathers.td"

// With half-pixel centres no source coordinate lies near an edge between two pixels.
def RepeatPixels : Define<(ins ValueT:$images, IntT:$height, IntT:$width),
    (TFL_ResizeNearestNeighborOp $images, (ConstI32 (List $height, $width)), false, true)> {
  let summary = "Builds a resize to a multiple of the height and of the width.";
}
def RepeatsEachIndex : Define<(ins IntsT:$list, IntT:$size),
    (Because (All (Eq (Mod (Length $list), $size), 0),
                  (Every $i, (Range 0, (Length $list)),
                         (Eq (At $list, $i), (Div $i, (Div (Length $list), $size))))),
             "the indices do not repeat each row equally often")> {
  let summary = "Whether the list is 0, 0, ..., 1, 1, ... up to `size`, with as many of each.";
}

// JAX scales images up one axis at a time, each moved to the front in turn.
def GatherNdsToResize : Pat<
    (TFL_TransposeOp:$out
        (TFL_GatherNdOp:$second
            (TFL_TransposeOp:$turned (TFL_GatherNdOp:$first F32Tensor:$x, (Arith_ConstantOp $i)),
                                     (Arith_ConstantOp $p)),
            (Arith_ConstantOp $j)),
        (Arith_ConstantOp $q)),
    (RepeatPixels (TransposeBy $x, $both), (Dim $out, 1), (Dim $out, 2)),
    [(HasOneUse $first), (HasOneUse $turned), (HasOneUse $second), (Eq (Rank $x), 4),
     (Let:$both (Compose $p, $q)),
     (Because (Eq (Sorted (List (IndexOf $both, 0), (At (Invert $q), 0))), [1, 2]),
              "the gathered axes do not end as height and width"),
     (RepeatsEachIndex (RowIndices $i), (Dim $x, 0)),
     (RepeatsEachIndex (RowIndices $j), (Dim $turned, 0))]> {
  let summary = "transpose(gather_nd(transpose(gather_nd(x, i)), j)) -> resize_nearest_neighbor(transpose(x))";
}

// Keras repeats the rows and then the columns, each along a unit axis after it.
// The two new reshapes merge with those that it has on either side.
def TilesToResize : Pat<
    (TFL_TileOp:$out
        (TFL_ReshapeOp:$columns (TFL_TileOp:$tall $rows, (Arith_ConstantOp $down)), $_),
        (Arith_ConstantOp $across)),
    (ReshapeLike (RepeatPixels (ReshapeTo $rows, (Without (Shape $rows), [2])),
                               (Dim $out, 1), (Mul (Dim $out, 2), (Dim $out, 3))),
                 $out),
    [(HasOneUse $tall), (HasOneUse $columns),
     (Eq (Without $down, [2]), [1, 1, 1, 1]),
     (Eq (Without $across, [3]), [1, 1, 1, 1]),
     (Because (Eq (Drop (Shape $columns), 1),
                  (List (Mul (Dim $tall, 1), (Dim $tall, 2)), (Dim $tall, 3), 1, (Dim $tall, 4))),
              "the reshape does more than join the rows and open an axis after the columns"),
     (Eq (Dim $rows, 2), 1)]> {
  let summary = "tile(reshape(tile(x))) -> reshape(resize_nearest_neighbor(reshape(x)))";
}

#endif // GRAFT_TFL_OPTIMIZE_RESIZES_TD
