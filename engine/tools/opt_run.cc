#include "graft/engine/tools/opt_run.h"

#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <system_error>
#include <utility>

#include "absl/strings/str_cat.h"
#include "graft/engine/tools/expected_diagnostics.h"
#include "graft/engine/tools/graph_file.h"
#include "graft/engine/tools/split_input.h"

namespace graft {
namespace {

// Whether writing to one path would replace what the other holds, or will hold.
bool IsSameFile(const std::string& first, const std::string& second) {
  namespace fs = std::filesystem;
  if (first == "-" || second == "-") return false;
  std::error_code error;
  const auto resolve = [&](const std::string& path) {
    return fs::weakly_canonical(fs::absolute(path, error), error);
  };
  const fs::path file = resolve(first);
  return !error && file == resolve(second) && !fs::is_other(file, error);
}

// On one line of a terminal, which is cleared at the end.
void ShowPercentage(size_t done, size_t total) {
  constexpr size_t kLongWrite = size_t{512} << 20;
  if (total < kLongWrite) return;
  WriteToStandardError(done < total
                           ? absl::StrCat("\rwriting ", total >> 20,
                                          " MiB: ", 100 * done / total, "%")
                           : "\r\x1b[K");
}

std::string OutputFormat(const Tool& tool, const OptOptions& options,
                         const std::string& input, const Format* binary) {
  if (!options.format.empty()) return options.format;
  std::string named = FormatOfPath(tool, options.output);
  if (!named.empty()) return named;
  // A model that is rewritten in place stays a model, whatever its name is.
  return binary != nullptr && IsSameFile(input, options.output) ? binary->name
                                                                : "mlir";
}

}  // namespace

OptRun::OptRun(const Tool& tool, const OptOptions& options, Context& context,
               Driver& driver, Statistics& statistics)
    : tool_(tool),
      options_(options),
      context_(context),
      driver_(driver),
      statistics_(statistics) {}

absl::StatusOr<std::vector<std::shared_ptr<const Source>>> OptRun::Open(
    const std::string& input) {
  const Stopwatch stopwatch(statistics_.parse_ms);
  const absl::StatusOr<std::shared_ptr<const Source>> file =
      Source::Open(input);
  if (!file.ok()) return file.status();
  const Format* binary = FindBinaryFormat(tool_, **file);
  format_ = OutputFormat(tool_, options_, input, binary);
  if (!options_.split_input || binary != nullptr) return std::vector{*file};
  std::vector<std::shared_ptr<const Source>> pieces = SplitInput(**file);
  if (pieces.size() > 1 && format_ != "mlir" && format_ != "dot") {
    return absl::InvalidArgumentError("the input has several pieces, but a ." +
                                      format_ + " file holds one model");
  }
  return pieces;
}

absl::Status OptRun::Process(const std::shared_ptr<const Source>& source,
                             Sink& sink) {
  std::vector<Diagnostic>& diagnostics = statistics_.report.diagnostics;
  absl::StatusOr<std::unique_ptr<Graph>> read;
  {
    const Stopwatch stopwatch(statistics_.parse_ms);
    Diagnostic error;
    read = ReadGraph(tool_, context_, source, &error);
    if (!error.message.empty()) diagnostics.push_back(std::move(error));
    if (!read.ok()) return read.status();
  }
  Graph& graph = **read;
  graph.is_deployed |=
      std::ranges::count(tool_.formats, format_, &Format::name) != 0;
  statistics_.before.Add(graph, options_.stats);
  {
    const Stopwatch stopwatch(statistics_.rewrite_ms);
    const Amendment amend = tool_.watch ? tool_.watch(graph) : nullptr;
    absl::Status status = driver_.Run(graph, &statistics_.report);
    if (!status.ok()) return status;
    if (amend) amend(graph, statistics_.report);
  }
  statistics_.after.Add(graph, options_.stats);
  if (options_.summary) {
    summaries_ += tool_.summarize(graph);
    if (options_.output == "-") return absl::OkStatus();
  }
  const Stopwatch stopwatch(statistics_.print_ms);
  return WriteGraph(tool_, graph, format_, options_.print, sink, diagnostics);
}

absl::StatusOr<bool> OptRun::HandleDiagnostics(const Source& source,
                                               const absl::Status& outcome) {
  std::vector<Diagnostic> diagnostics =
      std::exchange(statistics_.report.diagnostics, {});
  const bool has_error = std::ranges::count(diagnostics, Severity::kError,
                                            &Diagnostic::severity) != 0;
  if (options_.verify_diagnostics) {
    diagnostics = CompareWithExpected(source, diagnostics);
  }
  for (const Diagnostic& diagnostic : diagnostics) {
    WriteToStandardError(diagnostic.ToString() + '\n');
  }
  if (!outcome.ok() && !has_error) return outcome;
  return options_.verify_diagnostics ? diagnostics.empty() : outcome.ok();
}

absl::StatusOr<bool> OptRun::Run(const std::string& input) {
  const auto pieces = Open(input);
  if (!pieces.ok()) return pieces.status();
  // Both are opened first, so that a wrong path costs no work and no old file.
  absl::StatusOr<std::unique_ptr<OutputFile>> json = nullptr;
  if (!options_.stats_json.empty()) {
    for (const std::string& graph : {input, options_.output}) {
      if (!IsSameFile(options_.stats_json, graph)) continue;
      return absl::InvalidArgumentError(
          "--stats-json would replace the graph in '" + graph + "'");
    }
    json = OutputFile::Open(options_.stats_json);
  }
  if (!json.ok()) return json.status();
  absl::StatusOr<std::unique_ptr<OutputFile>> output;
  {
    const Stopwatch stopwatch(statistics_.print_ms);
    output = OutputFile::Open(options_.output);
    if (!output.ok()) return output.status();
    if (IsSameFile(input, options_.output)) (*output)->SyncOnCommit();
    if (isatty(STDERR_FILENO) != 0) (*output)->ShowProgress(ShowPercentage);
  }

  bool as_expected = true;
  bool complete = true;
  for (const std::shared_ptr<const Source>& piece : *pieces) {
    if (piece != pieces->front()) {
      (*output)->Write("\n" + std::string(kSplitMarker) + "\n");
    }
    const absl::Status outcome = Process(piece, **output);
    absl::StatusOr<bool> handled = HandleDiagnostics(*piece, outcome);
    if (!handled.ok()) return handled;
    as_expected &= *handled;
    complete &= outcome.ok();
  }

  // A file is replaced only by a whole result, even if the error was expected.
  if ((as_expected && complete) || options_.output == "-") {
    const Stopwatch stopwatch(statistics_.print_ms);
    if (absl::Status status = (*output)->Commit(); !status.ok()) return status;
  }
  if (!as_expected) return false;
  if (options_.summary) {
    absl::Status status = WriteToStandardOutput(summaries_);
    if (!status.ok()) return status;
  }
  if (options_.stats) WriteToStandardError(statistics_.ToText());
  if (*json == nullptr) return true;
  (*json)->Write(statistics_.ToJson());
  if (absl::Status status = (*json)->Commit(); !status.ok()) return status;
  return true;
}

}  // namespace graft
