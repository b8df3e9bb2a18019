// An op's definition.

#ifndef GRAFT_TBLGEN_MODEL_OP_H_
#define GRAFT_TBLGEN_MODEL_OP_H_

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "graft/tblgen/model/form.h"
#include "llvm/ADT/DenseMap.h"

namespace graft::tblgen {

// An operand, an attribute, a result or a region.
struct OpPart {
  enum Kind : uint8_t { kOperand, kAttr, kResult, kRegion };

  Kind kind;
  int index;  // Among those of its kind.
  const Record* constraint;
  Arity arity;
  Variable variable;
};

// The type of `to` follows from that of `from`, by a trait.
struct TypeRelation {
  const OpPart* from;
  const OpPart* to;
  const DagInit* transform;  // Over $_self. Null for the same type.
  const Record* trait;
};

// What patterns need to know of an op.
struct OpSpec {
  bool Has(StringRef trait) const;
  bool HasOneResult() const {
    return results.size() == 1 && results[0].arity == Arity::kOne;
  }
  bool HasFixedOperands() const;
  bool HasFixedResults() const;
  const OpPart* FindPart(StringRef name) const;
  // What sets a field such as "resultShape": an Extend, the op or a trait.
  const Record* OwnerOf(StringRef field) const;
  const DagInit* Inference(StringRef field) const {
    return DagField(OwnerOf(field), field);
  }
  // Those of AllTypesMatch, TypesMatchWith and FirstAttrDerivedResultType.
  std::vector<TypeRelation> TypeRelations() const;
  // The one that gives a result's type from an argument that is always there.
  std::optional<TypeRelation> RelationGiving(const OpPart& result) const;
  // Whether result types can be worked out with none declared.
  bool InfersResultTypes() const;

  const Record* record;
  std::string name;  // "tfl.add"
  // Its OpLibrary, or null for a user's op, and its place there.
  const Record* library;
  int index = 0;
  std::vector<const Record*> traits = {};
  std::vector<OpPart> operands = {};
  // Those of the AttrSized traits come last, and are not among `arguments`.
  std::vector<OpPart> attrs = {};
  std::vector<OpPart> results = {};
  std::vector<OpPart> regions = {};
  // Operands and attributes, in the order in which patterns list them.
  std::vector<const OpPart*> arguments = {};
  std::vector<const Record*> extensions = {};
  // Of a group, which stands for what its ops have in common: see op_group.h.
  std::vector<const OpSpec*> members = {};
};

// Whether the engine knows how the op of this name is laid out, so that no
// other definition can take its place.
bool IsStructuralOp(StringRef name);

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
  const Expr* multiply_adds = nullptr;
  const Expr* inner_loops = nullptr;
  std::optional<Form> form = {};
  const Expr* axis_roles = nullptr;
  // The graft::AxisUse of the arguments that have one, as in "kData".
  llvm::DenseMap<const OpPart*, StringRef> axis_uses{};
};

// An AttrDef. Its parts are checked and written as the attributes of an op.
struct AttrSpec {
  std::unique_ptr<OpSpec> parts;
  OpBehavior behavior;
};

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_MODEL_OP_H_
