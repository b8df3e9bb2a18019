#include "graft/engine/checker/prove/query.h"

#include <algorithm>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"

namespace graft::prover {
namespace {

using NodeSet = absl::flat_hash_set<const Node*>;

Query Copy(const Claim& claim, const NodeSet& hidden, Terms& terms) {
  Query query;
  absl::flat_hash_map<const Node*, const Node*> copies;
  const auto copy = [&](const auto& self, const Node* node) -> const Node* {
    if (node->is_constant()) return terms.Constant(node->drawn);
    if (const auto found = copies.find(node); found != copies.end())
      return found->second;
    if (node->op == Primitive::kVariable || hidden.contains(node)) {
      query.meanings.push_back(node);
      return copies[node] =
                 terms.Variable(std::ssize(query.meanings) - 1,
                                node->NarrowestKind(), Like(node->drawn, 0), 1);
    }
    Nodes operands;
    for (const Node* operand : node->operands)
      operands.push_back(self(self, operand));
    return copies[node] = terms.Make(node->op, std::move(operands), node->kind);
  };
  query.claim = {copy(copy, claim.original), copy(copy, claim.rewritten)};
  for (const Node* assumption : claim.assumptions)
    query.claim.assumptions.push_back(copy(copy, assumption));
  return query;
}

}  // namespace

Query Query::Of(const Claim& claim, Terms& terms) {
  return Copy(claim, {}, terms);
}

Query Query::Generalizing(const Claim& claim, int depth, Terms& terms) {
  absl::flat_hash_map<const Node*, int> sides;
  for (const Node* side : {claim.original, claim.rewritten}) {
    for (const Node* node : Subterms({side})) ++sides[node];
  }
  // How many shared operations are above a term, at the least.
  absl::flat_hash_map<const Node*, int> depths = {{claim.original, 0},
                                                  {claim.rewritten, 0}};
  NodeSet hidden;
  std::vector<const Node*> nodes = Subterms({claim.original, claim.rewritten});
  std::ranges::reverse(nodes);
  for (const Node* node : nodes) {
    const bool is_shared = sides[node] == 2 && node->sources != 0;
    // A rounding counts with the operation below it.
    const bool counts =
        is_shared && (node->op != Primitive::kConvert || !node->is_real());
    if (is_shared && depths[node] >= depth) hidden.insert(node);
    const int below = depths[node] + (counts ? 1 : 0);
    for (const Node* operand : node->operands) {
      int& least = depths.try_emplace(operand, below).first->second;
      least = std::min(least, below);
    }
  }
  return Copy({claim.original, claim.rewritten}, hidden, terms);
}

}  // namespace graft::prover
