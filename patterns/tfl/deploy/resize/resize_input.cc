#include "graft/patterns/tfl/deploy/resize_input.h"

#include <algorithm>
#include <map>
#include <utility>

#include "graft/engine/passes/input_shape.h"
#include "graft/engine/tflite/ports.h"
#include "graft/engine/tflite/schema.h"
#include "graft/patterns/tfl/deploy/input_shape.h"
#include "graft/patterns/tfl/deploy/resize/new_batch.h"
#include "graft/patterns/tfl/deploy/resize/new_sizes.h"

namespace graft::tfl {
namespace {

// By the place of an argument.
using WantedShapes = std::map<int, Ints>;

// A first size of 1 is a batch, of which the graph may have left no trace. Any
// other size can be followed from axis to axis.
absl::Status ResizeArguments(Graph& graph, Op function,
                             const WantedShapes& shapes) {
  const Values arguments = function.region().front()->arguments();
  std::vector<Resized> resized;
  std::vector<Value> batched;
  int64_t batch = 1;
  for (auto [index, shape] : shapes) {
    const Value input = arguments[index];
    if (!shape.empty() && input.type().dims()[0] == 1 && shape[0] != 1) {
      if (!batched.empty() && shape[0] != batch) {
        return tflite::Fault("the inputs are given different batch sizes");
      }
      batch = std::exchange(shape[0], 1);
      batched.push_back(input);
    }
    if (shape != input.type().shape()) resized.push_back({input, shape});
  }
  absl::Status status;
  if (!resized.empty()) status = CarryNewSizes(graph, function, resized);
  if (status.ok() && !batched.empty()) {
    status = CarryNewBatch(graph, function, batched, batch);
  }
  tflite::UpdateFunctionType(function);
  return status;
}

absl::Status ReplaceFixedSizes(Graph& graph, Span<InputShape> shapes) {
  for (Op function : tflite::EntryFunctions(graph.body())) {
    WantedShapes wanted;
    for (const auto& [name, shape] : shapes) {
      if (std::ranges::count(shape, 0) != 0) {
        return tflite::Fault("the new shape of '", tflite::Printable(name),
                             "' has a size of 0");
      }
      const absl::StatusOr<std::vector<Value>> inputs = FindInputs(graph, name);
      if (!inputs.ok()) return inputs.status();
      for (Value input : *inputs) {
        if (input.block()->region()->parent() != function) continue;
        if (wanted.emplace(input.index(), shape).second) continue;
        return tflite::Fault("the input '", tflite::Printable(name),
                             "' is resized twice");
      }
    }
    absl::Status status = ResizeArguments(graph, function, wanted);
    if (!status.ok()) return status;
  }
  return tflite::CheckCalls(graph);
}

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
  // This comes first, as it folds the arithmetic on sizes into constants.
  std::vector<Pass> passes = OpenSizePasses(shapes, inference, kUnpinOp);
  passes.push_back(
      {.prepare =
           [shapes](Graph& graph) { return ReplaceFixedSizes(graph, shapes); },
       .may_leave_targets = true});
  return passes;
}

}  // namespace graft::tfl
