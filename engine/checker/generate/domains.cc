#include "graft/engine/checker/generate/domains.h"

#include <algorithm>
#include <array>

namespace graft::checker {
namespace {

// Those that are drawn, the most common first.
constexpr auto kElements = [] {
  using enum TypeKind;
  return std::array{kF32, kI32, kI64, kI1,   kQuantized, kF16, kI8,
                    kU8,  kI16, kF64, kBF16, kU16,       kU32, kComplex64};
}();
// These are drawn only for an op that names them.
constexpr auto kRareElements = [] {
  using enum TypeKind;
  return std::array{kIndex, kS32, kS64, kS8, kS16, kNone};
}();

Domain Unpack(const ArgumentDomain& table) {
  Domain domain = {.shape = table.shape, .contents = table.contents};
  for (const TypeKind kind : kElements) {
    if (table.elements.Has(kind)) domain.elements.push_back(kind);
  }
  for (const TypeKind kind : kRareElements) {
    if (table.elements.Names(kind)) domain.elements.push_back(kind);
  }
  for (const Container container :
       {Container::kTensor, Container::kScalar, Container::kVector}) {
    if (table.containers.Names(container))
      domain.containers.push_back(container);
  }
  for (int kind = 0; kind < KindSet::kMaxKinds; ++kind) {
    if (table.attr_kinds.Names(kind))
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

bool Domain::AllowsSortOf(TypeKind element) const {
  const auto sort = [](TypeKind kind) {
    if (IsFloat(kind)) return TypeKind::kF32;
    return IsInteger(kind) && kind != TypeKind::kI1 ? TypeKind::kI32 : kind;
  };
  return elements.empty() ||
         std::ranges::count(elements, sort(element), sort) > 0;
}

Container Domain::ContainerFor(Container wanted) const {
  if (containers.empty()) return Container::kTensor;
  return std::ranges::count(containers, wanted) > 0 ? wanted : containers[0];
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
