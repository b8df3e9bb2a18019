// A broadcast_to or a fill becomes a constant or a tile. Unlike a product with
// ones, a tile needs no large constant, and serves integers and quantized types.
#ifndef GRAFT_TFL_DEPLOY_GPU_BROADCASTS_TD
#define GRAFT_TFL_DEPLOY_GPU_BROADCASTS_TD

include "tfl/deploy/gpu/tensors.td"

// The delegate's tile does not take a constant. This bounds what a file gains.
def IsSmallEnoughToStore : Define<(ins TypeT:$type), (Le (NumElements $type), 1048576)> {
  let advisory = 1;
}

def StoreBroadcastOfConstant : Pat<
    (TFL_BroadcastToOp:$out (Arith_ConstantOp $c), $_),
    (Const (BroadcastToKernel $c, (Shape $out))), [(IsSmallEnoughToStore $out)]> {
  let summary = "broadcast_to(c, s) -> the constant that it gives";
}
def StoreFillOfConstant : Pat<
    (TFL_FillOp:$out $_, (Arith_ConstantOp $c)),
    (Const (FillKernel (Shape $out), $c)), [(IsSmallEnoughToStore $out)]> {
  let summary = "fill(s, c) -> the constant that it gives";
}

def CanTile : Define<(ins TypeT:$type), (All (Gt (Rank $type), 0), (HasGpuElements $type))> {
  let advisory = 1;
}
let keepsQuantization = 1 in {

def StaticBroadcastToTile : Pat<
    (TFL_BroadcastToOp:$out $x, $_),
    (TFL_TileOp (WithRank:$padded $x, (Rank $out)),
                (ConstI32 (Map $axis, (Range 0, (Rank $out)), (If (Eq (Dim $padded, $axis), 1), (Dim $out, $axis), 1)))),
    [(CanTile $out)]> {
  let summary = "broadcast_to(x, s) -> tile(x, [...]), if the sizes are known";
}

// The maximum keeps an empty axis from dividing by 0.
def BroadcastToTile : Pat<
    (TFL_BroadcastToOp:$out $x, $shape),
    (TFL_TileOp (WithRank:$padded $x, (Rank $out)),
                (TFL_DivOp (AsI32 $shape),
                           (TFL_MaximumOp (TFL_ShapeOp $padded, (returnType (TensorType (List (Rank $out)), I32))),
                                          (ScalarI32 1)),
                           TFL_AF_None)),
    [(CanTile $out), (Eq (Rank $shape), 1)]> {
  let summary = "broadcast_to(x, s) -> tile(x, s / maximum(shape(x), 1))";
}

def FillToTile : Pat<
    (TFL_FillOp:$out $shape, $x), (TFL_TileOp (WithRank $x, (Rank $out)), $shape), [(CanTile $out)]> {
  let summary = "fill(s, x) -> tile(reshape(x, [1, ...]), s)";
}

}

#endif // GRAFT_TFL_DEPLOY_GPU_BROADCASTS_TD
