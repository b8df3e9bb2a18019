#include "graft/engine/passes/densify.h"

#include <string>
#include <vector>

#include "graft/engine/tflite/attributes.h"
#include "graft/engine/tflite/sparsity.h"
#include "graft/engine/tflite/tensor_reader.h"
#include "graft/engine/tflite/tensor_writer.h"

namespace graft {
namespace {

// Null unless the op is a DENSIFY of a sparse tensor.
Attr SparsityOf(Op op) {
  if (op.name() != "tflite.DENSIFY" || op.num_operands() != 1 ||
      op.num_results() != 1)
    return {};
  const Op source = op.operand(0).defining_op();
  if (!source || source.name() != tflite::kTensorOp) return {};
  const Span<Attr> remainders =
      tflite::GetList(source.discardable(), tflite::kTensorsAttr);
  return remainders.empty() ? Attr() : tflite::Get(remainders[0], "sparsity");
}

absl::Status FoldIntoConstant(Graph& graph, Op densify,
                              const tflite::Encoding& encoding) {
  const Op source = densify.operand(0).defining_op();
  const Type type = densify.result().type();
  const absl::StatusOr<std::string> bytes = tflite::Densify(
      type, SparsityOf(densify), source.FindAttr(tflite::kDataAttr));
  if (!bytes.ok()) {
    return tflite::ErrorAt(
        graph, source.location(),
        tflite::Within(bytes.status(), "cannot densify this tensor"));
  }
  const Op constant = tflite::CreateConstant(
      graph, encoding, type, Attr::String(graph.context(), *bytes));
  constant.set_location(densify.location());
  constant.SetAttr(tflite::kTensorsAttr,
                   densify.FindAttr(tflite::kTensorsAttr));
  densify.block()->InsertBefore(densify, constant);
  densify.result().ReplaceAllUsesWith(constant.result());
  graph.Erase(densify);
  if (source.IsUnused()) graph.Erase(source);
  return absl::OkStatus();
}

}  // namespace

absl::Status FoldDensify(Graph& graph, const tflite::Encoding& encoding) {
  std::vector<Op> found;
  Walk(graph.module(), [&](Op op) {
    if (SparsityOf(op)) found.push_back(op);
  });
  for (Op densify : found) {
    absl::Status status = FoldIntoConstant(graph, densify, encoding);
    if (!status.ok()) return status;
  }
  return absl::OkStatus();
}

}  // namespace graft
