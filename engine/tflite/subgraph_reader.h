// Turns one SubGraph record into a function.

#ifndef GRAFT_ENGINE_TFLITE_SUBGRAPH_READER_H_
#define GRAFT_ENGINE_TFLITE_SUBGRAPH_READER_H_

#include <cstddef>
#include <string_view>

#include "absl/status/statusor.h"
#include "graft/engine/tflite/buffers.h"
#include "graft/engine/tflite/encoding.h"
#include "graft/engine/tflite/schema.h"
#include "graft/runtime/ir/graph.h"

namespace graft::tflite {

// What the subgraphs of a model share while they are read.
struct ModelReading {
  const Encoding& encoding;
  Graph& graph;
  std::string_view file;
  Span<Attr> operator_codes;
  BufferReader& buffers;
  IndexMap subgraph_to_symbol;
  // Just past the last byte of the file that is accounted for.
  size_t end;
};

// Appends the function to the graph. An entry is one that applications call.
absl::StatusOr<Op> ReadSubgraph(ModelReading& model, Attr subgraph,
                                std::string_view name, bool is_entry);

}  // namespace graft::tflite

#endif  // GRAFT_ENGINE_TFLITE_SUBGRAPH_READER_H_
