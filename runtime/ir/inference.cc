#include "graft/runtime/ir/inference.h"

namespace graft {
namespace {

Ints InferShape(Builder& builder, Op op, int index) {
  const auto result_shape =
      op.def() != nullptr ? op.def()->result_shape : nullptr;
  return result_shape != nullptr ? result_shape(builder, op, index)
                                 : Ints::Unknown();
}

bool Equals(const Ints& shape, Type type) {
  return shape && type.has_rank() && Span<int64_t>(shape) == type.dims();
}

const char* Conflict(const Ints& shape, Type declared) {
  if (shape.conflict() != nullptr) return shape.conflict();
  if (Equals(shape, declared) ||
      MergeShapes(shape, declared.shape()).conflict() == nullptr) {
    return nullptr;
  }
  return "its operands give another shape than its result's type has";
}

}  // namespace

Inferred InferResult(Builder& builder, Op op, int index) {
  const Type declared = op.result(index).type();
  const Ints shape = InferShape(builder, op, index);
  Type type;
  if (declared) {
    if (const char* conflict = Conflict(shape, declared)) return {{}, conflict};
    if (!shape || !declared.is_tensor() || declared.has_static_shape()) {
      return {declared};
    }
    type = declared.WithShape(MergeShapes(shape, declared.shape()));
  } else {
    if (shape.conflict() != nullptr) return {{}, shape.conflict()};
    if (op.def() == nullptr || op.def()->result_element == nullptr) return {};
    const Type element = op.def()->result_element(builder, op, index);
    if (!element || element.kind() == TypeKind::kNone) return {element};
    type = Type::Tensor(shape, element);
  }
  return {type, type ? nullptr : "a size is negative or too large"};
}

const char* FindShapeConflict(Builder& builder, Op op) {
  for (int i = 0; i < op.num_results(); ++i) {
    const char* conflict =
        Conflict(InferShape(builder, op, i), op.result(i).type());
    if (conflict != nullptr) return conflict;
  }
  return nullptr;
}

bool IsPinned(Value value) {
  for (Use* use : value.uses()) {
    if (PinsOperands(use->user)) return true;
  }
  return false;
}

}  // namespace graft
