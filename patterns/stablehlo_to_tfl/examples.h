#ifndef GRAFT_PATTERNS_STABLEHLO_TO_TFL_EXAMPLES_H_
#define GRAFT_PATTERNS_STABLEHLO_TO_TFL_EXAMPLES_H_

#include <string_view>

namespace graft::stablehlo {

// The text of examples.mlir.
extern const std::string_view kExamples;

}  // namespace graft::stablehlo

#endif  // GRAFT_PATTERNS_STABLEHLO_TO_TFL_EXAMPLES_H_
