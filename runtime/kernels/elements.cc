#include "graft/runtime/kernels/elements.h"

#include <algorithm>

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

const Term* TermReader::StoredTerm(int64_t i) const {
  return traced_ != nullptr ? traced_->terms[traced_->splat ? 0 : i] : nullptr;
}

Number TermReader::TermAt(int64_t i) const {
  if (const Term* term = StoredTerm(i)) return Number(*term);
  // Over the reals, arithmetic on constants does not round either.
  const Number number = drawn_[i];
  return number.is_real ? tracer_->Constant(number.real) : number;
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
  ElementTracer* tracer = ElementTracer::Of(builder.context());
  if (tracer == nullptr || size_ == 0) return;
  tensor_ = tracer->Trace(tensor, nullptr);
  traced_ = TracedTensor::From(tensor_);
}

void Result::Set(int64_t i, Number number) const {
  if (is_traced()) [[unlikely]] {
    number = Convert(number, kind_);
    traced_->terms[i] = number.is_term ? number.term : nullptr;
    number = Drawn(number);
  }
  char* const element = bytes_ + i * width_;
  if (kind_ == TypeKind::kF32) {
    const float value = number.is_real ? static_cast<float>(number.real)
                                       : static_cast<float>(number.integer);
    std::memcpy(element, &value, sizeof value);
  } else if (kind_ == TypeKind::kF64) {
    const double value = number.AsReal();
    std::memcpy(element, &value, sizeof value);
  } else {
    // A narrow integer is extended to fill its byte.
    const uint64_t bits = IsFloat(kind_) ? FloatToBits(kind_, number.AsReal())
                                         : Convert(number, kind_).integer;
    std::memcpy(element, &bits, width_);
  }
}

void Result::Copy(int64_t to, const TermReader& source, int64_t from,
                  int64_t count) const {
  const Reader& numbers = source.drawn_;
  const int64_t run = numbers.step() == 0 ? 1 : count;
  for (int64_t i = 0; i < count; i += run) {
    std::memcpy(bytes_ + (to + i) * width_, numbers.address(from + i),
                run * width_);
  }
  for (int64_t i = 0; is_traced() && i < count; ++i)
    traced_->terms[to + i] = source.StoredTerm(from + i);
}

void Result::DropTerms() const {
  ElementTracer::Of(tensor_.type().context())->NoteRead(*traced_);
  std::fill_n(traced_->terms, size_, nullptr);
}

void Result::Fill(Number number) const {
  for (int64_t i = 0; i < size_; ++i) Set(i, number);
}

}  // namespace graft::kernels
