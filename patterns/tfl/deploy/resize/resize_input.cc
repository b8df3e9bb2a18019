#include "graft/patterns/tfl/deploy/resize_input.h"

#include <utility>

#include "graft/patterns/tfl/deploy/input_shape.h"
#include "graft/patterns/tfl/deploy/resize/new_batch.h"
#include "graft/patterns/tfl/deploy/resize/new_sizes.h"

namespace graft::tfl {
namespace {

// The rules of --input-shape, whose warning names this flag. Sizes that stay
// open on request are no cause for it.
RuleSet Inference(bool warns) {
  RuleSet rules = input_shape::kRules;
  rules.name = "resize-input";
  if (!warns) rules.removes_where = nullptr;
  return rules;
}

}  // namespace

absl::StatusOr<std::vector<Pass>> ResizeInputPasses(
    Span<std::string> assignments) {
  std::vector<InputShape> shapes;
  static const RuleSet kWarning = Inference(true);
  static const RuleSet kSilent = Inference(false);
  Pass inference = ShapeInference();
  inference.rule_sets = {&kWarning};
  for (const std::string& assignment : assignments) {
    absl::StatusOr<InputShape> shape =
        ParseInputShape("--resize-input", assignment);
    if (!shape.ok()) return shape.status();
    if (!shape->sizes.IsStatic()) inference.rule_sets = {&kSilent};
    shapes.push_back(*std::move(shape));
  }
  return ResizingPasses(shapes, {CarryNewSizes, CarryNewBatch}, inference,
                        kUnpinOp);
}

}  // namespace graft::tfl
