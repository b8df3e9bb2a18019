#include "graft/engine/passes/resizing.h"

#include <algorithm>
#include <map>
#include <utility>

#include "graft/engine/tflite/attributes.h"
#include "graft/engine/tflite/ports.h"
#include "graft/engine/tflite/record.h"
#include "graft/engine/tflite/schema.h"
#include "graft/runtime/functions/lists.h"

namespace graft {
namespace {

constexpr std::string_view kFixedResolution = "graft_fixed_resolution";

bool IsResolutionFixed(const Graph& graph) {
  const Op module = graph.module();
  return tflite::Get(module.FindAttr(tflite::kMetadataAttr),
                     kFixedResolution) ||
         std::ranges::any_of(
             tflite::GetList(module.FindAttr(tflite::kModelAttr), "metadata"),
             [](Attr entry) {
               return tflite::GetString(entry, "name") == kFixedResolution;
             });
}

// By the place of an argument.
using WantedShapes = std::map<int, Ints>;

// A first size of 1 is a batch, of which the graph may have left no trace. Any
// other size can be followed from axis to axis.
absl::Status ResizeArguments(Graph& graph, Op function,
                             const WantedShapes& shapes,
                             SizeCarriers carriers) {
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
    if (Drop(shape, 1) != Drop(input.type().shape(), 1) &&
        IsResolutionFixed(graph)) {
      return tflite::Fault(
          "only the batch of this model can change: optimizing it dropped the "
          "taps of filters that its small images do not meet; resize the "
          "original model first");
    }
    if (shape != input.type().shape()) resized.push_back({input, shape});
  }
  absl::Status status;
  if (!resized.empty()) status = carriers.new_sizes(graph, function, resized);
  if (status.ok() && !batched.empty()) {
    status = carriers.new_batch(graph, function, batched, batch);
  }
  tflite::UpdateFunctionType(function);
  return status;
}

absl::Status ReplaceFixedSizes(Graph& graph, Span<InputShape> shapes,
                               SizeCarriers carriers) {
  // All are found first, as a shared input is known by its old type.
  std::map<const Block*, WantedShapes> wanted;
  for (const auto& [name, shape] : shapes) {
    if (std::ranges::count(shape, 0) != 0) {
      return tflite::Fault("the new shape of '", tflite::Printable(name),
                           "' has a size of 0");
    }
    const absl::StatusOr<std::vector<Value>> inputs = FindInputs(graph, name);
    if (!inputs.ok()) return inputs.status();
    for (Value input : *inputs) {
      if (wanted[input.block()].emplace(input.index(), shape).second) continue;
      return tflite::Fault("the input '", tflite::Printable(name),
                           "' is resized twice");
    }
  }
  for (Op function : tflite::EntryFunctions(graph.body())) {
    absl::Status status = ResizeArguments(
        graph, function, wanted[function.region().front()], carriers);
    if (!status.ok()) return status;
  }
  return tflite::CheckCalls(graph);
}

}  // namespace

std::vector<Pass> ResizingPasses(const std::vector<InputShape>& shapes,
                                 SizeCarriers carriers, Pass inference,
                                 std::string_view unpin_op) {
  // This comes first, as it folds the arithmetic on sizes into constants.
  std::vector<Pass> passes =
      OpenSizePasses(shapes, std::move(inference), unpin_op);
  const auto replace = [=](Graph& graph) {
    return ReplaceFixedSizes(graph, shapes, carriers);
  };
  passes.push_back({.prepare = replace, .may_leave_targets = true});
  return passes;
}

void MarkResolutionFixed(Graph& graph) {
  if (IsResolutionFixed(graph)) return;
  Context& context = graph.context();
  const Op module = graph.module();
  const Attr data = Attr::String(context, "1");
  const Attr model = module.FindAttr(tflite::kModelAttr);
  if (!model) {
    tflite::Record entries(context, module.FindAttr(tflite::kMetadataAttr));
    module.SetAttr(tflite::kMetadataAttr,
                   entries.Set(kFixedResolution, data).ToAttr());
    return;
  }
  const Span<Attr> old = tflite::GetList(model, "metadata");
  std::vector<Attr> entries(old.begin(), old.end());
  entries.push_back(tflite::Record(context)
                        .SetString("name", kFixedResolution)
                        .Set("data", data)
                        .ToAttr());
  module.SetAttr(
      tflite::kModelAttr,
      tflite::Record(context, model).SetList("metadata", entries).ToAttr());
}

void ForgetFileOptions(Op op) { op.SetAttr(tflite::kOperatorAttr, {}); }

void TakeOverNames(Op op, Op replaced) {
  op.set_location(replaced.location());
  op.SetAttr(tflite::kTensorsAttr, replaced.FindAttr(tflite::kTensorsAttr));
}

}  // namespace graft
