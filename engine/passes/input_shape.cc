#include "graft/engine/passes/input_shape.h"

#include <optional>
#include <string>
#include <utility>

#include "absl/strings/numbers.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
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

absl::StatusOr<std::vector<Value>> FindInputs(Span<Op> functions,
                                              const std::string& name) {
  std::vector<Value> found;
  std::vector<std::string> known;
  Value numbered;
  for (Op function : functions) {
    const std::vector<tflite::Port> ports = PortsOf(function, tflite::kInputs);
    for (int i = 0; i < std::ssize(ports); ++i) {
      const Value input = function.region().front()->arguments()[i];
      const std::string_view label = ports[i].label;
      if (name == label || name == ports[i].key) found.push_back(input);
      if (function == functions[0] && name == std::to_string(i))
        numbered = input;
      known.push_back(label.empty() ? std::to_string(i) : Printable(label));
    }
  }
  if (!found.empty()) return found;
  if (numbered) return std::vector{numbered};
  return Fault("the model has no input '", Printable(name), "'; it has ",
               known.empty() ? "none" : absl::StrJoin(known, ", "));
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

absl::Status SetInputShape(Graph& graph, const std::string& name,
                           const Ints& shape, std::string_view unpin_op) {
  const std::vector<Op> functions = tflite::EntryFunctions(graph.body());
  const absl::StatusOr<std::vector<Value>> inputs = FindInputs(functions, name);
  if (!inputs.ok()) return inputs.status();
  if (!Type::Tensor(shape, Type::Get(graph.context(), TypeKind::kF32))) {
    return Fault("the shape for '", Printable(name), "' is past the limit of ",
                 kMaxRank, " axes or ", kMaxElements, " elements");
  }
  for (Value input : *inputs) {
    const Type declared = input.type();
    const Type type = declared.WithShape(MergeShapes(declared.shape(), shape));
    if (!declared.is_tensor() || !type) {
      return Fault("the input '", Printable(name), "' is ",
                   Printable(declared.text()),
                   ", which that shape does not fit");
    }
    input.set_type(type);
    // An earlier pass found that their shapes fit, which may no longer be so.
    for (const Use* use : input.uses()) {
      use->user.storage()->flags &= ~OpStorage::kTypesChecked;
    }
  }
  for (Op function : functions) {
    Unpin(graph, *function.region().front(), unpin_op);
    tflite::UpdateFunctionType(function);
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

}  // namespace

absl::StatusOr<std::vector<Pass>> InputShapePasses(std::string_view assignment,
                                                   Pass inference,
                                                   std::string_view unpin_op) {
  const size_t equals = assignment.rfind('=');
  const std::string name(assignment.substr(0, equals));
  const std::optional<Ints> shape =
      ParseShape(std::string(assignment.substr(equals + 1)));
  if (equals == std::string_view::npos || name.empty() || !shape) {
    return Fault(
        "--input-shape takes a name and a shape, as in image=1x224x224x3, not "
        "'",
        Printable(assignment), "'");
  }
  inference.prepare = [=](Graph& graph) {
    return SetInputShape(graph, name, *shape, unpin_op);
  };
  const auto refine = [=](Graph& graph) {
    return RefineOutputs(graph, unpin_op);
  };
  return std::vector<Pass>{std::move(inference), {.prepare = refine}};
}

}  // namespace graft
