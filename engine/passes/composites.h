// Composites that only wrap an op which Graft knows.

#ifndef GRAFT_ENGINE_PASSES_COMPOSITES_H_
#define GRAFT_ENGINE_PASSES_COMPOSITES_H_

#include <string_view>

#include "graft/runtime/ir/graph.h"

namespace graft {

struct CompositeOp {
  std::string_view op;
  // The attributes with the name of the wrapped op, and with its attributes.
  std::string_view name;
  std::string_view attributes;
  // The start of the names that are those of ops.
  std::string_view dialect;
};

// Puts the named op in the place of each composite that it fits.
void UnwrapComposites(Graph& graph, const CompositeOp& composite);

}  // namespace graft

#endif  // GRAFT_ENGINE_PASSES_COMPOSITES_H_
