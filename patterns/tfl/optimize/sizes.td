// Folds the arithmetic on sizes as far as types tell them. A shape with a `?` is
// no constant, but its other entries are.
#ifndef GRAFT_TFL_OPTIMIZE_SIZES_TD
#define GRAFT_TFL_OPTIMIZE_SIZES_TD

include "tfl/builders.td"

def PositionsIn : Define<(ins TypeT:$vector), (Vector (Range 0, (NumElements $vector)), I32)> {
  let summary = "0, 1... for each element of a vector.";
}
// The entries of a vector at constant positions, in any shape.
def Indexed : Fragment<(ins $vector, $positions), (oneOf
    (where (TFL_StridedSliceOp $vector, $begin, $end, $strides, $begins, $ends, $ellipsis, $new, $shrunk, $offset),
           (Let:$positions (StridedSliceKernel (PositionsIn $vector), $begin, $end, $strides,
                                               (List $begins, $ends, $ellipsis, $new, $shrunk), $offset))),
    (where (TFL_GatherOp $vector, $indices, $axis, $batch),
           (Let:$positions (GatherKernel (PositionsIn $vector), $indices, $axis, $batch))))>;

def FoldEntriesOfShape : Pat<
    (oneOf:$out (Indexed (TFL_ShapeOp $x), $positions),
                (where (TFL_SliceOp (TFL_ShapeOp:$shape $x), $begin, $size),
                       (Let:$positions (SliceKernel (PositionsIn $shape), $begin, $size)))),
    (Const (TensorOfInts (TypeOf $out), $sizes)),
    [(Let:$sizes (Gather (Shape $x), $positions)), (Because (IsStatic $sizes), "it picks a size that is not known")]> {
  let summary = "shape(x)[i] -> the sizes that the type of x gives";
}

def FoldEntryOfPackedScalars : Pat<
    (Indexed:$out (TFL_PackOp:$packed $scalars, $_, $_), $position),
    (At $scalars, (IntOf $position)),
    [(Eq (Rank $packed), 1), (Eq (Rank $out), 0)]> {
  let summary = "pack(a, b...)[i] -> the i-th of a, b...";
}

// JAX clamps the whole corner of a slice, of which a scan needs one coordinate.
def OneEntry : Fragment<(ins $vector, $index), (where
    (TFL_GatherOp $vector, (Arith_ConstantOp:$index $_), $_, 0),
    (Eq (Rank $vector), 1), (Eq (Shape $index), [1]), (Profitable (IsInteger $vector)))>;
def EntryOrAll : Define<(ins ValueT:$x, ValueT:$index), (If (Eq (NumElements $x), 1), $x, (TFL_GatherOp $x, $index, 0, 0))>;
def ComputeOneEntry : Pat<
    (OneEntry (OpGroup<[TFL_AddOp, TFL_SubOp, TFL_MaximumOp, TFL_MinimumOp]>:$all $x, $y), $index),
    (like $all, (EntryOrAll $x, $index), (EntryOrAll $y, $index)),
    [(HasOneUse $all)]> {
  let summary = "f(x, y)[i] -> f(x[i], y[i]), where f is add, sub, maximum or minimum of sizes";
}
def FoldEntryOfJoinedEntries : Pat<
    (OneEntry (TFL_ConcatenationOp $parts, $_, TFL_AF_None), $index),
    (At $parts, (IntOf $index)),
    [(Every $part, $parts, (Eq (NumElements $part), 1))]> {
  let summary = "concatenation([a], [b]...)[i] -> the i-th of [a], [b]...";
}

def SplitUnpackOfShape : Pat<
    (TFL_UnpackOp:$sizes (TFL_ShapeOp:$shape $x), $_, $_),
    (Map $size, $sizes, (TFL_GatherOp $shape, (ScalarI32 (ResultNumber $size)), 0, 0, (returnType $size))),
    [(Profitable (Some $size, $sizes, (All (Not (HasNoUse $size)), (IsKnown (Dim $x, (ResultNumber $size))))))]> {
  let summary = "unpack(shape(x)) -> gather(shape(x), 0), gather(shape(x), 1)..., if a known size is used";
}

// It declines where the two lists differ in their element type.
def FoldShapeOfBroadcast : Pat<
    (TFL_ShapeOp (oneOf (TFL_FillOp $sizes, $_), (TFL_BroadcastToOp $_, $sizes))), (replaceWithValue $sizes)> {
  let summary = "shape(fill(s, v)) or shape(broadcast_to(x, s)) -> s";
}

def FoldComputedReshapeSizes : Pat<
    (TFL_ReshapeOp:$out $x, $sizes), (ReshapeLike $x, $out), [(Terminating (Not (IsConstant $sizes)))]> {
  let summary = "reshape(x, s) -> reshape(x, [..., -1, ...]), if the result has at most one unknown size";
  let keepsQuantization = 1;
}

// A computed vector, of which `$entries` tells a part.
def PartlyKnown : Fragment<(ins $entries), (oneOf
    (where (TFL_PackOp $scalars, $_, $_), (Let:$entries (Map $scalar, $scalars, (IntOf $scalar)))),
    (where (TFL_ConcatenationOp $parts, $_, TFL_AF_None), (Let:$entries (JoinedInts $parts))),
    (where (TFL_ShapeOp $like), (Let:$entries (Shape $like))))>;

def RefineByKnownSizes : Pat<
    (oneOf:$out (where (TFL_ReshapeOp $x, (PartlyKnown $sizes)), (Let:$shape (ReshapeShape (Shape $x), $sizes))),
                (TFL_BroadcastToOp $_, (PartlyKnown $shape)),
                (TFL_FillOp (PartlyKnown $shape), $_)),
    (like $out, (returnType $refined)),
    [(Let:$refined (WithShape $out, (Merge (Shape $out), $shape))), (Terminating (Ne $refined, (TypeOf $out)))]> {
  let summary = "a reshape, broadcast_to or fill by computed sizes -> the same, with the known ones in its type";
}

#endif // GRAFT_TFL_OPTIMIZE_SIZES_TD
