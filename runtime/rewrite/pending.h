// What a Rewriter holds of the rewrite in hand. Only its own sources include
// this.

#ifndef GRAFT_RUNTIME_REWRITE_PENDING_H_
#define GRAFT_RUNTIME_REWRITE_PENDING_H_

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "graft/runtime/rewrite/rewriter.h"
#include "graft/runtime/rewrite/target_gate.h"

namespace graft {

inline constexpr char kNoResult[] = "its result could not be computed";

struct Rewriter::Pending {
  std::vector<Op> ops;
  std::vector<Op> matched;
  std::vector<std::pair<Region*, Region*>> regions;  // From and to.
  std::optional<TargetGate> own_gate;
  std::string objection;

  // The rest is for an intricate rewrite.
  std::vector<Op> functions;
  // By module, once it has been asked for a name.
  absl::flat_hash_map<const Block*, absl::flat_hash_set<const AttrStorage*>>
      symbols;
  // Constants of the graph that it takes for its own. The host hoists them.
  std::vector<Op> reused;
  // Of several roots, those that do not stay, and what their results become.
  std::vector<Op> changing;
  std::vector<Value> replacements;
  std::vector<Op> order;
  Op last_root;
};

}  // namespace graft

#endif  // GRAFT_RUNTIME_REWRITE_PENDING_H_
