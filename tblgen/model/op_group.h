// A group of ops is an OpSpec with `members`, and with the traits and results
// that those have in common. Patterns reach their arguments through Parameters.

#ifndef GRAFT_TBLGEN_MODEL_OP_GROUP_H_
#define GRAFT_TBLGEN_MODEL_OP_GROUP_H_

#include <string>
#include <utility>
#include <vector>

#include "graft/tblgen/model/op.h"

namespace graft::tblgen {

// The ops of a group, or the op itself.
inline std::vector<const OpSpec*> MembersOf(const OpSpec& op) {
  return op.members.empty() ? std::vector{&op} : op.members;
}

// "TFL_AddOp", "TFL_Pools"
inline std::string TitleOf(const OpSpec& op) {
  return op.members.empty() ? op.record->getName().str() : op.name;
}

// Whether it stands for every spelling of the constant op.
inline bool IsAnyConstant(const OpSpec& op) {
  return op.members.empty() && IsDef(op.record, "Arith_ConstantOp");
}

// A generated function that gives the index of an argument in each op.
struct Lookup {
  std::string name;
  std::vector<std::pair<const OpSpec*, int>> indices;
};

// An operand, an attribute or a region that an op has, or each op of a group.
struct Parameter {
  // Its index, as C++ over the Op `op`.
  std::string IndexIn(const std::string& op) const;
  // What stands there, likewise. `offset` is added to the index, as in " + 1".
  std::string AccessIn(const std::string& op,
                       const std::string& offset = "") const;

  OpPart::Kind kind;
  std::string name;
  Type type;
  Arity arity;
  const Record* constraint;
  // Whether every op declares just that constraint.
  bool is_uniform = true;
  // Whether every op has single operands alone.
  bool is_plain = true;
  // Among those of its kind, unless the ops differ and there is a `lookup`.
  int index = 0;
  const Lookup* lookup = nullptr;
};

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_MODEL_OP_GROUP_H_
