// Composites and custom calls that only wrap an op which Graft knows.

#ifndef GRAFT_ENGINE_PASSES_COMPOSITES_H_
#define GRAFT_ENGINE_PASSES_COMPOSITES_H_

#include <string>
#include <string_view>

#include "graft/runtime/ir/graph.h"

namespace graft {

struct CompositeOp {
  std::string_view op;
  // The attributes with the name of the wrapped op, and with its attributes.
  std::string_view name;
  std::string_view attributes;
  // The op that such a name stands for, or an empty string.
  std::string (*op_named)(std::string_view name);
};

// Puts the named op in the place of each composite that it fits.
void UnwrapComposites(Graph& graph, const CompositeOp& composite);

}  // namespace graft

#endif  // GRAFT_ENGINE_PASSES_COMPOSITES_H_
