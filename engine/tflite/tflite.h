// Reads and writes TensorFlow Lite's .tflite files. docs/tflite.md says how a
// model looks as a graph. Pass `graft::tfl::kEncoding` as the encoding.
#ifndef GRAFT_ENGINE_TFLITE_TFLITE_H_
#define GRAFT_ENGINE_TFLITE_TFLITE_H_

#include <memory>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "graft/engine/io/sink.h"
#include "graft/engine/tflite/encoding.h"
#include "graft/runtime/ir/context.h"
#include "graft/runtime/ir/graph.h"
#include "graft/runtime/ir/source.h"

namespace graft {

// Whether the bytes carry the format's identifier. They may still be damaged.
bool IsTflite(std::string_view bytes);

// Load the ops into `context` first: rules cannot match those that are missing.
// Weights are not copied, so the context keeps `source` alive. On failure the
// status says "file: error: ...".
absl::StatusOr<std::unique_ptr<Graph>> ReadTflite(
    Context& context, std::shared_ptr<const Source> source,
    const tflite::Encoding& encoding);

// Writes nothing on failure. `warnings` is told of what could not be kept.
absl::Status WriteTflite(const Graph& graph, const tflite::Encoding& encoding,
                         Sink& sink, std::vector<Diagnostic>& warnings);

}  // namespace graft

#endif  // GRAFT_ENGINE_TFLITE_TFLITE_H_
