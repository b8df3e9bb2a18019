// `--explain`: says what became of a rule at each op of its root's kind.

#ifndef GRAFT_ENGINE_INTERPRETER_EXPLAINER_H_
#define GRAFT_ENGINE_INTERPRETER_EXPLAINER_H_

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "graft/engine/driver/driver.h"

namespace graft {

// Explains the rules of `passes` whose names match `globs`. Once a run is over,
// `report` is given a remark for each op and name, in the order of the input.
absl::StatusOr<std::unique_ptr<Observer>> MakeExplainer(
    Span<Pass> passes, const RuleChoice& choice,
    const std::vector<std::string>& globs,
    std::function<void(const Diagnostic&)> report);

}  // namespace graft

#endif  // GRAFT_ENGINE_INTERPRETER_EXPLAINER_H_
