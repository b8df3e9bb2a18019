// Removes what only tells XLA how to compile, or checks a caller's shapes.
#ifndef GRAFT_STABLEHLO_TO_TFL_PREPARE_ANNOTATIONS_TD
#define GRAFT_STABLEHLO_TO_TFL_PREPARE_ANNOTATIONS_TD

include "stablehlo_to_tfl/builders.td"

def DropSharding : Pat<
    (oneOf (Sdy_ShardingConstraintOp $x, $_), (HLO_CustomCallOp (variadic $x), "Sharding")), (replaceWithValue $x)>;
def DropMesh : Pattern<(Sdy_MeshOp $_, $_), []>;
def DropShapeAssertion : Pattern<(HLO_CustomCallOp $_, "shape_assertion"), []>;
def DropBarrier : Pattern<(HLO_OptimizationBarrierOp $values), [(replaceWithValue $values)]>;
def DropReducePrecision : Pat<
    (HLO_ReducePrecisionOp $x, $exponent, $mantissa), (replaceWithValue $x),
    [(HLO_HoldsEvery $exponent, $mantissa, $x)]>;

#endif // GRAFT_STABLEHLO_TO_TFL_PREPARE_ANNOTATIONS_TD
