// A `check` tool's work on graph files: running one, and comparing two.

#include <algorithm>
#include <memory>
#include <utility>

#include "graft/engine/checker/judge/comparison.h"
#include "graft/engine/checker/judge/graph_comparison.h"
#include "graft/engine/checker/tensors/npy.h"
#include "graft/engine/checker/tensors/tensor_text.h"
#include "graft/engine/tools/check_job.h"
#include "graft/engine/tools/command_line.h"
#include "graft/engine/tools/graph_file.h"
#include "graft/engine/tools/split_input.h"

namespace graft {
namespace {

// For the outputs in a file's comments, which are written with all their
// digits.
constexpr double kHeaderTolerance = 1e-5;
constexpr int64_t kDefaultRounds = 4;

struct CheckedGraph {
  std::unique_ptr<Graph> graph;
  Op entry;
  checker::GraphHeader header;
};

absl::Status ErrorIn(const Source& source, std::string message) {
  return Diagnostic{.message = std::move(message), .file = source.name()}
      .ToStatus();
}

// With the files of --input in the place of the inputs in its comments.
absl::StatusOr<CheckedGraph> ReadChecked(
    const CheckJob& job, Context& context,
    const std::shared_ptr<const Source>& source) {
  absl::StatusOr<std::unique_ptr<Graph>> graph =
      ReadGraph(job.tool, context, source);
  if (!graph.ok()) return graph.status();
  const Op entry = checker::FindEntry(**graph);
  if (!entry) return ErrorIn(*source, "there is no function to run");
  absl::StatusOr<checker::GraphHeader> header = checker::GraphHeader();
  if (FindBinaryFormat(job.tool, *source) == nullptr)
    header = checker::GraphHeader::Read(context, *source);
  if (!header.ok()) return header.status();
  if (!job.inputs.empty()) *header = {};
  const Values arguments = entry.region().front()->arguments();
  for (const std::string& path : job.inputs) {
    const absl::StatusOr<std::shared_ptr<const Source>> file =
        Source::Open(path);
    const absl::StatusOr<Dense> array =
        file.ok() ? checker::ReadNpy(context, *file) : file.status();
    if (!array.ok()) return array.status();
    // NumPy holds quantized numbers as their stored integers.
    const int index = static_cast<int>(header->inputs.size());
    const Type wanted =
        index < arguments.size() ? arguments[index].type() : array->type();
    const bool is_stored =
        wanted.storage_kind() == array->type().element_kind();
    header->inputs.push_back(
        is_stored ? Dense::Refer(array->type().WithElement(wanted.element()),
                                 array->bytes())
                  : *array);
  }
  return CheckedGraph{*std::move(graph), entry, *std::move(header)};
}

absl::Status ApplyPasses(const CheckJob& job, Graph& graph) {
  absl::StatusOr<Driver> driver =
      Driver::Create(graph.context(), job.passes, {.rules = job.choice});
  return driver.ok() ? driver->Run(graph) : driver.status();
}

absl::StatusOr<CheckResult> RunPiece(
    const CheckJob& job, Context& context,
    const std::shared_ptr<const Source>& source, Sink& out) {
  const absl::StatusOr<CheckedGraph> read = ReadChecked(job, context, source);
  if (!read.ok()) return read.status();
  const auto& [graph, entry, header] = *read;
  if (absl::Status status = ApplyPasses(job, *graph); !status.ok())
    return status;
  if (header.inputs.empty() && !entry.region().front()->arguments().empty()) {
    return ErrorIn(
        *source,
        "there are no inputs: give each with --input=FILE.npy, or in a comment "
        "such as `// Input %arg0 (tensor<2xf32>) = [1, 2]`");
  }
  Evaluator evaluator(context);
  const auto outputs =
      checker::RunFunction(evaluator, *graph, entry, header.inputs);
  if (!outputs.ok()) return outputs.status();
  if (!header.right_outputs.empty() &&
      header.right_outputs.size() != outputs->size()) {
    return ErrorIn(
        *source,
        "there are not as many right outputs as the function has results");
  }
  CheckResult result = CheckResult::kHolds;
  for (size_t i = 0; i < outputs->size(); ++i) {
    out.Write(checker::TensorComment("Output", (*outputs)[i]));
    checker::OutputDifference difference;
    if (!header.right_outputs.empty())
      difference.Add(header.right_outputs[i], (*outputs)[i]);
    if (!difference.Exceeds(job.tolerance.value_or(kHeaderTolerance))) continue;
    WriteToStandardError(
        std::string(ErrorIn(*source, "output " + std::to_string(i) +
                                         " is not the right one: " +
                                         difference.ToString())
                        .message()) +
        '\n');
    result = CheckResult::kDiffers;
  }
  return result;
}

CheckResult ComparePair(const CheckJob& job, const checker::FunctionPair& pair,
                        Span<Dense> inputs, Sink& out) {
  const int64_t rounds =
      job.trials.value_or(job.inputs.empty() ? kDefaultRounds : 0);
  const auto differences =
      checker::CompareFunctions(pair, inputs, job.seed.value_or(0), rounds);
  if (!differences.ok()) {
    WriteToStandardError(std::string(differences.status().message()) + '\n');
    return absl::IsFailedPrecondition(differences.status())
               ? CheckResult::kDiffers
               : CheckResult::kCannotTell;
  }
  CheckResult result = CheckResult::kHolds;
  for (size_t i = 0; i < differences->size(); ++i) {
    const bool exceeds =
        (*differences)[i].Exceeds(job.tolerance.value_or(checker::kTolerance));
    out.Write(checker::NameOf(pair.first) + ", output " + std::to_string(i) +
              (exceeds ? " differs: " : ": ") + (*differences)[i].ToString() +
              '\n');
    if (exceeds) result = CheckResult::kDiffers;
  }
  return result;
}

// Functions go by their names, but a graph's only one goes by any.
CheckResult CompareGraphs(const CheckJob& job, const CheckedGraph& first,
                          const Graph& second, Sink& out) {
  const std::vector<Op> ours = checker::PublicFunctions(*first.graph);
  const std::vector<Op> theirs = checker::PublicFunctions(second);
  CheckResult result = CheckResult::kHolds;
  for (const Op function : ours) {
    const std::string name = checker::NameOf(function);
    const auto twin = ours.size() == 1 && theirs.size() == 1
                          ? theirs.begin()
                          : std::ranges::find(theirs, name, checker::NameOf);
    if (function != first.entry && !job.inputs.empty()) continue;
    if (twin == theirs.end()) {
      WriteToStandardError(first.graph
                               ->Diagnose(function.location(), Severity::kError,
                                          "the second graph has no " + name)
                               .ToString() +
                           '\n');
      result = CheckResult::kDiffers;
      continue;
    }
    const Span<Dense> inputs = function == first.entry
                                   ? Span<Dense>(first.header.inputs)
                                   : Span<Dense>();
    result = Worse(
        result,
        ComparePair(job, {*first.graph, function, second, *twin}, inputs, out));
  }
  return result;
}

}  // namespace

absl::StatusOr<CheckResult> RunGraphFile(const CheckJob& job,
                                         const std::string& path, Sink& out) {
  Context context;
  if (absl::Status status = job.LoadOps(context); !status.ok()) return status;
  const absl::StatusOr<std::shared_ptr<const Source>> file = Source::Open(path);
  if (!file.ok()) return file.status();
  CheckResult result = CheckResult::kHolds;
  for (const auto& piece : FindBinaryFormat(job.tool, **file) != nullptr
                               ? std::vector{*file}
                               : SplitInput(**file)) {
    absl::StatusOr<CheckResult> next = RunPiece(job, context, piece, out);
    if (!next.ok()) return next;
    result = Worse(result, *next);
  }
  return result;
}

absl::StatusOr<CheckResult> CompareGraphFiles(const CheckJob& job,
                                              const std::string& first,
                                              const std::string& second,
                                              Sink& out) {
  Context context;
  if (absl::Status status = job.LoadOps(context); !status.ok()) return status;
  const absl::StatusOr<std::shared_ptr<const Source>> file =
      Source::Open(first);
  const absl::StatusOr<CheckedGraph> original =
      file.ok() ? ReadChecked(job, context, *file) : file.status();
  if (!original.ok()) return original.status();
  const absl::StatusOr<std::unique_ptr<Graph>> other =
      first == second ? original->graph->Clone()
                      : ReadGraphFile(job.tool, context, second);
  if (!other.ok()) return other.status();
  if (absl::Status status = ApplyPasses(job, **other); !status.ok())
    return status;
  return CompareGraphs(job, *original, **other, out);
}

}  // namespace graft
