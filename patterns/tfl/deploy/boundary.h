// --tfl-strip-quantization, after the rules of boundary.td.

#ifndef GRAFT_PATTERNS_TFL_DEPLOY_BOUNDARY_H_
#define GRAFT_PATTERNS_TFL_DEPLOY_BOUNDARY_H_

#include "graft/engine/passes/boundary.h"

namespace graft::tfl {

inline absl::Status StripQuantization(Graph& graph) {
  return StripBoundary(graph, [](Op op) {
    return op.name() == "tfl.quantize" || op.name() == "tfl.dequantize";
  });
}

}  // namespace graft::tfl

#endif  // GRAFT_PATTERNS_TFL_DEPLOY_BOUNDARY_H_
