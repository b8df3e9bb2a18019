// Copies what a rule matched into a function of its own.

#ifndef GRAFT_RUNTIME_REWRITE_OUTLINING_H_
#define GRAFT_RUNTIME_REWRITE_OUTLINING_H_

#include <string_view>

#include "graft/runtime/rewrite/rewriter.h"

namespace graft {

// Adds a private function that computes the root's results from `inputs`, and
// gives its symbol, which starts with `name`. Null if the ops need another
// value that is no constant, or if the root is in such a function: the rule
// would never end.
Attr OutlineMatched(Rewriter& rewriter, std::string_view name, Values inputs);

}  // namespace graft

#endif  // GRAFT_RUNTIME_REWRITE_OUTLINING_H_
