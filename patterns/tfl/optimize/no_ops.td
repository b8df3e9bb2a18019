// Ops that copy all of their input, in order. Types with a `?` prove nothing
// here, so the guards read the ops' own parameters.
#ifndef GRAFT_TFL_OPTIMIZE_NO_OPS_TD
#define GRAFT_TFL_OPTIMIZE_NO_OPS_TD

include "tfl/boxes.td"
include "tfl/optimize/reshapes.td"

def AreUnitAxes : Define<(ins IntsT:$axes, TypeT:$type),
    (Because (Every $axis, $axes, (Eq (Dim $type, $axis), 1)), "an axis may have a size other than 1")> {
  let summary = "Whether each of these axes has size 1.";
}

let keepsQuantization = 1 in {

def DropWholeSlice : Pat<
    (SliceOf:$out $x, $_, $counts, $steps, $shape),
    (If (Surely (Eq $shape, $counts)), $x, (ReshapeLike $x, $out)),
    [(Eq $counts, (Shape $x)), (AllAre $steps, 1)]> {
  let summary = "x[:, :, ...] -> x, or with other unit axes reshape(x)";
}

def DropPlainCopy : Pat<
    (oneOf (where (OpGroup<[TFL_PadOp, TFL_PadV2Op, TFL_MirrorPadOp]> $x, (Arith_ConstantOp $pads)), (AllAre $pads, 0)),
           (where (TFL_TileOp $x, (Arith_ConstantOp $times)), (AllAre $times, 1)),
           (where (TFL_ReverseV2Op $x, (Arith_ConstantOp $axes)), (AreUnitAxes $axes, $x)),
           (TFL_ConcatenationOp (variadic $x), $_, TFL_AF_None)),
    (replaceWithValue $x)> {
  let summary = "pad(x, 0), tile(x, 1), reverse_v2(x, unit axes) or concatenation(x) -> x";
}

}

#endif // GRAFT_TFL_OPTIMIZE_NO_OPS_TD
