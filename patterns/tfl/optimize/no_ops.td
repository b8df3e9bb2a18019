// Ops that copy all of their input, in order. Types with a `?` prove nothing
// here, so the guards read the ops' own parameters.
#ifndef GRAFT_TFL_OPTIMIZE_NO_OPS_TD
#define GRAFT_TFL_OPTIMIZE_NO_OPS_TD

include "tfl/optimize/reshapes.td"

class DropNoOp<dag source, string text, list<dag> guards = []> : Pat<source, (replaceWithValue $x), guards> {
  let summary = text # " -> x";
  let keepsQuantization = 1;
}

def AreUnitAxes : Define<(ins IntsT:$axes, TypeT:$type),
    (Because (Every $axis, $axes, (Eq (Dim $type, $axis), 1)), "an axis may have a size other than 1")> {
  let summary = "Whether each of these axes has size 1.";
}

def DropWholeSlice : DropNoOp<(TFL_SliceOp $x, (Arith_ConstantOp $begin), (Arith_ConstantOp $size)),
    "slice(x, 0, shape(x))",
    [(AllAre $begin, 0),
     (Every $axis, (Range 0, (Length (IntsOf $size))),
            (Any (Eq (At (IntsOf $size), $axis), -1), (Eq (At (IntsOf $size), $axis), (Dim $x, $axis))))]>;

defvar StridedSliceOfX = (TFL_StridedSliceOp:$out $x, $begin, $end, $strides, $begin_mask, $end_mask,
                                                  $ellipsis_mask, $new_axis_mask, $shrink_axis_mask, $offset);
class OfStridedSlice<Callable part> {
  dag value = !con((part (Shape $x)), !setdagop(TFL_SliceSpec, part));
}
defvar TakesAll = [(Eq OfStridedSlice<StridedSliceCounts>.value, (Shape $x)),
                   (AllAre OfStridedSlice<StridedSliceSteps>.value, 1)];

def DropWholeStridedSlice : DropNoOp<StridedSliceOfX, "x[:, :, ...]",
    TakesAll # [(Eq OfStridedSlice<StridedSliceShape>.value, (Shape $x))]>;
def StridedSliceToReshape : ToReshape<StridedSliceOfX, "x[:, newaxis, ...] -> reshape(x)", TakesAll>;

def DropEmptyPad : DropNoOp<(TFL_PadOp $x, (Arith_ConstantOp $pads)), "pad(x, 0)", [(AllAre $pads, 0)]>;
def DropEmptyPadV2 : DropNoOp<(TFL_PadV2Op $x, (Arith_ConstantOp $pads), $_), "padv2(x, 0, v)",
    [(AllAre $pads, 0)]>;
def DropEmptyMirrorPad : DropNoOp<(TFL_MirrorPadOp $x, (Arith_ConstantOp $pads), $_), "mirror_pad(x, 0)",
    [(AllAre $pads, 0)]>;

def DropSingleTile : DropNoOp<(TFL_TileOp $x, (Arith_ConstantOp $multiples)), "tile(x, 1)",
    [(AllAre $multiples, 1)]>;
def DropSingleConcatenation : DropNoOp<(TFL_ConcatenationOp (variadic $x), $_, TFL_AF_None), "concatenation(x)">;
def DropUnitReverse : DropNoOp<(TFL_ReverseV2Op $x, (Arith_ConstantOp $axes)), "reverse_v2(x, unit axes)",
    [(AreUnitAxes $axes, $x)]>;

#endif // GRAFT_TFL_OPTIMIZE_NO_OPS_TD
