// The functions of einsum.td, on the labels of an equation.

#ifndef GRAFT_PATTERNS_TF_TO_TFL_PREPARE_EINSUM_H_
#define GRAFT_PATTERNS_TF_TO_TFL_PREPARE_EINSUM_H_

#include <algorithm>
#include <string_view>

#include "graft/runtime/tensor/shapes/einsum.h"

namespace graft::tf {

inline Ints OperandLabels(Values inputs, std::string_view equation,
                          int64_t operand) {
  const EinsumLabels labels = ReadEinsum(inputs, equation);
  return labels.sizes ? labels.inputs[operand] : Ints::Unknown();
}

inline Ints ResultLabels(Values inputs, std::string_view equation) {
  const EinsumLabels labels = ReadEinsum(inputs, equation);
  return labels.sizes ? labels.output : Ints::Unknown();
}

inline Ints Among(const Ints& labels, const Ints& others) {
  Ints shared;
  for (int64_t label : labels) {
    if (std::ranges::count(others, label) != 0) shared.push_back(label);
  }
  return shared;
}

}  // namespace graft::tf

#endif  // GRAFT_PATTERNS_TF_TO_TFL_PREPARE_EINSUM_H_
