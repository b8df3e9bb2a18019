#include "graft/engine/tools/graph_file.h"

#include <algorithm>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "graft/engine/dot/dot.h"
#include "graft/engine/text/parser.h"

namespace graft {
namespace {

// Fewer bytes are too few to tell a format by.
constexpr size_t kMinBinarySize = 8;

}  // namespace

const Format* FindBinaryFormat(const Tool& tool, const Source& source) {
  for (const Format& format : tool.formats) {
    if (format.recognizes(source.bytes())) return &format;
  }
  return nullptr;
}

absl::StatusOr<std::unique_ptr<Graph>> ReadGraph(
    const Tool& tool, Context& context, std::shared_ptr<const Source> source,
    Diagnostic* error) {
  if (const Format* format = FindBinaryFormat(tool, *source)) {
    return format->read(context, std::move(source));
  }
  // An empty file would pass for text.
  for (const Format& format : tool.formats) {
    if (source->bytes().size() < kMinBinarySize &&
        FormatOfPath(tool, source->name()) == format.name) {
      return absl::InvalidArgumentError(absl::StrCat(
          source->name(), ": error: the file is truncated: it has ",
          source->bytes().size(), " bytes"));
    }
  }
  return ParseText(context, std::move(source), error);
}

absl::StatusOr<std::unique_ptr<Graph>> ReadGraphFile(const Tool& tool,
                                                     Context& context,
                                                     const std::string& path) {
  absl::StatusOr<std::shared_ptr<const Source>> source = Source::Open(path);
  if (!source.ok()) return source.status();
  return ReadGraph(tool, context, *std::move(source));
}

std::vector<std::string> FormatNames(const Tool& tool) {
  std::vector<std::string> names = {"mlir"};
  for (const Format& format : tool.formats) names.push_back(format.name);
  names.emplace_back("dot");
  return names;
}

std::string FormatOfPath(const Tool& tool, std::string_view path) {
  for (const std::string& name : FormatNames(tool)) {
    if (absl::EndsWithIgnoreCase(std::string(path), '.' + name)) return name;
  }
  return "";
}

absl::Status WriteGraph(const Tool& tool, const Graph& graph,
                        std::string_view format, const PrintOptions& options,
                        Sink& sink, std::vector<Diagnostic>& warnings) {
  const auto binary = std::ranges::find(tool.formats, format, &Format::name);
  if (binary != tool.formats.end()) return binary->write(graph, sink, warnings);
  if (format == "dot") {
    WriteDot(graph, sink);
  } else {
    PrintText(graph, sink, options);
  }
  return absl::OkStatus();
}

}  // namespace graft
