// Draws an attribute, to fit the arguments that the op has so far.

#ifndef GRAFT_ENGINE_CHECKER_GENERATE_DRAW_ATTRIBUTES_H_
#define GRAFT_ENGINE_CHECKER_GENERATE_DRAW_ATTRIBUTES_H_

#include <string_view>

#include "graft/engine/checker/generate/partial_op.h"

namespace graft::checker {

// `leaf` is the node that stands for the argument. Null if it is to be absent,
// or if nothing is known to fit.
Attr DrawAttribute(const PartialOp& op, int argument, int leaf);

// A string, or a dialect's attribute if it is spelled as one.
Attr TextAsAttr(Context& context, std::string_view text);

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_GENERATE_DRAW_ATTRIBUTES_H_
