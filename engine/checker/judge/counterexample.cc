#include "graft/engine/checker/judge/counterexample.h"

#include <vector>

#include "absl/strings/str_split.h"
#include "graft/engine/checker/tensors/tensor_text.h"
#include "graft/engine/text/printer.h"

namespace graft::checker {
namespace {

void EraseDeadOps(const Trial& trial) {
  for (Op op = trial.body().back(), previous; op; op = previous) {
    previous = op.previous();
    if (op.Has(kPure) && op.IsUnused()) trial.graph->Erase(op);
  }
}

std::string OutputComments(const std::string& label, const Trial& trial) {
  Evaluator evaluator(trial.graph->context());
  const absl::StatusOr<std::vector<Dense>> outputs =
      evaluator.Evaluate(trial.function(), trial.inputs);
  if (!outputs.ok())
    return "// " + label + ": undefined, at " +
           std::string(outputs.status().message()) + '\n';
  std::string comments;
  for (const Dense output : *outputs) comments += TensorComment(label, output);
  return comments;
}

// Without the module around it, and with `prefix` before each line.
std::string FunctionText(const Trial& trial, const std::string& prefix) {
  const std::vector<std::string> lines =
      absl::StrSplit(ToString(*trial.graph), '\n', absl::SkipEmpty());
  std::string text;
  for (const std::string& line : lines) {
    if (line.starts_with("  ")) text += prefix + line.substr(2) + '\n';
  }
  return text;
}

}  // namespace

std::string WriteTrial(const Trial& trial, const std::string& remarks) {
  std::string text;
  for (size_t i = 0; i < trial.inputs.size(); ++i)
    text += TensorComment("Input %arg" + std::to_string(i), trial.inputs[i]);
  return text + OutputComments("Right output", trial) + remarks +
         FunctionText(trial, "");
}

std::string WriteCounterexample(Referee& referee, const Trial& trial) {
  Trial rewritten;
  referee.Try(trial, &rewritten);
  EraseDeadOps(rewritten);
  return WriteTrial(trial, OutputComments("Rewritten output", rewritten)) +
         "// The rule makes of it:\n" + FunctionText(rewritten, "// ");
}

}  // namespace graft::checker
