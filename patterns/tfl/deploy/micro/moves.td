// Ops that move elements in ways, or of types, that Micro has no kernel for.
#ifndef GRAFT_TFL_DEPLOY_MICRO_MOVES_TD
#define GRAFT_TFL_DEPLOY_MICRO_MOVES_TD

include "tfl/deploy/micro/formulas.td"

// An f32 holds each half of an i32 exactly.
def MoveIntegersAsFloats : Pat<
    (OpGroup<[TFL_GatherOp, TFL_GatherNdOp, TFL_MirrorPadOp, TFL_TransposeOp]>:$out I32Tensor:$x),
    (Plus (Times (CastTo (like $out, (CastTo (Over:$high $x, (ScalarI32:$base 65536)), F32)), I32), $base),
          (CastTo (like $out, (CastTo (Minus $x, (Times $high, $base)), F32)), I32))> {
  let summary = "gather(x, i), of i32 -> gather(x / 65536, i) * 65536 + gather(x % 65536, i), each on floats";
}

let keepsQuantization = 1 in {

def ExpandDimsToReshape : Pat<(TFL_ExpandDimsOp:$out $x, $_), (ReshapeLike $x, $out), [(IsRefused $out)]> {
  let summary = "expand_dims(x) -> reshape(x)";
}

def TileToBroadcast : Pat<
    (TFL_TileOp:$out $x, (Arith_ConstantOp $times)),
    (TFL_TileOp (ReshapeTo (TFL_BroadcastToOp (ReshapeTo $x, (List $before, 1, $after)),
                                              (ConstI32 (List $before, (At $times, $axis), $after))),
                           (WithAt (Shape $x), $axis, (Dim $out, $axis))),
                (ConstI32 (WithAt $times, $axis, 1))),
    [(Let:$axis (Find $j, (Range 0, (Rank $x)), (Ne (At $times, $j), 1))),
     (Let:$before (Product (Take (Shape $x), $axis))), (Let:$after (Product (Drop (Shape $x), $axis)))]> {
  let summary = "tile(x) -> reshape(broadcast_to(reshape(x, [before, 1, after]))), one axis at a time";
}
def DropTileOfOnes : Pat<(TFL_TileOp $x, (Arith_ConstantOp $times)), (replaceWithValue $x), [(AllAre $times, 1)]> {
  let summary = "tile(x, 1) -> x";
}

def SplitLongConcatenation : Pat<
    (TFL_ConcatenationOp:$out $parts, (with)),
    (like $out, (variadic (like $out, (Map $i, (Range 0, 10), (At $parts, $i))),
                          (Map $i, (Range 10, (Length $parts)), (At $parts, $i)))),
    [(Terminating (Gt (Length $parts), 10))]> {
  let summary = "concatenation(a, ..., z) -> concatenation(concatenation(a, ..., j), k, ..., z)";
}

}

#endif // GRAFT_TFL_DEPLOY_MICRO_MOVES_TD
