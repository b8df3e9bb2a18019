#include "graft/engine/passes/boundary.h"

#include <vector>

#include "graft/engine/tflite/ports.h"

namespace graft {
namespace {

void StripInput(Graph& graph, Value input, IsConversion converts) {
  std::vector<Op> users;
  for (const Use* use : input.uses()) {
    users.push_back(use->user);
    if (!converts(use->user) || !use->user.result().type().quantization() ||
        use->user.result().type() != users.front().result().type()) {
      return;
    }
  }
  for (Op quantize : users) {
    input.set_type(quantize.result().type());
    quantize.result().ReplaceAllUsesWith(input);
    graph.Erase(quantize);
  }
}

void StripOutput(Graph& graph, Op terminator, int index,
                 IsConversion converts) {
  const Op op = terminator.operand(index).defining_op();
  if (!op || !converts(op) || !op.operand(0).type().quantization()) return;
  terminator.set_operand(index, op.operand(0));
  if (op.IsUnused()) graph.Erase(op);
}

}  // namespace

bool IsModelInput(Value value) {
  return value.is_argument() &&
         tflite::IsEntry(value.block()->region()->parent());
}

bool IsModelOutput(Value value) {
  for (const Use* use : value.uses()) {
    if (use->user.Has(kTerminator) && tflite::IsEntry(use->user.parent())) {
      return true;
    }
  }
  return false;
}

absl::Status StripBoundary(Graph& graph, IsConversion converts) {
  for (Op function : tflite::EntryFunctions(graph.body())) {
    const Block& body = *function.region().front();
    for (Value input : body.arguments()) StripInput(graph, input, converts);
    for (int i = 0; i < body.back().num_operands(); ++i) {
      StripOutput(graph, body.back(), i, converts);
    }
    tflite::UpdateFunctionType(function);
  }
  return tflite::CheckCalls(graph);
}

}  // namespace graft
