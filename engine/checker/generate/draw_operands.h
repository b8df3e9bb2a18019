// Draws the tensor for an operand, to fit the arguments that the op has so far.

#ifndef GRAFT_ENGINE_CHECKER_GENERATE_DRAW_OPERANDS_H_
#define GRAFT_ENGINE_CHECKER_GENERATE_DRAW_OPERANDS_H_

#include <optional>

#include "graft/engine/checker/generate/partial_op.h"

namespace graft::checker {

// `leaf` is the node that stands for the argument. It gives null for `none`,
// and nothing if no tensor can fit.
std::optional<Dense> DrawOperand(const PartialOp& op, int argument, int leaf,
                                 bool constant);

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_GENERATE_DRAW_OPERANDS_H_
