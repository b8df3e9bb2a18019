// The domains of an op's arguments, in the form and the order in which the
// generator draws from them.

#ifndef GRAFT_ENGINE_CHECKER_GENERATE_DOMAINS_H_
#define GRAFT_ENGINE_CHECKER_GENERATE_DOMAINS_H_

#include <vector>

#include "graft/runtime/ir/attr.h"
#include "graft/runtime/ir/op_def.h"

namespace graft::checker {

struct Domain {
  bool Allows(TypeKind element) const;
  // Whether it allows some element of that sort: floats, integers or booleans.
  bool AllowsSortOf(TypeKind element) const;
  // `wanted`, if it allows that.
  Container ContainerFor(Container wanted) const;
  bool AllowsRank(int rank) const;
  // Operands of one constraint and one sort mostly have to have one element
  // type.
  bool SharesElementsWith(const Domain& other) const;
  bool IsStructured() const { return contents.pick >= Pick::kAxis; }

  // Whether it takes a graph's data, and not a parameter of the op.
  bool IsData() const {
    return contents.pick == Pick::kAnything && shape.pick != Pick::kShape &&
           shape.pick != Pick::kPerChannel;
  }

  // The most common first.
  std::vector<TypeKind> elements = {};
  std::vector<Container> containers = {};
  // Empty if an attribute may be of any kind.
  std::vector<AttrKind> attr_kinds = {};
  Statement shape;
  Statement contents;
};

struct OpDomains {
  explicit OpDomains(const OpDef& def);

  // For each entry of OpDef::operands, and then for each attribute.
  std::vector<Domain> arguments;
  std::vector<Domain> results;
  // The arguments, each after those that its statements name.
  std::vector<int> order;
};

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_GENERATE_DOMAINS_H_
