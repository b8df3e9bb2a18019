#include "graft/engine/tools/tflite_conversion.h"

#include "graft/engine/passes/composites.h"
#include "graft/engine/passes/control_flow.h"
#include "graft/engine/passes/functions.h"
#include "graft/engine/passes/inlining.h"
#include "graft/engine/passes/jax_names.h"
#include "graft/engine/passes/saved_model.h"
#include "graft/engine/passes/tensor_lists.h"
#include "graft/engine/text/other_formats.h"
#include "graft/engine/tflite/attributes.h"
#include "graft/patterns/stablehlo/rules.h"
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

// `jax.export` wraps CHLO's ops, before 0.10 under their names in MHLO.
std::string ChloOpNamed(std::string_view name) {
  if (name == "mhlo.topk") return "chlo.top_k";
  return name.starts_with("chlo.") || name.starts_with("mhlo.")
             ? 'c' + std::string(name.substr(1))
             : "";
}

// Leaves one function for each signature, whose weights are constants.
absl::Status Flatten(Graph& graph) {
  for (const Op op : OpsInside(graph.module())) {
    if (op.name() == "tf_executor.graph")
      return ErrorAt(graph, op, text::kExecutorAdvice);
  }
  UnwrapComposites(graph, {.op = "stablehlo.custom_call",
                           .name = "call_target_name",
                           .attributes = "mhlo.attributes",
                           .op_named = ChloOpNamed});
  UnwrapComposites(graph, {.op = "stablehlo.composite",
                           .name = "name",
                           .attributes = "composite_attributes",
                           .op_named = ChloOpNamed});
  absl::Status status = InlineCalls(graph, Callers());
  if (!status.ok()) return status;
  ForwardLoopInvariants(graph, ControlFlow());
  status = FreezeVariables(graph, {.identity = kIdentity,
                                   .read = "tf.ReadVariableOp",
                                   .readers = {"tf.ResourceGather"}});
  if (!status.ok()) return status;
  ExportJaxFunction(graph);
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

bool IsStablehlo(Op op) {
  const std::string_view name = op.name();
  return name.starts_with("stablehlo.") || name.starts_with("chlo.") ||
         name.starts_with("sdy.");
}

bool TakesSizes(Op op) {
  const std::string_view name = op.name();
  return name == "stablehlo.dynamic_broadcast_in_dim" ||
         name == "stablehlo.dynamic_gather" ||
         name == "stablehlo.real_dynamic_slice";
}

bool IsErf(Op op) { return op.name().starts_with("tf.Erf"); }

// The constants that StableHLO computes are folded among the tf ops.
std::vector<Pass> Legalization() {
  return {{.rule_sets = {&stablehlo::sizes::kRules},
           .prepare = Flatten,
           .needs = TakesSizes},
          {.rule_sets = {&stablehlo::prepare::kRules}, .needs = IsStablehlo},
          {.rule_sets = {&tf::prepare::kRules}},
          {.rule_sets = {&stablehlo::legalize::kRules}, .needs = IsStablehlo},
          {.rule_sets = {&tf::legalize::kRules}}};
}

}  // namespace

absl::Status FreezeIfSavedModel(Graph& graph) {
  if (graph.is_deployed || !graph.module().FindAttr(tflite::kSavedModelAttr))
    return absl::OkStatus();
  const absl::Status status = Flatten(graph);
  return status.ok() ? Outline(graph) : status;
}

std::vector<Pass> StablehloLegalization() {
  std::vector<Pass> passes = Legalization();
  passes.push_back({.prepare = Outline});
  return passes;
}

std::vector<Pass> TfliteConversion() {
  std::vector<Pass> passes = Legalization();
  passes.push_back({.rule_sets = {&tfl::optimize::kRules}, .prepare = Outline});
  passes.push_back({.rule_sets = {&tf::expand_erf::kRules}, .needs = IsErf});
  passes.push_back({.rule_sets = {&tfl::tune::kRules}});
  return passes;
}

}  // namespace graft
