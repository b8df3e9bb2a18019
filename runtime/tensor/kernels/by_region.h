// Kernels of ops whose region says what to do with single elements. Each takes
// several tensors of one shape, and gives the result for the one at `index`.
#ifndef GRAFT_RUNTIME_TENSOR_KERNELS_BY_REGION_H_
#define GRAFT_RUNTIME_TENSOR_KERNELS_BY_REGION_H_

#include "graft/runtime/ir/builder.h"

namespace graft::kernels {

// Combines the elements at each row of `places`, starting from `initial`, which
// also stands at the place after the last element.
Dense ReduceByRegion(Builder& builder, const Region& body, Values inputs,
                     Values initial, Dense places, int64_t index);

// Combines each update with the element at its place, in order. One whose place
// is negative is left out.
Dense ScatterByRegion(Builder& builder, const Region& body, Values inputs,
                      Values updates, Dense places, int64_t index);

// A stable sort along an axis. `precedes` takes two elements of each input.
Dense SortByRegion(Builder& builder, const Region& precedes, Values inputs,
                   int64_t axis, int64_t index);

}  // namespace graft::kernels

#endif  // GRAFT_RUNTIME_TENSOR_KERNELS_BY_REGION_H_
