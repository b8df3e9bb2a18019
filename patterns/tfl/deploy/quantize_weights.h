// --tfl-quantize-weights, with the rules of weights_f16.td and weights_i8.td.

#ifndef GRAFT_PATTERNS_TFL_DEPLOY_QUANTIZE_WEIGHTS_H_
#define GRAFT_PATTERNS_TFL_DEPLOY_QUANTIZE_WEIGHTS_H_

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "graft/engine/passes/functions.h"
#include "graft/engine/passes/narrowing_passes.h"
#include "graft/patterns/tfl/rules.h"

namespace graft::tfl {

// The rules would find no layer, and the file would silently stay large.
inline absl::Status CheckIsConverted(const Graph& graph) {
  Op foreign;
  for (const Op op : OpsInside(graph.module())) {
    const std::string_view name = op.name();
    if (name.starts_with("tfl.")) return absl::OkStatus();
    if (!foreign && (name.starts_with("tf.") || name.starts_with("stablehlo.")))
      foreign = op;
  }
  if (!foreign) return absl::OkStatus();
  return ErrorAt(graph, foreign,
                 "--tfl-quantize-weights takes a converted model; give "
                 "--tfl-convert before it");
}

// `type` is "f16" or "i8".
inline absl::StatusOr<std::vector<Pass>> QuantizeWeightsPasses(
    std::string_view type) {
  if (type != "f16" && type != "i8") {
    return absl::InvalidArgumentError(
        "--tfl-quantize-weights takes f16 or i8, not '" + std::string(type) +
        "'");
  }
  std::vector<Pass> passes =
      type == "i8" ? NarrowingPasses(weights_i8::kRules, Sparing::kSmallest)
                   : NarrowingPasses(weights_f16::kRules, Sparing::kNone);
  passes.insert(passes.begin(), {.prepare = CheckIsConverted});
  return passes;
}

}  // namespace graft::tfl

#endif  // GRAFT_PATTERNS_TFL_DEPLOY_QUANTIZE_WEIGHTS_H_
