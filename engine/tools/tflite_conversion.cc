#include "graft/engine/tools/tflite_conversion.h"

#include "graft/engine/passes/control_flow.h"
#include "graft/engine/passes/inlining.h"
#include "graft/engine/passes/saved_model.h"
#include "graft/engine/passes/tensor_lists.h"
#include "graft/patterns/tf/rules.h"
#include "graft/patterns/tfl/rules.h"

namespace graft {
namespace {

constexpr std::string_view kIdentity = "tf.Identity";

std::vector<Caller> Callers() {
  std::vector<Caller> callers = {
      {Caller::kCall, "func.call", {"callee"}},
      {Caller::kCall, "stablehlo.composite", {"decomposition"}},
      {Caller::kLoop,
       "tf.While",
       {"cond", "body"},
       kIdentity,
       "tf.WhileRegion"},
      {Caller::kBranch,
       "tf.If",
       {"then_branch", "else_branch"},
       kIdentity,
       "tf.IfRegion"},
      {Caller::kBranch, "tf.Case", {"branches"}, kIdentity, "tf.CaseRegion"}};
  for (const char* op :
       {"tf.PartitionedCall", "tf.StatefulPartitionedCall", "tf.LegacyCall"}) {
    callers.push_back({Caller::kCall, op, {"f"}, kIdentity});
  }
  return callers;
}

ControlFlowOps ControlFlow() {
  return {.loops = {"stablehlo.while", "tf.WhileRegion", "tfl.while"},
          .branches = {"stablehlo.if", "tf.IfRegion", "tfl.if"},
          .switches = {"stablehlo.case", "tf.CaseRegion"},
          .identity = kIdentity,
          .equal = "tfl.equal"};
}

// Leaves one function for each signature, whose weights are constants.
absl::Status Flatten(Graph& graph) {
  absl::Status status = InlineCalls(graph, Callers());
  if (!status.ok()) return status;
  ForwardLoopInvariants(graph, ControlFlow());
  status = FreezeVariables(graph, {.identity = kIdentity,
                                   .read = "tf.ReadVariableOp",
                                   .readers = {"tf.ResourceGather"}});
  if (!status.ok()) return status;
  NameExportedPorts(graph);
  RetypeTensorLists(graph,
                    {.from_tensor = "tf.TensorListFromTensor",
                     .reserve = "tf.TensorListReserve",
                     .get_item = "tf.TensorListGetItem",
                     .set_item = "tf.TensorListSetItem",
                     .grows = "resize_if_index_out_of_bounds",
                     .stack = "tf.TensorListStack",
                     .length = "tf.TensorListLength"},
                    ControlFlow());
  return absl::OkStatus();
}

absl::Status Outline(Graph& graph) {
  OutlineControlFlow(graph, ControlFlow());
  return absl::OkStatus();
}

}  // namespace

std::vector<Pass> TfliteConversion() {
  return {{.rule_sets = {&tf::prepare::kRules}, .prepare = Flatten},
          {.rule_sets = {&tf::legalize::kRules}},
          {.rule_sets = {&tfl::optimize::kRules}, .prepare = Outline}};
}

}  // namespace graft
