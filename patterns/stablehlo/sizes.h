// Traces the sizes that types leave open back to their sources. With a symbolic
// batch, JAX reads that size once, and builds every shape from it.

#ifndef GRAFT_PATTERNS_STABLEHLO_SIZES_H_
#define GRAFT_PATTERNS_STABLEHLO_SIZES_H_

#include "graft/runtime/ir/builder.h"

namespace graft::stablehlo {

// The entries of a computed vector, with `?` for each that is no constant.
Ints KnownEntries(Builder& builder, Value vector);

// Each axis `i` of `x` whose size is sure to be `sizes[places[i]]`.
Ints AxesOfEqualSize(Builder& builder, Value x, Value sizes,
                     const Ints& places);

}  // namespace graft::stablehlo

#endif  // GRAFT_PATTERNS_STABLEHLO_SIZES_H_
