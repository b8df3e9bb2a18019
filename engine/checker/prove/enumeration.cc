#include "graft/engine/checker/prove/enumeration.h"

#include <algorithm>
#include <vector>

namespace graft::prover {
namespace {

constexpr int kMostEnumeratedBits = 16;

}  // namespace

std::optional<Decision> Enumerate(const Claim& claim) {
  const Nodes nodes = Subterms(claim.Roots());
  Assignment assignment;
  int num_bits = 0;
  for (const Node* node : nodes) {
    if (node->op != Primitive::kVariable) continue;
    num_bits += BitWidth(node->kind);
    if (node->is_real() || num_bits > kMostEnumeratedBits) return std::nullopt;
    assignment.emplace_back(node, node->drawn);
  }
  // By id.
  std::vector<Number> values(nodes.back()->id + 1, int64_t{0});
  for (const Node* node : nodes) values[node->id] = node->drawn;
  std::vector<Number> operands;
  Decision decision = {Decision::kVacuous};
  for (int64_t bits = 0; bits < int64_t{1} << num_bits; ++bits) {
    int64_t rest = bits;
    for (auto& [variable, value] : assignment) {
      const int width = BitWidth(variable->kind);
      value = kernels::Convert(rest % (int64_t{1} << width), variable->kind);
      values[variable->id] = value;
      rest >>= width;
    }
    for (const Node* node : nodes) {
      if (node->operands.empty()) continue;
      operands.clear();
      for (const Node* operand : node->operands)
        operands.push_back(values[operand->id]);
      values[node->id] = Evaluate(node->op, operands, node->kind);
    }
    if (std::ranges::any_of(claim.assumptions, [&](const Node* assumption) {
          return values[assumption->id].integer == 0;
        }))
      continue;
    if (!AreAlike(values[claim.original->id], values[claim.rewritten->id]))
      return Decision{Decision::kDoubted, {}, {assignment}};
    decision.kind = Decision::kProved;
  }
  return decision;
}

}  // namespace graft::prover
