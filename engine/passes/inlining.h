// Puts the bodies of functions in the place of the ops that refer to them.

#ifndef GRAFT_ENGINE_PASSES_INLINING_H_
#define GRAFT_ENGINE_PASSES_INLINING_H_

#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "graft/runtime/ir/graph.h"

namespace graft {

// An op that runs functions.
struct Caller {
  enum Kind : uint8_t {
    // Its callee's ops take its place.
    kCall,
    // It becomes `with_regions`. A loop's regions take its operands. Those of a
    // branch use all but the first where they are, which alone stays.
    kLoop,
    kBranch,
  };

  Kind kind;
  std::string_view op;
  // The attributes that hold the @name of a function, or a list of those.
  std::vector<std::string_view> callees;
  // An op that gives its operand another type, where a callee's is not the
  // caller's.
  std::string_view cast = {};
  std::string_view with_regions = {};
};

inline constexpr int kMaxCallDepth = 256;
inline constexpr int64_t kMaxInlinedOps = 2'500'000;

// Inlines into every function that stays, and removes the private functions
// that are then unused. An op stays if a callee has no body or does not fit it.
// Recursion is an error, as is passing the limits above.
absl::Status InlineCalls(Graph& graph, Span<Caller> callers);

}  // namespace graft

#endif  // GRAFT_ENGINE_PASSES_INLINING_H_
