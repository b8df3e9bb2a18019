#include "graft/runtime/functions/quantization.h"

#include <cmath>

#include "graft/runtime/ir/limits.h"

namespace graft {
namespace {

bool IsPerTensor(Type type) {
  return type.quantization() != nullptr && !IsKnown(QuantizedAxis(type));
}

}  // namespace

Type WithQuantizedAxis(Type type, int64_t axis) {
  if (!IsKnown(QuantizedAxis(type)) || axis < 0 || axis >= kMaxRank) return {};
  Quantization moved = *type.quantization();
  moved.axis = static_cast<int>(axis);
  return Type::Quantized(moved);
}

Real Scale(Type type) {
  return IsPerTensor(type) ? Real(type.quantization()->scales[0]) : Real();
}

int64_t ZeroPoint(Type type) {
  return IsPerTensor(type) ? type.quantization()->zero_points[0] : kDynamic;
}

Type ExpressedType(Type type) {
  const Quantization* quantization = type.quantization();
  return quantization != nullptr ? quantization->expressed : Type();
}

Type QuantizedType(Type storage, double scale, int64_t zero_point) {
  const TypeKind kind = storage.element_kind();
  if (!IsInteger(kind) || !std::isfinite(scale) || scale <= 0) return {};
  return Type::Quantized(
      {.storage = kind,
       .expressed = Type::Get(storage.context(), TypeKind::kF32),
       .min = MinValue(kind),
       .max = MaxValue(kind),
       .scales = {&scale, 1},
       .zero_points = {&zero_point, 1}});
}

}  // namespace graft
