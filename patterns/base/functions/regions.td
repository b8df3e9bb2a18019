// The ends of a region of one block, for the regions that no pattern can describe.
#ifndef GRAFT_BASE_FUNCTIONS_REGIONS_TD
#define GRAFT_BASE_FUNCTIONS_REGIONS_TD

include "base/expr.td"

def RegionArguments : Fn<ValuesT, (ins RegionT:$region),
                         "$region->front() ? $region->front()->arguments() : graft::Values()"> {
  let summary = "The arguments of a region's first block.";
}
def Yielded : Fn<ValuesT, (ins RegionT:$region),
    "$region->front() && $region->front()->back() ? $region->front()->back().operands() : graft::Values()"> {
  let summary = "The operands of the op that ends that block.";
}

#endif // GRAFT_BASE_FUNCTIONS_REGIONS_TD
