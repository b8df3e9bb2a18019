// An op that is being drawn, argument by argument.

#ifndef GRAFT_ENGINE_CHECKER_GENERATE_PARTIAL_OP_H_
#define GRAFT_ENGINE_CHECKER_GENERATE_PARTIAL_OP_H_

#include <vector>

#include "graft/engine/checker/generate/draw_structure.h"
#include "graft/engine/checker/generate/recipe.h"
#include "graft/runtime/ir/graph.h"

namespace graft::checker {

// A value, and what it holds when the graph runs. That is null for `none`.
struct Operand {
  Value value;
  Dense tensor;
};

// What the user of an op's result would accept.
struct Expectation {
  // No op is drawn with elements of this kind.
  static constexpr TypeKind kAnyElement = TypeKind::kOpaque;

  // What an op that is to meet this one asks of an argument.
  Expectation Of(Random& random, const Domain& domain) const;

  TypeKind element;
  int rank = -1;  // Any.
  // The result is to be a list of sizes or the like.
  bool is_list = false;
};

// Such as f32 or vector<2xf32>, for a tensor type. Null if it cannot be.
Type InContainer(Container container, Type tensor);

struct PartialOp {
  const Plan::Node& planned() const { return recipe.plan->nodes[node]; }
  const Choices& choices() const { return recipe.choices[node]; }
  const Domain& DomainOf(int argument) const {
    return domains.arguments[argument];
  }
  Context& context() const { return graph.context(); }

  Container ContainerOf(const Domain& domain) const {
    return domain.ContainerFor(recipe.style.container);
  }

  // Null if there is none yet.
  Dense FirstOf(int argument) const;
  Dense FirstData() const;
  // That of FirstData, or else of a scalar.
  Ints DataShape() const;
  std::vector<Operand> AllOperands() const;

  // What a word of a statement stands for.
  Structure Given(const Statement& statement, int word) const;
  // For a domain that IsStructured.
  Structure DrawStructured(Random& random, const Domain& domain) const;
  // An element type of the domain, for a tensor of that shape.
  Type DrawElement(Random& random, const Domain& domain, TypeKind preferred,
                   const Ints& shape) const;

  Graph& graph;
  const Recipe& recipe;
  const Precedents& precedents;
  int node;
  const OpDomains& domains;
  Expectation expected;
  std::vector<std::vector<Operand>> operands;  // By entry of OpDef::operands.
  std::vector<Attr> attrs;
};

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_GENERATE_PARTIAL_OP_H_
