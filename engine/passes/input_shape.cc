#include "graft/engine/passes/input_shape.h"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "absl/strings/numbers.h"
#include "absl/strings/str_split.h"
#include "graft/engine/passes/ends.h"
#include "graft/engine/tflite/ports.h"
#include "graft/engine/tflite/schema.h"
#include "graft/runtime/ir/inference.h"
#include "graft/runtime/ir/limits.h"

namespace graft {
namespace {

using ::graft::tflite::Fault;
using ::graft::tflite::Printable;

std::optional<Ints> ParseShape(const std::string& text) {
  Ints shape;
  if (text.empty()) return shape;
  for (const auto word : absl::StrSplit(text, 'x')) {
    int32_t size = 0;
    if (word != "?" && (!absl::SimpleAtoi(word, &size) || size < 0)) return {};
    shape.push_back(word == "?" ? kDynamic : size);
  }
  return shape;
}

// Frees the types of a function's values from the ops that pin them. A call has
// to agree with its callee, but a runtime sizes any other op by its operands.
void Unpin(Graph& graph, Block& body, std::string_view unpin_op) {
  const OpInfo& unpin = graph.context().GetOp(unpin_op);
  for (Op op : body.ops()) {
    if (!PinsOperands(op) || op.name() == "func.call" || op.num_regions() > 0)
      continue;
    for (int i = 0; i < op.num_operands(); ++i) {
      const Value value = op.operand(i);
      const Op stand_in = graph.Create(unpin, {value}, {value.type()});
      body.InsertBefore(op, stand_in);
      op.set_operand(i, stand_in.result());
    }
  }
}

// Whether the sizes that an input has fixed must be those that are given.
enum class FixedSizes : uint8_t { kMustAgree, kStay };

absl::Status SetInputShape(Graph& graph, const InputShape& given,
                           FixedSizes fixed) {
  const std::string name = Printable(given.name);
  const auto inputs = FindInputs(graph, given.name);
  if (!inputs.ok()) return inputs.status();
  if (!Type::Tensor(given.sizes, Type::Get(graph.context(), TypeKind::kF32))) {
    return Fault("the shape for '", name, "' is past the limit of ", kMaxRank,
                 " axes or ", kMaxElements, " elements");
  }
  for (Value input : *inputs) {
    const Type declared = input.type();
    Ints sizes = given.sizes;
    const bool keeps =
        fixed == FixedSizes::kStay && declared.rank() == sizes.size();
    for (int i = 0; keeps && i < sizes.size(); ++i) {
      if (IsKnown(declared.dims()[i])) sizes[i] = kDynamic;
    }
    const Type type = declared.WithShape(MergeShapes(declared.shape(), sizes));
    if (!declared.is_tensor() || !type) {
      return Fault("the input '", name, "' is ", Printable(declared.text()),
                   ", which that shape does not fit",
                   declared.rank() == sizes.size()
                       ? "; --resize-input replaces fixed sizes"
                       : "");
    }
    input.set_type(type);
    // An earlier pass found that their shapes fit, which may no longer be so.
    for (const Use* use : input.uses()) {
      use->user.storage()->flags &= ~OpStorage::kTypesChecked;
    }
  }
  return absl::OkStatus();
}

absl::Status RefineOutputs(Graph& graph, std::string_view unpin_op) {
  for (Op function : tflite::EntryFunctions(graph.body())) {
    for (Op op = function.region().front()->front(), next; op; op = next) {
      next = op.next();
      if (op.name() != unpin_op) continue;
      op.result().ReplaceAllUsesWith(op.operand(0));
      graph.Erase(op);
    }
    tflite::UpdateFunctionType(function);
  }
  return tflite::CheckCalls(graph);
}

std::vector<Pass> ShapingPasses(std::vector<InputShape> shapes,
                                FixedSizes fixed, Pass inference,
                                std::string_view unpin_op) {
  inference.prepare = [=, shapes = std::move(shapes)](Graph& graph) {
    for (const InputShape& shape : shapes) {
      absl::Status status = SetInputShape(graph, shape, fixed);
      if (!status.ok()) return status;
    }
    for (Op function : tflite::EntryFunctions(graph.body())) {
      Unpin(graph, *function.region().front(), unpin_op);
      tflite::UpdateFunctionType(function);
    }
    return absl::OkStatus();
  };
  const auto refine = [=](Graph& graph) {
    return RefineOutputs(graph, unpin_op);
  };
  return {std::move(inference), {.prepare = refine}};
}

// Signatures share an input that has one name and one type in them.
bool IsSameInput(const End& a, const End& b) {
  if (a.value.block() == b.value.block()) return a.value == b.value;
  return a.value.type() == b.value.type() &&
         std::ranges::find_first_of(a.keys, b.keys) != a.keys.end();
}

}  // namespace

absl::StatusOr<InputShape> ParseInputShape(std::string_view flag,
                                           std::string_view assignment) {
  const size_t equals = assignment.rfind('=');
  const std::string name(assignment.substr(0, equals));
  const std::optional<Ints> sizes =
      ParseShape(std::string(assignment.substr(equals + 1)));
  if (equals == std::string_view::npos || name.empty() || !sizes) {
    return Fault(flag,
                 " takes a name and a shape, as in image=1x224x224x3, not '",
                 Printable(assignment), "'");
  }
  return InputShape{name, *sizes};
}

absl::StatusOr<std::vector<Value>> FindInputs(const Graph& graph,
                                              const std::string& name) {
  std::vector<End> ends;
  std::vector<std::string> known;
  for (Op function : tflite::EntryFunctions(graph.body())) {
    const std::vector<End> own = EndsOf(function, tflite::kInputs);
    ends.insert(ends.end(), own.begin(), own.end());
    for (const std::string& each : NamesOfEnds(own)) known.push_back(each);
  }
  std::vector<Value> found;
  for (const End& end : ends) {
    if (end.IsCalled(tflite::LabelFor(name))) found.push_back(end.value);
  }
  if (!found.empty()) return found;
  const auto numbered = std::ranges::find_if(ends, [&](const End& end) {
    return end.value.block() == ends[0].value.block() &&
           name == std::to_string(end.value.index());
  });
  if (numbered != ends.end()) {
    for (const End& end : ends) {
      if (IsSameInput(end, *numbered)) found.push_back(end.value);
    }
    return found;
  }
  return UnknownName("input", name, known);
}

absl::StatusOr<std::vector<Pass>> InputShapePasses(std::string_view assignment,
                                                   Pass inference,
                                                   std::string_view unpin_op) {
  const absl::StatusOr<InputShape> shape =
      ParseInputShape("--input-shape", assignment);
  if (!shape.ok()) return shape.status();
  return ShapingPasses({*shape}, FixedSizes::kMustAgree, std::move(inference),
                       unpin_op);
}

std::vector<Pass> OpenSizePasses(std::vector<InputShape> shapes, Pass inference,
                                 std::string_view unpin_op) {
  return ShapingPasses(std::move(shapes), FixedSizes::kStay,
                       std::move(inference), unpin_op);
}

}  // namespace graft
