#include "graft/patterns/tfl/deploy/resize_input.h"

#include <utility>

#include "graft/patterns/tfl/deploy/input_shape.h"
#include "graft/patterns/tfl/deploy/resize/new_batch.h"
#include "graft/patterns/tfl/deploy/resize/new_sizes.h"

namespace graft::tfl {
namespace {

// Sizes that stay open on request are no cause for a warning.
const RuleSet& InferenceWithoutWarning() {
  static const RuleSet kRules = [] {
    RuleSet rules = input_shape::kRules;
    rules.removes_where = nullptr;
    return rules;
  }();
  return kRules;
}

}  // namespace

absl::StatusOr<std::vector<Pass>> ResizeInputPasses(
    Span<std::string> assignments) {
  std::vector<InputShape> shapes;
  Pass inference = ShapeInference();
  for (const std::string& assignment : assignments) {
    absl::StatusOr<InputShape> shape =
        ParseInputShape("--resize-input", assignment);
    if (!shape.ok()) return shape.status();
    if (!shape->sizes.IsStatic()) {
      inference.rule_sets = {&InferenceWithoutWarning()};
    }
    shapes.push_back(*std::move(shape));
  }
  return ResizingPasses(shapes, {CarryNewSizes, CarryNewBatch}, inference,
                        kUnpinOp);
}

}  // namespace graft::tfl
