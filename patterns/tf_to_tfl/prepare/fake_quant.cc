#include "graft/patterns/tf_to_tfl/prepare/fake_quant.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "graft/runtime/ir/limits.h"

namespace graft::tf {

Type FakeQuantElement(Dense min, Dense max, int64_t bits, Truth narrow_range,
                      int64_t rank) {
  if (!min || !max || min.size() != max.size() || min.size() == 0 ||
      min.size() > kMaxListLength || (min.size() > 1 && rank < 1) || bits < 2 ||
      bits > 16) {
    return {};
  }
  const int64_t lowest = Holds(narrow_range) ? 1 : 0;
  const int64_t highest = (int64_t{1} << bits) - 1;
  const int64_t shift = bits <= 8 ? 0 : int64_t{1} << (bits - 1);
  const auto steps = static_cast<float>(highest - lowest);

  // In float, as TensorFlow computes it: the zero point is often a near tie.
  std::vector<double> scales;
  std::vector<int64_t> zero_points;
  for (int64_t i = 0; i < min.size(); ++i) {
    const auto low = static_cast<float>(min.FloatAt(i));
    const auto high = static_cast<float>(max.FloatAt(i));
    const float scale = low == 0 && high == 0 ? 1 : (high - low) / steps;
    if (!std::isnormal(scale) || scale < 0) return {};
    const float zero =
        std::clamp(static_cast<float>(lowest) - low / scale,
                   static_cast<float>(lowest), static_cast<float>(highest));
    scales.push_back(scale);
    zero_points.push_back(std::lround(zero) - shift);
  }
  return Type::Quantized(
      {.storage = bits <= 8 ? TypeKind::kU8 : TypeKind::kI16,
       .expressed = Type::Get(min.type().context(), TypeKind::kF32),
       .min = lowest - shift,
       .max = highest - shift,
       .axis = min.size() > 1 ? static_cast<int>(rank - 1)
                              : Quantization::kPerTensor,
       .scales = scales,
       .zero_points = zero_points});
}

}  // namespace graft::tf
