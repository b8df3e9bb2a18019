#include "graft/engine/checker/generate/op_catalog.h"

#include <algorithm>

namespace graft::checker {

const OpDomains& OpCatalog::DomainsOf(const OpInfo& op) {
  return domains_.try_emplace(&op, *op.def).first->second;
}

template <class Test>
std::vector<const OpInfo*> OpCatalog::Find(const OpInfo& neighbour,
                                           const Test& test) const {
  const std::string_view dialect =
      neighbour.name.substr(0, neighbour.name.find('.') + 1);
  std::vector<const OpInfo*> found;
  for (int opcode = 1; opcode < context_.num_opcodes(); ++opcode) {
    const OpDef& def = *context_.DefOf(opcode);
    if (test(def) && std::string_view(def.name).starts_with(dialect)) {
      found.push_back(&context_.GetOp(static_cast<uint16_t>(opcode)));
    }
  }
  return found;
}

std::vector<const OpInfo*> OpCatalog::ElementwiseOps(const OpInfo& neighbour,
                                                     int num_operands) const {
  return Find(neighbour, [&](const OpDef& def) {
    return (def.traits & kElementwise) != 0 && def.kernel != nullptr &&
           def.operands.size() == num_operands &&
           std::ranges::none_of(def.attrs, &AttrDef::required);
  });
}

const OpInfo& OpCatalog::Terminator(const OpInfo& neighbour) const {
  const auto found = Find(neighbour, [](const OpDef& def) {
    return (def.traits & kTerminator) != 0;
  });
  return found.empty() ? context_.GetOp("func.return") : *found[0];
}

const OpInfo* OpCatalog::NoneOp(const OpInfo& neighbour) {
  const auto [entry, is_new] = none_ops_.emplace(&neighbour, nullptr);
  if (!is_new) return entry->second;
  const auto found = Find(neighbour, [](const OpDef& def) {
    return def.operands.empty() && def.results.size() == 1 &&
           OpDomains(def).results[0].elements == std::vector{TypeKind::kNone};
  });
  return entry->second = found.empty() ? nullptr : found[0];
}

}  // namespace graft::checker
