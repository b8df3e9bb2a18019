// Gives an input of a model a shape, and its other tensors those that follow.

#ifndef GRAFT_ENGINE_PASSES_INPUT_SHAPE_H_
#define GRAFT_ENGINE_PASSES_INPUT_SHAPE_H_

#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "graft/engine/driver/pass.h"

namespace graft {

struct InputShape {
  std::string name;
  Ints sizes;
};
// `flag` is for the error.
absl::StatusOr<InputShape> ParseInputShape(std::string_view flag,
                                           std::string_view assignment);
// The arguments of that name, in all signatures.
absl::StatusOr<std::vector<Value>> FindInputs(const Graph& graph,
                                              const std::string& name);

// `assignment` is as in "image=1x224x224x3", where a size may be `?`. The name
// is that of a tensor or of an input in a signature, or else the number of an
// input of the main function. The passes fail if there is no such input, or if
// its declared shape disagrees.
//
// `inference` has the rules that infer shapes. While they run, what must keep
// its type is read through `unpin_op`, an op of one operand and one result.
absl::StatusOr<std::vector<Pass>> InputShapePasses(std::string_view assignment,
                                                   Pass inference,
                                                   std::string_view unpin_op);
// Likewise for several inputs, but the sizes that they have fixed stay,
// whatever is given for them.
std::vector<Pass> OpenSizePasses(std::vector<InputShape> shapes, Pass inference,
                                 std::string_view unpin_op);

}  // namespace graft

#endif  // GRAFT_ENGINE_PASSES_INPUT_SHAPE_H_
