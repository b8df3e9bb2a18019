// Turns the tables of one subgraph into a function.

#ifndef GRAFT_ENGINE_TFLITE_SUBGRAPH_READER_H_
#define GRAFT_ENGINE_TFLITE_SUBGRAPH_READER_H_

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "graft/engine/tflite/encoding.h"
#include "graft/engine/tflite/schema.h"
#include "graft/engine/tflite/tensor_reader.h"
#include "graft/runtime/ir/graph.h"

namespace graft::tflite {

// What follows from an Operator record.
struct OperatorKind {
  const Builtin* builtin;
  int64_t version;
  Attr remainder;
  Attr options;
  Ints intermediates;
  // The op that can stand for it, or null, and where that repeats its type.
  const OpInfo* info;
  int type_slot;
  const Field* operand_option;
};

// Those of an op that stands for an operator.
struct OpAttributes {
  std::vector<Attr> slots;
  Attr discardable;
};

// What the subgraphs of a model share while they are read.
struct ModelReading {
  const Encoding& encoding;
  Graph& graph;
  std::string_view file;
  Span<Attr> operator_codes;
  TensorReader tensors;
  IndexMap subgraph_to_symbol;
  // Just past the last byte of the file that is accounted for.
  size_t end;
  Memo<absl::StatusOr<OperatorKind>> operator_kinds = {};
  Memo<std::optional<OpAttributes>> attributes = {};
};

// Appends the function to the graph. An entry is one that applications call.
absl::StatusOr<Op> ReadSubgraph(ModelReading& model,
                                const SubgraphTables& subgraph,
                                std::string_view name, bool is_entry);

}  // namespace graft::tflite

#endif  // GRAFT_ENGINE_TFLITE_SUBGRAPH_READER_H_
