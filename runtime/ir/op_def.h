// What `graft-tblgen -gen-ops` knows about an op, as constant tables.
#ifndef GRAFT_RUNTIME_IR_OP_DEF_H_
#define GRAFT_RUNTIME_IR_OP_DEF_H_

#include <cstdint>

#include "graft/runtime/ir/domain.h"
#include "graft/runtime/ir/span.h"

namespace graft {

class Attr;
class Builder;
class Dense;
class Ints;
class Op;
class Type;
struct DialectAttrDef;
struct OpForm;
struct Target;

// Each is documented at its `NativeTrait` in patterns/base/op.td.
enum Trait : uint32_t {
  kPure = 1 << 0,
  kConstantLike = 1 << 1,
  kTerminator = 1 << 2,
  kIsolatedFromAbove = 1 << 3,
  kCommutative = 1 << 4,
  kElementwise = 1 << 5,
  kMovesData = 1 << 6,
  kPinsOperandTypes = 1 << 7,
  kNeverFold = 1 << 8,
  kReadsOnlyShapes = 1 << 9,
  kCostsNothing = 1 << 10,
  kCallsFunction = 1 << 15,
  // Their attributes have the last slots, in this order.
  kAttrSizedOperandSegments = 1 << 11,
  kAttrSizedResultSegments = 1 << 12,

  // No op declares these.
  kKeepsShape = 1 << 13,      // `result_shape` is the first operand's.
  kFoldsInDialect = 1 << 14,  // Its dialect has a constant op for folds.
};

enum class Arity : uint8_t { kOne, kOptional, kVariadic };

// What an argument has to do with the op's axes: see patterns/base/axes.td.
enum class AxisUse : uint8_t { kNone, kData, kNamesAxes, kEntryPerAxis };

// An operand or a result, or a run of them.
struct ValueDef {
  const char* name;
  Arity arity;
  AxisUse axis_use = AxisUse::kNone;
};

struct AttrDef {
  const char* name;
  bool required;
  // Null if there is no default.
  Attr (*make_default)(Builder&);
  AxisUse axis_use = AxisUse::kNone;
};

// The functions are null where the definition says nothing. Their `int` is the
// index of a result.
struct OpDef {
  const char* name;
  uint32_t traits;
  // Tells apart two definitions of one name.
  uint32_t signature;
  Span<ValueDef> operands;
  Span<AttrDef> attrs;  // In the order of their slots.
  Span<ValueDef> results;
  int num_regions;
  // What is wrong with the op, or null. VerifyOp says it in full. Never null.
  const char* (*verify)(Builder&, Op);
  // How many results an op with a variadic result has, or kDynamic.
  int64_t (*result_count)(Builder&, Op);
  Ints (*result_shape)(Builder&, Op, int);
  Type (*result_element)(Builder&, Op, int);
  // The result, given that the operands are constants. Null if it is undefined
  // there; the builder then has the reason.
  Dense (*kernel)(Builder&, Op, int);
  // An AxisRole for each axis of its data.
  Ints (*axis_roles)(Builder&, Op, int) = nullptr;
  // Its work, as patterns/base/cost.td counts it.
  int64_t (*multiply_adds)(Builder&, Op, int) = nullptr;
  int64_t (*inner_loops)(Builder&, Op, int) = nullptr;
  // For each of its operands, attributes and results, in that order.
  Span<ArgumentDomain> domains = {};
  // How its custom form is read, or null.
  const OpForm* form = nullptr;
};

// Ops that are compiled together, sorted by name. An op's number is its index
// here; a Context gives it an opcode.
struct OpLibrary {
  Span<OpDef> ops;
  Span<const DialectAttrDef*> attrs = {};
  // Whether it comes with Graft, and so yields to a user's definitions.
  bool is_built_in = false;
  Span<Target> targets = {};
};

struct OpRef {
  const OpLibrary* library;
  int index;
};

// module, func, return, call and arith.constant. Every Context has them.
namespace core {
extern const OpLibrary kOps;
}  // namespace core

}  // namespace graft

#endif  // GRAFT_RUNTIME_IR_OP_DEF_H_
