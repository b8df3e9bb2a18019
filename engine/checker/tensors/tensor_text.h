// Tensors in the comments of a graph file, as in
//
//   // Input %arg0 (tensor<2x2xf32>) = [[1, 2], [3, inf]]
//   // Right output (tensor<2xi1>) = [true, false]
//
// A line goes on in the next, if that starts with `//` and three spaces.

#ifndef GRAFT_ENGINE_CHECKER_TENSORS_TENSOR_TEXT_H_
#define GRAFT_ENGINE_CHECKER_TENSORS_TENSOR_TEXT_H_

#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "graft/runtime/ir/dense.h"
#include "graft/runtime/ir/source.h"

namespace graft::checker {

// A quantized element is written as its stored integer.
std::string ElementText(Dense tensor, int64_t index);

// "// `label` (type) = elements", and a newline.
std::string TensorComment(std::string_view label, Dense tensor);

struct GraphHeader {
  static absl::StatusOr<GraphHeader> Read(Context& context,
                                          const Source& source);

  std::vector<Dense> inputs;
  std::vector<Dense> right_outputs;
};

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_TENSORS_TENSOR_TEXT_H_
