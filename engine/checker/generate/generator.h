// Builds the graph of a Recipe. It runs each op as it adds it, so every graph
// that it gives verifies, and is defined on its inputs.

#ifndef GRAFT_ENGINE_CHECKER_GENERATE_GENERATOR_H_
#define GRAFT_ENGINE_CHECKER_GENERATE_GENERATOR_H_

#include <optional>
#include <string>
#include <vector>

#include "graft/engine/checker/generate/op_runner.h"
#include "graft/engine/checker/generate/trial.h"

namespace graft::checker {

struct Sample {
  // The node that gives this value, or Plan::kNoNode.
  int NodeOf(Value value) const;

  Trial trial;
  // By node: the value of a leaf, or the first result of an op.
  std::vector<Value> values;
  // How many elements its tensors have together.
  int64_t num_elements = 0;
};

class Generator {
 public:
  explicit Generator(OpCatalog& catalog)
      : catalog_(catalog), runner_(catalog.context()) {}

  // Where an op's own arguments do not fit it, it changes them in `recipe`. It
  // gives nothing if that does not help.
  std::optional<Sample> Generate(Random& random, Recipe& recipe);

  // The op at which the last call gave up, and what was wrong with it.
  int failed_node() const { return failed_node_; }
  const std::string& failure() const { return failure_; }
  // How many ops all calls have tried, as a measure of time.
  int64_t effort() const { return effort_; }

 private:
  class Run;

  OpCatalog& catalog_;
  OpRunner runner_;
  int failed_node_ = Plan::kNoNode;
  std::string failure_;
  int64_t effort_ = 0;
};

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_GENERATE_GENERATOR_H_
