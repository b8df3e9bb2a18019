// --input-shape, with the rules of input_shape.td.

#ifndef GRAFT_PATTERNS_TFL_DEPLOY_INPUT_SHAPE_H_
#define GRAFT_PATTERNS_TFL_DEPLOY_INPUT_SHAPE_H_

#include "graft/engine/passes/input_shape.h"
#include "graft/patterns/tfl/rules.h"

namespace graft::tfl {

inline constexpr std::string_view kUnpinOp = "tfl.unpin";

inline Pass ShapeInference() {
  return {.rule_sets = {&input_shape::kRules},
          .libraries = {&input_shape::kOps}};
}

inline absl::StatusOr<std::vector<Pass>> InputShapePasses(
    std::string_view assignment) {
  return graft::InputShapePasses(assignment, ShapeInference(), kUnpinOp);
}

}  // namespace graft::tfl

#endif  // GRAFT_PATTERNS_TFL_DEPLOY_INPUT_SHAPE_H_
