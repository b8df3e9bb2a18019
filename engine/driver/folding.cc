#include "graft/engine/driver/folding.h"

#include <algorithm>
#include <vector>

#include "graft/engine/driver/deferred_fold.h"
#include "graft/runtime/functions/builders.h"
#include "graft/runtime/ir/inference.h"
#include "graft/runtime/ir/limits.h"

namespace graft::driver {
namespace {

// A fold may add this much to a model, or a quarter of what it replaces.
constexpr int64_t kFreeBytes = int64_t{16} << 10;

// A splat takes no room in a file, but a kernel may visit each of its elements,
// and that of a product or a window does so many times.
int64_t MaxSplatElements(Op op) {
  return op.Has(kElementwise) || op.Has(kMovesData) ? 1 << 22 : 1 << 16;
}

// The size that a constant of the type has in a model.
int64_t BytesOf(Type type) {
  return type.AsTensor().num_elements() * ByteWidth(type.storage_kind());
}

// Quantized arithmetic is the runtime's to round, so it is never folded.
bool HoldsNumbers(Type type) {
  if (!type) return false;
  const Type tensor = type.AsTensor();
  return tensor.is_tensor() && tensor.has_static_shape() &&
         ByteWidth(tensor.element_kind()) > 0;
}

bool HasTrustedShape(Builder& builder, Value value) {
  const Op op = value.defining_op();
  return !op || FindShapeConflict(builder, op) == nullptr;
}

bool CanRead(Builder& builder, Op op, Value operand) {
  if (op.Has(kReadsOnlyShapes)) return HasTrustedShape(builder, operand);
  if (operand.type().kind() == TypeKind::kNone) return true;
  const Dense tensor = Dense::Of(operand.constant());
  return tensor && tensor.type().AsTensor() == operand.type().AsTensor() &&
         HoldsNumbers(operand.type()) &&
         !(tensor.is_splat() && tensor.size() > MaxSplatElements(op));
}

bool ReadsOnlyConstants(Op op) {
  for (Value operand : op.operands()) {
    if (!operand.constant()) return false;
  }
  return op.Has(kPure) && !op.Has(kNeverFold);
}

// Whether folding `op` frees the room of a constant, once its other users have
// folded too. Each user of weights may need them in a layout of its own, but
// arithmetic is not worth a copy.
bool Replaces(Builder& builder, Op op, Value constant) {
  if (op.Has(kReadsOnlyShapes) || constant.num_uses() > kMaxFoldedCopies) {
    return false;
  }
  for (const Use* use : constant.uses()) {
    const Op user = use->user;
    if (user == op || (op.Has(kMovesData) && ReadsOnlyConstants(user))) {
      continue;
    }
    builder.LookAhead();
    return false;
  }
  return true;
}

// How large the results may be together.
int64_t Allowance(Builder& builder, Op op) {
  std::vector<ValueStorage*> replaced;
  for (Value operand : op.operands()) {
    if (operand.constant() && Replaces(builder, op, operand)) {
      replaced.push_back(operand.storage());
    }
  }
  std::ranges::sort(replaced);
  int64_t bytes = 0;
  for (size_t i = 0; i < replaced.size(); ++i) {
    if (i == 0 || replaced[i] != replaced[i - 1]) {
      bytes += BytesOf(replaced[i]->type);
    }
  }
  return bytes + std::max(kFreeBytes, bytes / 4);
}

// The static types of the results. Empty if the op must stay.
std::vector<Type> FoldedTypes(Builder& builder, Op op) {
  std::vector<Type> types;
  int64_t allowance = Allowance(builder, op);
  for (int i = 0; i < op.num_results(); ++i) {
    const Type type = InferResult(builder, op, i).type;
    if (!HoldsNumbers(type)) return {};
    if (type != op.result(i).type() && IsPinned(op.result(i))) return {};
    allowance -= BytesOf(type);
    if (allowance < 0) return {};
    types.push_back(type);
  }
  return types;
}

void SwapResultTypes(Op op, std::vector<Type>& types) {
  for (int i = 0; i < op.num_results(); ++i) {
    std::swap(op.result(i).storage()->type, types[i]);
  }
}

std::string_view DialectOf(std::string_view op_name) {
  return op_name.substr(0, op_name.find('.'));
}

// A constant op of the root's own dialect, if one can hold the value.
Value OwnConstant(Rewriter& rewriter, Attr value) {
  Context& context = rewriter.context();
  for (int opcode = 1; opcode < context.num_opcodes(); ++opcode) {
    const OpDef& def = *context.DefOf(opcode);
    if ((def.traits & kConstantLike) == 0 ||
        DialectOf(def.name) != DialectOf(rewriter.root().name())) {
      continue;
    }
    const Type type = value.type();
    const Op op = rewriter.Build(context.GetOp(def.name), {}, {value},
                                 {.types = {&type, 1}});
    if (op) return op.result();
  }
  return {};
}

Value ValueOf(Rewriter& rewriter, Dense tensor, Type type) {
  // Weights that pass through an op are not written twice.
  if (tensor.storage()->permanent && tensor.storage()->id == 0) {
    for (Value operand : rewriter.root().operands()) {
      if (operand.constant() == tensor) return operand;
    }
  }
  const Attr value = tensor.type() == type ? Keep(tensor) : tensor.As(type);
  const Value own = value && rewriter.root().Has(kFoldsInDialect)
                        ? OwnConstant(rewriter, value)
                        : Value();
  return own ? own : rewriter.Constant(value);
}

}  // namespace

bool HasNoEffects(Op op) {
  bool pure = op.Has(kPure);
  if (pure && op.num_regions() > 0) {
    Walk(op,
         [&](Op inner) { pure &= inner.Has(kPure) || inner.Has(kTerminator); });
  }
  return pure;
}

void FoldConstants(Rewriter& rewriter) {
  const Op op = rewriter.root();
  if (!HasNoEffects(op) || op.Has(kNeverFold) || op.def()->kernel == nullptr) {
    return;
  }
  for (Value operand : op.operands()) {
    if (!CanRead(rewriter, op, operand)) return;
  }
  std::vector<Type> types = FoldedTypes(rewriter, op);
  if (types.empty() || op.def()->verify(rewriter, op) != nullptr) return;

  std::vector<Value> constants;
  SwapResultTypes(op, types);  // A kernel reads them from its op.
  for (int i = 0; i < op.num_results(); ++i) {
    Dense tensor = DeferFold(op, i);
    if (!tensor) tensor = op.def()->kernel(rewriter, op, i);
    const Type type = op.result(i).type();
    if (!tensor || tensor.type().AsTensor() != type.AsTensor()) break;
    constants.push_back(ValueOf(rewriter, tensor, type));
  }
  SwapResultTypes(op, types);
  rewriter.Replace(constants);
}

}  // namespace graft::driver
