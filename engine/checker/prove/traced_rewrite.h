// Applies a rule to a graph whose inputs and constants are variables, and gives
// what has to be proved of it.

#ifndef GRAFT_ENGINE_CHECKER_PROVE_TRACED_REWRITE_H_
#define GRAFT_ENGINE_CHECKER_PROVE_TRACED_REWRITE_H_

#include <cstdint>
#include <memory>
#include <vector>

#include "absl/status/statusor.h"
#include "graft/engine/checker/judge/referee.h"
#include "graft/engine/checker/prove/recorder.h"

namespace graft::prover {

// An input or a constant of a trial.
struct Source {
  enum Freedom : uint8_t {
    kFree,
    // Its elements are all one variable.
    kUniform,
    // Something looks at its numbers, so they stay.
    kAsDrawn,
  };

  Dense drawn;
  bool is_input;
  Freedom freedom = kFree;
};

// While it lives, the trial's context is traced.
struct TracedRewrite {
  // The rule is right on the trial as it was drawn. The error is kUnimplemented
  // if an op has no symbolic form, and kResourceExhausted for too large a
  // graph.
  static absl::StatusOr<TracedRewrite> Of(checker::Referee& referee,
                                          const checker::Trial& trial);

  std::unique_ptr<Recorder> recorder;
  std::vector<Source> sources;
  // For each element of the results, and for each condition that the new ops
  // need to hold.
  std::vector<Claim> claims = {};
  // What the original ops need to hold.
  std::vector<const Node*> assumptions = {};
};

// A value for one variable.
struct Element {
  Recorder::Place place;
  Number value;
};

// The trial, with those elements in its sources.
checker::Trial WithElements(const checker::Trial& trial,
                            const std::vector<Source>& sources,
                            const std::vector<Element>& elements);

}  // namespace graft::prover

#endif  // GRAFT_ENGINE_CHECKER_PROVE_TRACED_REWRITE_H_
