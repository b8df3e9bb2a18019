// A broadcast_to or a fill becomes a constant or a tile. Unlike a product with
// ones, a tile needs no large constant, and serves quantized types.
#ifndef GRAFT_TFL_DEPLOY_LOWERING_BROADCASTS_TD
#define GRAFT_TFL_DEPLOY_LOWERING_BROADCASTS_TD

include "tfl/deploy/lowering/lowering.td"

def Repeated : Fragment<(ins $x), (oneOf (TFL_BroadcastToOp $x, $_), (TFL_FillOp $_, $x))>;

// The bound is on what a file gains.
def StoreBroadcastOfConstant : Pat<
    (Repeated:$out (Arith_ConstantOp $c)), (Const (BroadcastToKernel $c, (Shape $out))),
    [(IsRefused $out), (Profitable (Le (NumElements $out), 1048576))]> {
  let summary = "broadcast_to(c, s) or fill(s, c) -> the constant that it gives";
}

def Tiled : Define<(ins ValueT:$x, IntsT:$shape),
    (If (AllAre (Map:$times $axis, (Range 0, (Length $shape)),
                     (If (Surely (Eq (At (PadRank (Shape $x), (Length $shape)), $axis), 1)), (At $shape, $axis),
                         (If (Eq (At (PadRank (Shape $x), (Length $shape)), $axis), (At $shape, $axis)), 1, (UnknownSize)))), 1),
        (WithRank $x, (Length $shape)), (TFL_TileOp (WithRank $x, (Length $shape)), (ConstI32 $times)))> {
  let summary = "Builds `x`, broadcast to a shape by a tile.";
}

def BroadcastToTile : Pat<
    (Repeated:$out $x), (replaceWithValue $tile),
    [(IsRefused $out), (Profitable (Not (TFL_IsStored $x))), (Let:$tile (Tiled $x, (Shape $out))),
     (Any (IsTaken $tile), (Profitable (All (Gt (Rank $out), 4), (TensorOf<[F32, QI8, QUI8]> $out))))]> {
  let summary = "broadcast_to(x, s) or fill(s, x) -> tile(x, [...]), if the sizes are known";
  let keepsQuantization = 1;
}

#endif // GRAFT_TFL_DEPLOY_LOWERING_BROADCASTS_TD
