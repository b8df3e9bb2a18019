// Reads equations such as `...ab,bc->...ac`, and gives their shapes.
#ifndef GRAFT_RUNTIME_TENSOR_SHAPES_EINSUM_H_
#define GRAFT_RUNTIME_TENSOR_SHAPES_EINSUM_H_

#include <string_view>

#include "graft/runtime/ir/ints.h"
#include "graft/runtime/ir/op.h"

namespace graft {

// An equation of one or two operands, with a number for each of its labels.
// Each axis that `...` stands for is a label too.
struct EinsumLabels {
  // For each label. Unknown if a rank is, and a conflict if nothing fits.
  Ints sizes;
  // For each axis.
  Ints inputs[2] = {Ints(), Ints()};
  Ints output = {};
};
EinsumLabels ReadEinsum(Values inputs, std::string_view equation);

Ints EinsumShape(Values inputs, std::string_view equation);

}  // namespace graft

#endif  // GRAFT_RUNTIME_TENSOR_SHAPES_EINSUM_H_
