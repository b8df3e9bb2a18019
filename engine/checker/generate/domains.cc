#include "graft/engine/checker/generate/domains.h"

#include <algorithm>

namespace graft::checker {
namespace {

// Those that are drawn, the most common first.
constexpr TypeKind kElements[] = {
    TypeKind::kF32, TypeKind::kI32,       TypeKind::kI64,
    TypeKind::kI1,  TypeKind::kQuantized, TypeKind::kF16,
    TypeKind::kI8,  TypeKind::kU8,        TypeKind::kI16,
    TypeKind::kF64, TypeKind::kBF16,      TypeKind::kU16,
    TypeKind::kU32, TypeKind::kIndex,     TypeKind::kComplex64,
    TypeKind::kNone};

Domain Unpack(const ArgumentDomain& table) {
  Domain domain = {.shape = table.shape, .contents = table.contents};
  for (const TypeKind kind : kElements) {
    const bool must_be_named =
        kind == TypeKind::kNone || kind == TypeKind::kIndex;
    if (table.elements.is_all() ? !must_be_named : table.elements.Has(kind))
      domain.elements.push_back(kind);
  }
  for (int kind = 0; kind <= static_cast<int>(AttrKind::kOpaque); ++kind) {
    if (!table.attr_kinds.is_all() && table.attr_kinds.Has(kind))
      domain.attr_kinds.push_back(static_cast<AttrKind>(kind));
  }
  return domain;
}

// Data come first, since the rest is made to fit them.
int Lateness(const Domain& domain) {
  if (domain.shape.pick == Pick::kPerChannel) return 2;
  return domain.contents.pick != Pick::kAnything ? 1 : 0;
}

void Schedule(int argument, OpDomains& op, std::vector<bool>& seen) {
  if (argument < 0 || seen[argument]) return;
  seen[argument] = true;
  for (const Statement* statement :
       {&op.arguments[argument].shape, &op.arguments[argument].contents}) {
    for (const Statement::Word& word : statement->words)
      Schedule(word.argument, op, seen);
  }
  op.order.push_back(argument);
}

}  // namespace

bool Domain::Allows(TypeKind element) const {
  return std::ranges::count(elements, element) > 0;
}

bool Domain::AllowsRank(int rank) const {
  if (contents.pick >= Pick::kSizes || shape.pick == Pick::kPerChannel)
    return rank == 1;
  if (contents.pick >= Pick::kAxis && contents.pick <= Pick::kMask)
    return rank <= 1;
  return contents.pick != Pick::kPads || rank == 2;
}

bool Domain::SharesElementsWith(const Domain& other) const {
  return elements == other.elements && IsStructured() == other.IsStructured();
}

OpDomains::OpDomains(const OpDef& def) {
  const int count = def.operands.size() + def.attrs.size();
  for (int i = 0; i < count + def.results.size(); ++i) {
    (i < count ? arguments : results)
        .push_back(
            Unpack(def.domains.empty() ? ArgumentDomain() : def.domains[i]));
  }
  std::vector<bool> seen(count);
  for (const int lateness : {0, 1, 2}) {
    for (int i = 0; i < count; ++i) {
      if (Lateness(arguments[i]) == lateness) Schedule(i, *this, seen);
    }
  }
}

}  // namespace graft::checker
