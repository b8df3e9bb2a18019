// A `check` tool's work on graph files: running one, and comparing two.

#include <algorithm>
#include <memory>
#include <utility>

#include "absl/strings/str_cat.h"
#include "graft/engine/checker/graphs/graph_comparison.h"
#include "graft/engine/checker/judge/comparison.h"
#include "graft/engine/checker/tensors/npy.h"
#include "graft/engine/checker/tensors/numbers.h"
#include "graft/engine/checker/tensors/tensor_text.h"
#include "graft/engine/tools/check_job.h"
#include "graft/engine/tools/check_subgraphs.h"
#include "graft/engine/tools/command_line.h"
#include "graft/engine/tools/graph_file.h"
#include "graft/engine/tools/split_input.h"

namespace graft {
namespace {

// For the outputs in a file's comments, which are written with all their
// digits.
constexpr double kHeaderTolerance = 1e-5;
// For a float model and its quantized twin.
constexpr double kTwinTolerance = 0.05;
constexpr int64_t kDefaultRounds = 4;

absl::Status ErrorIn(const Source& source, std::string message) {
  return Diagnostic{.message = std::move(message), .file = source.name()}
      .ToStatus();
}

// NumPy holds a quantized tensor as its stored integers, or as its floats.
absl::StatusOr<Dense> ReadInput(const std::string& path, Value argument) {
  const Type wanted = argument.type().AsTensor();
  const absl::StatusOr<std::shared_ptr<const Source>> file = Source::Open(path);
  if (!file.ok()) return file.status();
  const absl::StatusOr<Dense> array = checker::ReadNpy(wanted.context(), *file);
  if (!array.ok()) return array.status();
  const Dense input =
      wanted.storage_kind() == array->type().element_kind()
          ? Dense::Refer(array->type().WithElement(wanted.element()),
                         array->bytes())
          : checker::Requantized(*array, wanted);
  if (Refines(input.type(), wanted)) return input;
  return ErrorIn(**file,
                 absl::StrCat("it holds a ", std::string(array->type().text()),
                              ", but input ", argument.index(), " is a ",
                              std::string(wanted.text())));
}

// The files of --input take the place of the inputs in a graph's comments.
absl::StatusOr<checker::GraphHeader> ReadHeader(const CheckJob& job,
                                                const Graph& graph,
                                                const Source& source) {
  const Op entry = checker::FindEntry(graph);
  if (!entry) return ErrorIn(source, "there is no function to run");
  checker::GraphHeader header;
  if (job.inputs.empty()) {
    if (FindBinaryFormat(job.tool, source) != nullptr) return header;
    return checker::GraphHeader::Read(graph.context(), source);
  }
  const Values arguments = entry.region().front()->arguments();
  for (int i = 0;
       i < std::min<int64_t>(arguments.size(), std::ssize(job.inputs)); ++i) {
    const absl::StatusOr<Dense> input = ReadInput(job.inputs[i], arguments[i]);
    if (!input.ok()) return input.status();
    header.inputs.push_back(*input);
  }
  if (arguments.size() == std::ssize(job.inputs)) return header;
  return ErrorIn(
      source, absl::StrCat(checker::NameOf(entry), " takes ", arguments.size(),
                           arguments.size() == 1 ? " input" : " inputs",
                           ", but --input gives ", job.inputs.size()));
}

absl::Status MakeRunnable(const Tool& tool, std::unique_ptr<Graph>& graph) {
  const absl::Status status = tool.make_runnable != nullptr
                                  ? tool.make_runnable(*graph)
                                  : absl::OkStatus();
  return status.ok() ? ExpandSparseWeights(tool, graph) : status;
}

absl::Status ApplyPasses(const CheckJob& job, std::unique_ptr<Graph>& graph) {
  absl::StatusOr<Driver> driver =
      Driver::Create(graph->context(), job.passes, {.rules = job.choice});
  const absl::Status status =
      driver.ok() ? driver->Run(*graph) : driver.status();
  return status.ok() ? MakeRunnable(job.tool, graph) : status;
}

absl::StatusOr<CheckResult> RunPiece(
    const CheckJob& job, Context& context,
    const std::shared_ptr<const Source>& source, Sink& out) {
  absl::StatusOr<std::unique_ptr<Graph>> graph =
      ReadGraph(job.tool, context, source);
  if (!graph.ok()) return graph.status();
  if (absl::Status status = ApplyPasses(job, *graph); !status.ok())
    return status;
  const absl::StatusOr<checker::GraphHeader> read =
      ReadHeader(job, **graph, *source);
  if (!read.ok()) return read.status();
  const checker::GraphHeader& header = *read;
  const Op entry = checker::FindEntry(**graph);
  if (header.inputs.empty() && !entry.region().front()->arguments().empty()) {
    return ErrorIn(
        *source,
        "there are no inputs: give each with --input=FILE.npy, or in a comment "
        "such as `// Input %arg0 (tensor<2xf32>) = [1, 2]`");
  }
  Evaluator evaluator(context);
  evaluator.set_extension(MakeModelRunner(context));
  const auto outputs =
      checker::RunFunction(evaluator, **graph, entry, header.inputs);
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

CheckResult ComparePair(const CheckJob& job, Evaluator& evaluator,
                        const checker::FunctionPair& pair,
                        const checker::ComparisonOptions& options, Sink& out) {
  const std::string name = checker::NameOf(pair.first);
  if (!pair.second) {
    WriteToStandardError(pair.first_graph
                             .Diagnose(pair.first.location(), Severity::kError,
                                       "the second graph has no " + name)
                             .ToString() +
                         '\n');
    return CheckResult::kDiffers;
  }
  const auto comparison = checker::CompareFunctions(evaluator, pair, options);
  if (!comparison.ok()) {
    WriteToStandardError(std::string(comparison.status().message()) + '\n');
    return absl::IsFailedPrecondition(comparison.status())
               ? CheckResult::kDiffers
               : CheckResult::kCannotTell;
  }
  for (const std::string& note : comparison->notes)
    WriteToStandardError(note + '\n');
  const double tolerance = job.tolerance.value_or(
      options.are_twins ? kTwinTolerance : checker::kTolerance);
  CheckResult result = CheckResult::kHolds;
  for (size_t i = 0; i < comparison->outputs.size(); ++i) {
    const checker::OutputDifference& difference = comparison->outputs[i];
    const bool exceeds = difference.Exceeds(tolerance);
    out.Write(absl::StrCat(name, ", output ", i, exceeds ? " differs: " : ": ",
                           difference.ToString(), "\n"));
    if (exceeds) result = CheckResult::kDiffers;
  }
  return result;
}

bool HasInput(const checker::FunctionPair& pair, const std::string& name) {
  for (const Op function : {pair.first, pair.second}) {
    for (int i = 0; function && i < checker::TypeOf(function).inputs().size();
         ++i) {
      if (checker::IsInputNamed(function, i, name)) return true;
    }
  }
  return false;
}

absl::StatusOr<CheckResult> CompareGraphs(const CheckJob& job,
                                          const Graph& first,
                                          Span<Dense> inputs,
                                          const Graph& second, Sink& out) {
  const std::vector<checker::FunctionPair> pairs =
      checker::PairFunctions(first, second);
  for (const checker::InputRange& range : job.input_ranges) {
    const auto has_it = [&](const auto& pair) {
      return HasInput(pair, range.name);
    };
    if (!range.name.empty() && std::ranges::none_of(pairs, has_it))
      return absl::InvalidArgumentError("--input-range: there is no input '" +
                                        range.name + "'");
  }
  Evaluator evaluator(first.context());
  evaluator.set_extension(MakeModelRunner(first.context()));
  checker::ComparisonOptions options = {
      .given = {},
      .seed = static_cast<uint64_t>(job.seed.value_or(0)),
      .rounds = job.trials.value_or(job.inputs.empty() ? kDefaultRounds : 0),
      .ranges = job.input_ranges,
      .are_twins = checker::AreFloatAndQuantized(first, second)};
  const Op entry = checker::FindEntry(first);
  CheckResult result = CheckResult::kHolds;
  for (const checker::FunctionPair& pair : pairs) {
    if (pair.first != entry && !job.inputs.empty()) continue;
    options.given = pair.first == entry ? inputs : Span<Dense>();
    result = Worse(result, ComparePair(job, evaluator, pair, options, out));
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
  if (!file.ok()) return file.status();
  absl::StatusOr<std::unique_ptr<Graph>> original =
      ReadGraph(job.tool, context, *file);
  if (!original.ok()) return original.status();
  CheckJob completing = job;
  CheckJob rest = job;
  completing.passes.resize(job.num_completing);
  completing.choice = {};
  rest.passes.erase(rest.passes.begin(),
                    rest.passes.begin() + job.num_completing);
  if (job.num_completing > 0) {
    if (absl::Status status = ApplyPasses(completing, *original); !status.ok())
      return status;
  }
  absl::StatusOr<std::unique_ptr<Graph>> other =
      first == second ? (*original)->Clone()
                      : ReadGraphFile(job.tool, context, second);
  if (!other.ok()) return other.status();
  absl::Status status = MakeRunnable(job.tool, *original);
  if (status.ok()) status = ApplyPasses(rest, *other);
  if (!status.ok()) return status;
  const absl::StatusOr<checker::GraphHeader> header =
      ReadHeader(job, **original, **file);
  if (!header.ok()) return header.status();
  return CompareGraphs(job, **original, header->inputs, **other, out);
}

}  // namespace graft
