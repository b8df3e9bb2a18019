// Reads the regions that no pattern can describe.
#ifndef GRAFT_STABLEHLO_TO_TFL_REGIONS_TD
#define GRAFT_STABLEHLO_TO_TFL_REGIONS_TD

include "stablehlo_to_tfl/builders.td"

// An op's definition says that it has one block, which the verifier has checked.
def RegionArguments : Fn<ValuesT, (ins RegionT:$region), "$region->front()->arguments()">;
def Yielded : Fn<ValuesT, (ins RegionT:$region), "$region->front()->back().operands()">;

#endif // GRAFT_STABLEHLO_TO_TFL_REGIONS_TD
