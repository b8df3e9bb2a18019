// What a node is to the graph around it: a constant or an input, how much its
// type tells, and whether the function returns it.

#ifndef GRAFT_ENGINE_CHECKER_GENERATE_ROLE_H_
#define GRAFT_ENGINE_CHECKER_GENERATE_ROLE_H_

#include "graft/engine/checker/generate/recipe.h"

namespace graft::checker {

class Role {
 public:
  Role(const Recipe& recipe, int node)
      : node_(recipe.plan->nodes[node]),
        choices_(recipe.choices[node]),
        vagueness_(recipe.style.vagueness),
        is_tangled_(recipe.style.is_tangled) {}

  // Of a leaf, which is data or a parameter of its op.
  bool IsConstant(bool is_data) const;
  // Which of so many earlier values an input is instead, or -1.
  int Alias(int count) const;
  Type InputType(Type actual) const;

  // Of an op. `result` has its inferred type.
  Type ResultType(Value result, Type actual) const;
  bool IsFollowing() const;

  bool Returns(Value value) const;

 private:
  bool IsPlain() const { return choices_.seeds[kRoleAspect] == 0; }
  Random RandomFor(uint64_t purpose) const {
    return Random(Mix(choices_.seeds[kRoleAspect], purpose));
  }
  // The example's, or null.
  Value TwinOf(Value result) const;

  const Plan::Node& node_;
  const Choices& choices_;
  Vagueness vagueness_;
  bool is_tangled_;
};

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_GENERATE_ROLE_H_
