// Folds the arithmetic on sizes as far as types tell them. A shape with a `?` is
// no constant, but its other entries are.
#ifndef GRAFT_TFL_OPTIMIZE_SIZES_TD
#define GRAFT_TFL_OPTIMIZE_SIZES_TD

include "generic/reshapes.td"
include "tfl/ops.td"

// A way to pick entries from the vector `$list`. `picks` applies it to the
// tensor `Positions`, and so gives the positions that it picks.
class Picking<string stem_, dag pattern_, dag picks_> {
  string stem = stem_;
  dag pattern = pattern_;
  dag picks = picks_;
}
defvar Positions = (Vector (Range 0, (NumElements $list)), I32);

class ByStridedSlice<dag vector> : Picking<"StridedSlice",
    (TFL_StridedSliceOp:$out vector, $begin, $end, $strides,
                             $begin_mask, $end_mask, $ellipsis_mask, $new_axis_mask, $shrink_mask, $offset),
    (StridedSliceKernel Positions, $begin, $end, $strides,
                        (List $begin_mask, $end_mask, $ellipsis_mask, $new_axis_mask, $shrink_mask), $offset)>;
class BySlice<dag vector> : Picking<"Slice", (TFL_SliceOp:$out vector, $begin, $size), (SliceKernel Positions, $begin, $size)>;
class ByGather<dag vector> : Picking<"Gather",
    (TFL_GatherOp:$out vector, $indices, $axis, $batch_dims), (GatherKernel Positions, $indices, $axis, $batch_dims)>;

defvar ShapeOfX = (TFL_ShapeOp:$list $x);
foreach picking = [ByStridedSlice<ShapeOfX>, BySlice<ShapeOfX>, ByGather<ShapeOfX>] in
  def Fold # picking.stem # OfShape : Pat<
      picking.pattern,
      (Const (TensorOfInts (TypeOf $out), $sizes)),
      [(Because (IsStatic (Gather:$sizes (Shape $x), picking.picks)), "it picks a size that is not known")]> {
    let summary = !getdagop<Op>(picking.pattern).opName # "(shape(x)) -> the sizes that the type of x gives";
  }

defvar PackOfScalars = (TFL_PackOp:$list $entries, $_, $_);
foreach picking = [ByStridedSlice<PackOfScalars>, ByGather<PackOfScalars>] in
  def Fold # picking.stem # OfPackedScalars : Pat<
      picking.pattern,
      (At $entries, (IntOf picking.picks)),
      [(Eq (Rank $list), 1), (Eq (Rank $out), 0)]> {
    let summary = !getdagop<Op>(picking.pattern).opName # "(pack(a, b...), i) -> the i-th of a, b...";
  }

def SplitUnpackOfShape : Pat<
    (TFL_UnpackOp:$sizes (TFL_ShapeOp:$shape $x), $_, $_),
    (Map $size, $sizes, (TFL_GatherOp $shape, (ScalarI32 (ResultNumber $size)), 0, 0, (returnType $size))),
    [(Profitable (Not (Every $size, $sizes, (Any (HasNoUse $size), (Not (IsKnown (Dim $x, (ResultNumber $size))))))))]> {
  let summary = "unpack(shape(x)) -> gather(shape(x), 0), gather(shape(x), 1)..., if a known size is used";
}

// These decline where the two lists differ in their element type.
def FoldShapeOfFill : Pat<(TFL_ShapeOp (TFL_FillOp $sizes, $_)), (replaceWithValue $sizes)> {
  let summary = "shape(fill(s, v)) -> s";
}
def FoldShapeOfBroadcast : Pat<(TFL_ShapeOp (TFL_BroadcastToOp $_, $sizes)), (replaceWithValue $sizes)> {
  let summary = "shape(broadcast_to(x, s)) -> s";
}

def FoldComputedReshapeSizes : Pat<
    (TFL_ReshapeOp:$out $x, $sizes),
    (TFL_ReshapeOp $x, (ConstI32 (ReshapeSizes $out))),
    [(Profitable (Not (IsConstant $sizes)))]> {
  let summary = "reshape(x, s) -> reshape(x, [..., -1, ...]), if the result has at most one unknown size";
  let keepsQuantization = 1;
}

// A vector `$sizes` of which `entries` tells a part.
class PartlyKnown<string stem_, dag pattern_, dag entries_> {
  string stem = stem_;
  dag pattern = pattern_;
  dag entries = entries_;
}
def JoinedInts : Fn<IntsT, (ins ValuesT:$parts), "graft::tfl::JoinedInts($parts)"> {
  let summary = "The integers of several vectors, with unknowns for those that are not constants.";
  let header = "graft/patterns/tfl/optimize/sizes.h";
}

class RefineBySizes<dag source, dag result, dag shape, PartlyKnown sizes> : Pat<
    source, !con(result, !setdagop((ins (returnType $refined)), !getdagop(result))),
    [(Profitable (Ne (WithShape:$refined $out, (Merge (Shape $out), shape)), (TypeOf $out)))]> {
  let summary = !getdagop<Op>(source).opName # " by " # !getdagop<Op>(sizes.pattern).opName
                # "(...) -> the same, with the known sizes in its type";
}
foreach sizes = [PartlyKnown<"Pack", (TFL_PackOp:$sizes $entries, $_, $_), (Map $entry, $entries, (IntOf $entry))>,
                 PartlyKnown<"Concatenation", (TFL_ConcatenationOp:$sizes $parts, $_, TFL_AF_None), (JoinedInts $parts)>,
                 PartlyKnown<"Shape", (TFL_ShapeOp:$sizes $like), (Shape $like)>] in {
  def RefineReshapeBy # sizes.stem : RefineBySizes<
      (TFL_ReshapeOp:$out $x, sizes.pattern), (TFL_ReshapeOp $x, $sizes), (ReshapeShape (Shape $x), sizes.entries), sizes>;
  def RefineBroadcastBy # sizes.stem : RefineBySizes<
      (TFL_BroadcastToOp:$out $x, sizes.pattern), (TFL_BroadcastToOp $x, $sizes), sizes.entries, sizes>;
  def RefineFillBy # sizes.stem : RefineBySizes<
      (TFL_FillOp:$out sizes.pattern, $x), (TFL_FillOp $sizes, $x), sizes.entries, sizes>;
}

#endif // GRAFT_TFL_OPTIMIZE_SIZES_TD
