// Reads a graph in any of a tool's formats, and writes it in any.

#ifndef GRAFT_ENGINE_TOOLS_GRAPH_FILE_H_
#define GRAFT_ENGINE_TOOLS_GRAPH_FILE_H_

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "graft/engine/text/printer.h"
#include "graft/engine/tools/tool.h"

namespace graft {

// Null for what is to be read as text.
const Format* FindBinaryFormat(const Tool& tool, const Source& source);

// The content tells the format. For a fault in text, `error`, if given,
// receives the status in parts.
absl::StatusOr<std::unique_ptr<Graph>> ReadGraph(
    const Tool& tool, Context& context, std::shared_ptr<const Source> source,
    Diagnostic* error = nullptr);
// "-" is standard input.
absl::StatusOr<std::unique_ptr<Graph>> ReadGraphFile(const Tool& tool,
                                                     Context& context,
                                                     const std::string& path);

// "mlir", "dot", and the tool's own formats.
std::vector<std::string> FormatNames(const Tool& tool);
// The format that the extension of `path` names. Empty if it names none.
std::string FormatOfPath(const Tool& tool, std::string_view path);

// `format` is one of FormatNames.
absl::Status WriteGraph(const Tool& tool, const Graph& graph,
                        std::string_view format, const PrintOptions& options,
                        Sink& sink, std::vector<Diagnostic>& warnings);

}  // namespace graft

#endif  // GRAFT_ENGINE_TOOLS_GRAPH_FILE_H_
