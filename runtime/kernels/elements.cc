#include "graft/runtime/kernels/elements.h"

#include "graft/runtime/ir/tensor_pool.h"

namespace graft::kernels {

bool AreNumbers(Builder& builder, Span<Dense> tensors) {
  for (Dense tensor : tensors) {
    if (!tensor) return false;
    if (ElementOf(tensor) != ElementOf(tensors[0]))
      return builder.Refuse<bool>(kElementsDiffer);
  }
  const TypeKind kind = tensors[0].type().element_kind();
  return IsFloat(kind) || (IsInteger(kind) && kind != TypeKind::kU64) ||
         builder.Refuse<bool>(kUnsupported);
}

Type Widened(Type element) {
  return Type::Get(element.context(),
                   IsFloat(element.kind()) ? TypeKind::kF64 : TypeKind::kI64);
}

Type ResultType(Builder& builder, const Ints& shape, Type element) {
  if (shape.conflict() != nullptr)
    return builder.Refuse<Type>(shape.conflict());
  if (!shape || ByteWidth(element.storage_kind()) == 0)
    return builder.Refuse<Type>(kUnsupported);
  const Type type = Type::Tensor(shape, element);
  return type && type.has_static_shape() && shape.IsStatic()
             ? type
             : builder.Refuse<Type>(kTooLarge);
}

Result::Result(Builder& builder, const Ints& shape, Type element, bool splat) {
  const Type type = ResultType(builder, shape, element);
  if (!type) return;
  const auto [tensor, bytes] = builder.tensors().Allocate(type, splat);
  tensor_ = tensor ? tensor : builder.Refuse<Dense>(kTooLarge);
  if (!tensor_) return;
  kind_ = type.storage_kind();
  width_ = ByteWidth(kind_);
  size_ = tensor.is_splat() ? 1 : tensor.size();
  bytes_ = bytes;
}

void Result::Set(int64_t i, Number number) const {
  if (kind_ == TypeKind::kF32) {
    const float value = number.is_real ? static_cast<float>(number.real)
                                       : static_cast<float>(number.integer);
    std::memcpy(address(i), &value, sizeof value);
    return;
  }
  if (kind_ == TypeKind::kF64) {
    const double value = number.AsReal();
    std::memcpy(address(i), &value, sizeof value);
    return;
  }
  uint64_t bits = 0;
  if (IsFloat(kind_)) {
    bits = FloatToBits(kind_, number.AsReal());
  } else if (kind_ == TypeKind::kI1) {
    bits = number.AsReal() != 0 ? 1 : 0;
  } else {
    // A narrow integer is extended to fill its byte.
    const int unused = 64 - BitWidth(kind_);
    bits =
        static_cast<uint64_t>(number.is_real ? static_cast<int64_t>(number.real)
                                             : number.integer)
        << unused;
    bits = IsUnsigned(kind_) ? bits >> unused
                             : static_cast<int64_t>(bits) >> unused;
  }
  std::memcpy(address(i), &bits, width_);
}

void Result::Fill(Number number) const {
  for (int64_t i = 0; i < size_; ++i) Set(i, number);
}

}  // namespace graft::kernels
