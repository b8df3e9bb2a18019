// Runs functions of users' graphs, and compares what they give.

#ifndef GRAFT_ENGINE_CHECKER_JUDGE_GRAPH_COMPARISON_H_
#define GRAFT_ENGINE_CHECKER_JUDGE_GRAPH_COMPARISON_H_

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "graft/runtime/kernels/evaluator.h"

namespace graft::checker {

// The functions that have a body and are not private, in order.
std::vector<Op> PublicFunctions(const Graph& graph);
// @main, or else the first of those. It can be null.
Op FindEntry(const Graph& graph);
std::string NameOf(Op function);

// As Evaluator::Evaluate, but an error has the place of its op.
absl::StatusOr<std::vector<Dense>> RunFunction(Evaluator& evaluator,
                                               const Graph& graph, Op function,
                                               Span<Dense> inputs);

// How far one output is from what it should be, over one or more runs.
struct OutputDifference {
  void Add(Dense expected, Dense actual);
  // Whether it is more than this share of the output's largest value.
  bool Exceeds(double tolerance) const { return relative > tolerance; }
  std::string ToString() const;

  // Infinite for integers that differ, and for another type or shape.
  double relative = 0;
  std::string description;
};

struct FunctionPair {
  const Graph& first_graph;
  Op first;
  const Graph& second_graph;
  Op second;
};

// Runs both functions on `given`, if there are any, and on `rounds` sets of
// drawn inputs. The error is kFailedPrecondition if they differ in their
// signatures, or the second is undefined where the first is not. Any other
// leaves it open.
absl::StatusOr<std::vector<OutputDifference>> CompareFunctions(
    const FunctionPair& pair, Span<Dense> given, uint64_t seed, int64_t rounds);

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_JUDGE_GRAPH_COMPARISON_H_
