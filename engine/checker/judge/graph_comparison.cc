#include "graft/engine/checker/judge/graph_comparison.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/str_cat.h"
#include "graft/engine/checker/generate/inputs.h"
#include "graft/engine/checker/judge/comparison.h"

namespace graft::checker {
namespace {

Type SignatureOf(Op function) {
  return function.FindAttr("function_type").type();
}

// The most that the two functions tell of each input.
absl::StatusOr<std::vector<Type>> CommonInputs(const FunctionPair& pair) {
  const Type a = SignatureOf(pair.first);
  const Type b = SignatureOf(pair.second);
  std::vector<Type> types;
  for (int i = 0; i < std::min(a.inputs().size(), b.inputs().size()); ++i) {
    const Type type = a.inputs()[i].WithShape(
        MergeShapes(a.inputs()[i].shape(), b.inputs()[i].shape()));
    if (type && Refines(type, b.inputs()[i])) types.push_back(type);
  }
  if (a.inputs().size() == b.inputs().size() &&
      std::ssize(types) == a.inputs().size() &&
      a.results().size() == b.results().size()) {
    return types;
  }
  const std::string message =
      "the signatures differ: " + std::string(b.text()) + " here, and " +
      std::string(a.text()) + " in the first graph";
  return absl::FailedPreconditionError(
      pair.second_graph
          .Diagnose(pair.second.location(), Severity::kError, message)
          .ToString());
}

}  // namespace

std::vector<Op> PublicFunctions(const Graph& graph) {
  std::vector<Op> functions;
  Walk(graph.module(), [&](Op op) {
    if (op.name() != "func.func" || op.region().front() == nullptr) return;
    const Attr visibility = op.FindAttr("sym_visibility");
    if (!visibility || visibility.string() != "private")
      functions.push_back(op);
  });
  return functions;
}

std::string NameOf(Op function) {
  return "@" + std::string(function.FindAttr("sym_name").string());
}

Op FindEntry(const Graph& graph) {
  const std::vector<Op> functions = PublicFunctions(graph);
  const auto main = std::ranges::find(functions, "@main", NameOf);
  if (main != functions.end()) return *main;
  return functions.empty() ? Op() : functions[0];
}

absl::StatusOr<std::vector<Dense>> RunFunction(Evaluator& evaluator,
                                               const Graph& graph, Op function,
                                               Span<Dense> inputs) {
  absl::StatusOr<std::vector<Dense>> outputs =
      evaluator.Evaluate(function, inputs);
  if (outputs.ok()) return outputs;
  const Op op = evaluator.failed_op() ? evaluator.failed_op() : function;
  const std::string message = "cannot run " +
                              (op == function ? NameOf(function) + ": " : "") +
                              std::string(outputs.status().message());
  return absl::Status(
      outputs.status().code(),
      graph.Diagnose(op.location(), Severity::kError, message).ToString());
}

void OutputDifference::Add(Dense expected, Dense actual) {
  if (!expected || !actual || std::isinf(relative)) return;
  if (expected.type() != actual.type()) {
    *this = {INFINITY, "a " + std::string(actual.type().text()) +
                           " instead of a " +
                           std::string(expected.type().text())};
    return;
  }
  const Difference difference = Difference::Between(expected, actual);
  if (difference.size == 0) return;
  const double largest = std::max(LargestOf(expected), LargestOf(actual));
  const double share = largest > 0 ? difference.size / largest : INFINITY;
  if (share <= relative) return;
  const std::string scale =
      std::isinf(share) ? "" : absl::StrCat(", among values up to ", largest);
  *this = {share, absl::StrCat("largest difference ", difference.size, scale,
                               ": ", difference.ToString())};
}

std::string OutputDifference::ToString() const {
  return description.empty() ? "the same" : description;
}

absl::StatusOr<std::vector<OutputDifference>> CompareFunctions(
    const FunctionPair& pair, Span<Dense> given, uint64_t seed,
    int64_t rounds) {
  const absl::StatusOr<std::vector<Type>> types = CommonInputs(pair);
  if (!types.ok()) return types.status();
  std::vector<OutputDifference> differences(
      SignatureOf(pair.first).results().size());
  Evaluator evaluator(pair.first.context());
  absl::Status undefined;
  bool compared = false;
  for (int64_t round = given.empty() ? 0 : -1; round < rounds; ++round) {
    std::vector<Dense> inputs(given.begin(), given.end());
    if (round >= 0) {
      InputDrawer drawer(seed, round);
      inputs.clear();
      for (const Type type : *types) {
        if (inputs.emplace_back(drawer.Draw(type)) ||
            type.kind() == TypeKind::kNone)
          continue;
        const std::string message =
            absl::StrCat("cannot draw a ", std::string(type.text()),
                         ": inputs are tensors of numbers, up to the limit of ",
                         kMaxInputElements, " elements");
        return absl::UnavailableError(
            pair.first_graph
                .Diagnose(pair.first.location(), Severity::kError, message)
                .ToString());
      }
    }
    evaluator.ReleaseResults();
    const auto expected =
        RunFunction(evaluator, pair.first_graph, pair.first, inputs);
    if (round >= 0 && absl::IsOutOfRange(expected.status())) {
      undefined.Update(expected.status());
      continue;
    }
    if (!expected.ok())
      return absl::UnavailableError(expected.status().message());
    const auto actual =
        RunFunction(evaluator, pair.second_graph, pair.second, inputs);
    if (absl::IsOutOfRange(actual.status()))
      return absl::FailedPreconditionError(actual.status().message());
    if (!actual.ok()) return actual.status();
    for (size_t i = 0; i < differences.size(); ++i)
      differences[i].Add((*expected)[i], (*actual)[i]);
    compared = true;
  }
  if (!compared) return undefined;
  return differences;
}

}  // namespace graft::checker
