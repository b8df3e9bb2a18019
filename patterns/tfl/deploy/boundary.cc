#include "graft/patterns/tfl/deploy/boundary.h"

#include <vector>

#include "graft/engine/tflite/ports.h"

namespace graft::tfl {
namespace {

bool IsQuantize(Op op) { return op && op.name() == "tfl.quantize"; }

// A quantize counts too, as where a model on int8 gives uint8.
bool ConvertsQuantizedNumbers(Op op) {
  return (IsQuantize(op) || (op && op.name() == "tfl.dequantize")) &&
         op.operand(0).type().quantization() != nullptr;
}

void StripInput(Graph& graph, Value input) {
  std::vector<Op> users;
  for (const Use* use : input.uses()) {
    users.push_back(use->user);
    if (!IsQuantize(use->user) ||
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

void StripOutput(Graph& graph, Op terminator, int index) {
  const Op op = terminator.operand(index).defining_op();
  if (!ConvertsQuantizedNumbers(op)) return;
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

bool ConvertsAtBoundary(Op op) {
  return (IsQuantize(op) && IsModelInput(op.operand(0))) ||
         (ConvertsQuantizedNumbers(op) && IsModelOutput(op.result()));
}

absl::Status StripQuantization(Graph& graph) {
  for (Op function : tflite::EntryFunctions(graph.body())) {
    const Block& body = *function.region().front();
    for (Value input : body.arguments()) StripInput(graph, input);
    for (int i = 0; i < body.back().num_operands(); ++i) {
      StripOutput(graph, body.back(), i);
    }
    tflite::UpdateFunctionType(function);
  }
  return tflite::CheckCalls(graph);
}

}  // namespace graft::tfl
