// The quantized type that a FakeQuant op's range stands for.

#ifndef GRAFT_PATTERNS_TF_TO_TFL_PREPARE_FAKE_QUANT_H_
#define GRAFT_PATTERNS_TF_TO_TFL_PREPARE_FAKE_QUANT_H_

#include "graft/runtime/functions/unknown.h"

namespace graft::tf {

// Several ranges belong to the last axis, and need the `rank`. An empty range,
// as of a channel of zeros, gets the scale 1. Null if there is no such grid.
Type FakeQuantElement(Dense min, Dense max, int64_t bits, Truth narrow_range,
                      int64_t rank);

}  // namespace graft::tf

#endif  // GRAFT_PATTERNS_TF_TO_TFL_PREPARE_FAKE_QUANT_H_
