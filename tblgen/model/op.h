// An op's definition.

#ifndef GRAFT_TBLGEN_MODEL_OP_H_
#define GRAFT_TBLGEN_MODEL_OP_H_

#include <string>
#include <vector>

#include "graft/tblgen/model/expr.h"
#include "llvm/ADT/DenseMap.h"

namespace graft::tblgen {

enum class Arity : uint8_t { kOne, kOptional, kVariadic };

// An operand, an attribute, a result or a region.
struct OpPart {
  enum Kind : uint8_t { kOperand, kAttr, kResult, kRegion };

  Kind kind;
  int index;  // Among those of its kind.
  const Record* constraint;
  Arity arity;
  Variable variable;
};

// What patterns need to know of an op.
struct OpSpec {
  bool Has(StringRef trait) const;
  bool HasOneResult() const {
    return results.size() == 1 && results[0].arity == Arity::kOne;
  }
  bool HasFixedOperands() const;
  bool HasFixedResults() const;
  // An expression such as "resultShape": the op's own, or else a trait's.
  const DagInit* Inference(StringRef field) const;
  // Whether result types can be worked out with none declared.
  bool InfersResultTypes() const;

  const Record* record;
  std::string name;  // "tfl.add"
  // Its OpLibrary, or null for a user's op, and its place there.
  const Record* library;
  int index = 0;
  std::vector<const Record*> traits = {};
  std::vector<OpPart> operands = {};
  std::vector<OpPart> attrs = {};
  std::vector<OpPart> results = {};
  std::vector<OpPart> regions = {};
  // Operands and attributes, in the order in which patterns list them.
  std::vector<const OpPart*> arguments = {};
  // Of a group, which stands for what its ops have in common: see op_group.h.
  std::vector<const OpSpec*> members = {};
};

// The expressions of an op's definition. They are over the variables of its
// parts, and those below. Each is null where the definition is silent.
struct OpBehavior {
  struct Check {
    const Expr* condition;
    std::string complaint;
    // The part whose kind or type is checked. `condition` is then over `self`.
    const OpPart* part = nullptr;
    const Variable* self = nullptr;
  };

  const OpSpec* spec;
  const Variable* op;
  const Variable* index;  // Of the result in question.
  std::vector<Check> checks = {};
  std::vector<const Expr*> defaults = {};  // For each attribute.
  const Expr* result_count = nullptr;
  const Expr* result_shape = nullptr;
  const Expr* result_element = nullptr;
  const Expr* kernel = nullptr;
  const Expr* axis_roles = nullptr;
  // The graft::AxisUse of the arguments that have one, as in "kData".
  llvm::DenseMap<const OpPart*, StringRef> axis_uses{};
};

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_MODEL_OP_H_
