// Lowers the broadcasts that no user has absorbed, where their sizes are those of their operand.
#ifndef GRAFT_STABLEHLO_TO_TFL_LEGALIZE_REPEATS_TD
#define GRAFT_STABLEHLO_TO_TFL_LEGALIZE_REPEATS_TD

include "stablehlo_to_tfl/builders.td"

def BroadcastByMultiplesToTile : Pat<
    (TF_BroadcastToOp $x, (TF_MulOp (TF_ShapeOp $x), (Arith_ConstantOp:$times $_))), (TF_TileOp $x, $times),
    [(Eq (Shape $times), (List (Rank $x))), (Gt (MinElement $times), F<"0">)]> {
  let summary = "BroadcastTo(x, Shape(x) * n) -> Tile(x, n)";
}

#endif // GRAFT_STABLEHLO_TO_TFL_LEGALIZE_REPEATS_TD
