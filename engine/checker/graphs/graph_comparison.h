// Runs functions of users' graphs, and compares what they give.

#ifndef GRAFT_ENGINE_CHECKER_GRAPHS_GRAPH_COMPARISON_H_
#define GRAFT_ENGINE_CHECKER_GRAPHS_GRAPH_COMPARISON_H_

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "graft/engine/checker/generate/inputs.h"
#include "graft/engine/checker/graphs/signatures.h"
#include "graft/runtime/kernels/evaluator.h"

namespace graft::checker {

// As Evaluator::Evaluate, but an error has the place of its op.
absl::StatusOr<std::vector<Dense>> RunFunction(Evaluator& evaluator,
                                               const Graph& graph, Op function,
                                               Span<Dense> inputs);

// How far one output is from what it should be, over one or more runs.
struct OutputDifference {
  // The output's largest value is taken as at least `least_size`.
  void Add(Dense expected, Dense actual, double least_size = 0);
  // Whether it is more than this share of the output's largest value.
  bool Exceeds(double tolerance) const { return relative > tolerance; }
  std::string ToString() const;

  // Infinite for integers that differ, and for another type or shape.
  double relative = 0;
  std::string description;
};

// Whether just one of the graphs has quantized tensors.
bool AreFloatAndQuantized(const Graph& first, const Graph& second);

struct InputRange {
  std::string name;  // Empty for all inputs.
  Interval range;
};

struct ComparisonOptions {
  // A set of inputs for the first function, or none.
  Span<Dense> given;
  uint64_t seed;
  // How many sets to draw.
  int64_t rounds;
  // Of those for one input, the last counts.
  Span<InputRange> ranges;
  // See AreFloatAndQuantized.
  bool are_twins;
};

struct FunctionComparison {
  std::vector<OutputDifference> outputs;  // Those of the first function.
  std::vector<std::string> notes;         // On the inputs.
};

// The error is kFailedPrecondition if the functions differ in their signatures,
// or the second is undefined where the first is not. Any other leaves it open.
absl::StatusOr<FunctionComparison> CompareFunctions(
    Evaluator& evaluator, const FunctionPair& pair,
    const ComparisonOptions& options);

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_GRAPHS_GRAPH_COMPARISON_H_
