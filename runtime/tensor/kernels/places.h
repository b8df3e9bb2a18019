// Which elements an op reads or writes, as i32 tensors of their places in
// row-major order. Other kernels then move the data.
#ifndef GRAFT_RUNTIME_TENSOR_KERNELS_PLACES_H_
#define GRAFT_RUNTIME_TENSOR_KERNELS_PLACES_H_

#include "graft/runtime/ir/builder.h"
#include "graft/runtime/tensor/shapes/sliding.h"

namespace graft::kernels {

// A row for each window. Padding is at the place after the last element.
Dense SlidingPlaces(Builder& builder, const Ints& input,
                    const WindowGrid& sliding);

// How a tensor of indices picks boxes of an operand, which lie side by side in
// a third tensor. These are the dimension numbers of StableHLO's gather.
struct BoxIndexing {
  Ints box_axes;          // Those of the third tensor that run through a box.
  Ints collapsed;         // Those of the operand that it lacks.
  Ints batch_axes;        // Those of the operand that are indexed by...
  Ints index_batch_axes;  // ...the coordinates along these of the indices.
  Ints indexed_axes;      // That of the operand for each entry of an index.
  int64_t index_axis;     // Along which the entries of an index lie.
};

// For each element of that tensor, its place in the operand. A box that sticks
// out is moved inside with `clamps`, and otherwise has -1 for all its places.
Dense BoxPlaces(Builder& builder, const Ints& operand, Dense indices,
                const Ints& shape, const BoxIndexing& indexing, bool clamps);

}  // namespace graft::kernels

#endif  // GRAFT_RUNTIME_TENSOR_KERNELS_PLACES_H_
