// Turns a function into the tables of a subgraph.

#ifndef GRAFT_ENGINE_TFLITE_SUBGRAPH_WRITER_H_
#define GRAFT_ENGINE_TFLITE_SUBGRAPH_WRITER_H_

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "graft/engine/tflite/bytecode.h"
#include "graft/engine/tflite/schema.h"
#include "graft/engine/tflite/tensor_writer.h"
#include "graft/runtime/ir/graph.h"

namespace graft::tflite {

// An Operator record that has its options, but no code yet.
struct OperatorDraft {
  Attr record;
  Attr options;
};

// What the subgraphs of a model share while they are written.
struct ModelWriting {
  const Encoding& encoding;
  const Graph& graph;
  TensorWriting tensors;
  BytecodeWriter bytecode;
  IndexMap symbol_to_subgraph;
  // The functions that operators run.
  std::set<std::string_view> called;
  std::vector<Attr> operator_codes = {};
  std::map<const AttrStorage*, int64_t> opcode_indices = {};
  std::vector<std::string> warnings = {};
  Memo<const Builtin*> builtins = {};
  Memo<absl::StatusOr<OperatorDraft>> drafts = {};
  Memo<absl::StatusOr<Attr>> operators = {};
};

struct WrittenSubgraph {
  SubgraphTables tables;
  IndexMap renumber;  // As TensorWriter::renumbering.
};

// A failure is a whole message, with its place.
absl::StatusOr<WrittenSubgraph> WriteSubgraph(ModelWriting& model, Op function);

}  // namespace graft::tflite

#endif  // GRAFT_ENGINE_TFLITE_SUBGRAPH_WRITER_H_
