#include "graft/runtime/ir/inference.h"

#include <algorithm>

namespace graft {
namespace {

inline Ints InferShape(Builder& builder, Op op, int index) {
  const auto result_shape =
      op.def() != nullptr ? op.def()->result_shape : nullptr;
  return result_shape != nullptr ? result_shape(builder, op, index)
                                 : Ints::Unknown();
}

inline bool HasSizes(Type type, const int64_t* sizes, int rank) {
  return type.rank() == rank &&
         std::equal(sizes, sizes + rank, type.storage()->dims);
}

// The common case, which is worth a test of its own.
inline bool IsShapeOf(const Ints& shape, Type type) {
  return shape && HasSizes(type, shape.data(), shape.size());
}

// Most ops keep their operand's shape, and that needs no list to be made.
inline bool PlainlyFits(Op op, Type declared) {
  if (!op.Has(kKeepsShape)) return false;
  const Type given = op.operand(0).type();
  return given == declared ||
         (given.has_rank() &&
          HasSizes(declared, given.storage()->dims, given.rank()));
}

const char* Conflict(const Ints& shape, Type declared) {
  if (shape.conflict() != nullptr) return shape.conflict();
  if (MergeShapes(shape, declared.shape()).conflict() == nullptr)
    return nullptr;
  return "its operands give another shape than its result's type has";
}

Inferred Checked(Type type) {
  return {type, type ? nullptr : "a size is negative or too large"};
}

Inferred Refine(Type declared, const Ints& shape) {
  if (const char* conflict = Conflict(shape, declared)) return {{}, conflict};
  if (!shape || !declared.is_tensor() || declared.has_static_shape() ||
      declared.is_spelled()) {
    return {declared};
  }
  return Checked(declared.WithShape(MergeShapes(shape, declared.shape())));
}

// A shape and an element do not say that a result is a vector, or has an
// encoding. It is whatever the operand or the constant of that shape is.
inline Type InContainer(Op op, Type plain, Type element) {
  const auto is_model = [&](Type type) {
    return type && type.is_spelled() &&
           type.WithShape(plain.shape()) == type.WithShape(type.shape());
  };
  for (int i = 0; i < op.num_operands(); ++i) {
    const Type type = op.operand(i).type();
    if (is_model(type)) return type.WithElement(element);
  }
  const Attr value = op.Has(kConstantLike) ? op.slots()[0] : Attr();
  return value && is_model(value.type()) ? value.type() : plain;
}

}  // namespace

Inferred InferResult(Builder& builder, Op op, int index) {
  const Type declared = op.result(index).type();
  if (declared && PlainlyFits(op, declared)) return {declared};
  const Ints shape = InferShape(builder, op, index);
  if (declared) {
    return IsShapeOf(shape, declared) ? Inferred{declared}
                                      : Refine(declared, shape);
  }
  if (shape.conflict() != nullptr) return {{}, shape.conflict()};
  if (op.def() == nullptr || op.def()->result_element == nullptr) return {};
  const Type element = op.def()->result_element(builder, op, index);
  if (!element || element.kind() == TypeKind::kNone) return {element};
  const Type plain = Type::Tensor(shape, element);
  return Checked(plain ? InContainer(op, plain, element) : plain);
}

const char* FindShapeConflict(Builder& builder, Op op) {
  for (int i = 0; i < op.num_results(); ++i) {
    const Type declared = op.result(i).type();
    if (PlainlyFits(op, declared)) continue;
    const Ints shape = InferShape(builder, op, i);
    if (IsShapeOf(shape, declared)) continue;
    if (const char* conflict = Conflict(shape, declared)) return conflict;
  }
  return nullptr;
}

int GroupOfResult(Op op, int64_t index) {
  int group = 0;
  for (; group + 1 < op.def()->results.size(); ++group) {
    index -= op.result_group(group).size();
    if (index < 0) break;
  }
  return group;
}

bool IsPinned(Value value) {
  for (Use* use : value.uses()) {
    if (PinsOperands(use->user)) return true;
  }
  return false;
}

}  // namespace graft
