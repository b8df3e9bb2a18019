// TensorFlow's loops collect their results in lists, for which no builtin
// serves. A list of items of one shape can be a tensor with one more axis.

#ifndef GRAFT_ENGINE_PASSES_TENSOR_LISTS_H_
#define GRAFT_ENGINE_PASSES_TENSOR_LISTS_H_

#include <string_view>
#include <vector>

#include "graft/engine/passes/control_flow.h"

namespace graft {

// The names of ops. Those that take a list have it for their first operand.
struct TensorListOps {
  std::string_view from_tensor;
  // Its second operand is the length.
  std::string_view reserve;
  std::string_view get_item;
  // Its third operand is the item. With the attribute `grows`, it may lengthen
  // the list.
  std::string_view set_item;
  std::string_view grows;
  std::string_view stack;
  std::string_view length;
};

// Gives the type of such a tensor to each list that only these ops and loops
// use. Rules then replace the ops.
void RetypeTensorLists(Graph& graph, const TensorListOps& lists,
                       const ControlFlowOps& control_flow);

}  // namespace graft

#endif  // GRAFT_ENGINE_PASSES_TENSOR_LISTS_H_
