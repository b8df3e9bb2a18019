#include "graft/runtime/functions/quantization.h"

#include <cmath>
#include <vector>

#include "graft/runtime/functions/lists.h"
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

Type ScaledQuantization(Type type, Dense factors) {
  const Quantization* quantization = type.quantization();
  if (quantization == nullptr || !type.has_rank()) return {};
  const int64_t count = quantization->scales.size();
  const bool uniform = factors.size() > 0 && factors.AllEqual();
  const bool one_for_each_scale =
      quantization->axis >= 0 && factors.size() == count &&
      At(factors.type().shape(), quantization->axis - type.rank()) == count;
  if (!uniform && !one_for_each_scale) return {};

  std::vector<double> scales;
  for (int64_t i = 0; i < count; ++i) {
    const double factor = factors.FloatAt(uniform ? 0 : i);
    // Negated numbers stay in range only if it is centred on zero.
    const bool centred = quantization->min + quantization->max ==
                         2 * quantization->zero_points[i];
    scales.push_back(quantization->scales[i] * std::abs(factor));
    const bool fits = std::isnormal(static_cast<float>(scales.back()));
    if (!fits || (factor < 0 && !centred)) return {};
  }
  Quantization scaled = *quantization;
  scaled.scales = scales;
  return type.WithElement(Type::Quantized(scaled));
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
