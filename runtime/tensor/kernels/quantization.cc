#include "graft/runtime/tensor/kernels/quantization.h"

#include <algorithm>
#include <cmath>

#include "graft/runtime/functions/lists.h"
#include "graft/runtime/kernels/elements.h"
#include "graft/runtime/tensor/kernels/elementwise.h"

namespace graft::kernels {
namespace {

constexpr char kNotANumber[] = "NaN has no quantized value";

// Tells which of a type's scales an element has.
class Channels {
 public:
  Channels(const Quantization& quantization, const Ints& shape)
      : count_(quantization.scales.size()) {
    if (quantization.axis == Quantization::kPerTensor) return;
    fits_ = quantization.axis >= 0 && At(shape, quantization.axis) == count_;
    run_ = Product(Drop(shape, quantization.axis + 1));
  }

  bool Fit(Builder& builder) const {
    return fits_ ||
           builder.Refuse<bool>("the scales do not fit the quantized axis");
  }
  bool single() const { return count_ == 1; }
  int64_t Of(int64_t element) const {
    return single() ? 0 : element / run_ % count_;
  }

 private:
  int64_t count_;
  int64_t run_ = 1;
  bool fits_ = true;
};

// Rounds to the grid from `min` to `max`, moved so that 0 lies on it.
float RoundToGrid(float x, float min, float max, float lowest, float highest) {
  if (min == max) return 0;
  const float scale = (max - min) / (highest - lowest);
  const float inverse = (highest - lowest) / (max - min);
  const float zero =
      std::round(std::clamp(lowest - min / scale, lowest, highest));
  const float nudged_min = (lowest - zero) * scale;
  const float nudged_max = (highest - zero) * scale;
  const float steps =
      (std::clamp(x, nudged_min, nudged_max) - nudged_min) * inverse;
  return std::floor(steps - (zero - lowest) + 0.5f) * scale;
}

}  // namespace

Dense Quantize(Builder& builder, Dense x, Type type) {
  if (x && x.type().quantization() != nullptr)
    x = Dequantize(builder, x, builder.GetType(TypeKind::kF32));
  if (!AreNumbers(builder, {x})) return {};
  const Quantization* quantization = type.quantization();
  if (quantization == nullptr) return builder.Refuse<Dense>(kUnsupported);
  const Channels channels(*quantization, Dims(x));
  if (!channels.Fit(builder)) return {};
  const Result result(builder, Dims(x), type.element(),
                      x.is_splat() && channels.single());
  const Reader input(x);
  for (int64_t i = 0; i < result.size(); ++i) {
    const int64_t channel = channels.Of(i);
    const float steps = static_cast<float>(input[i].AsReal()) /
                        static_cast<float>(quantization->scales[channel]);
    if (std::isnan(steps)) return builder.Refuse<Dense>(kNotANumber);
    const double stored =
        std::round(steps) +
        static_cast<double>(quantization->zero_points[channel]);
    if (stored >= static_cast<double>(quantization->max)) {
      result.Set(i, quantization->max);
    } else {
      result.Set(i, std::max(stored, static_cast<double>(quantization->min)));
    }
  }
  return result.tensor();
}

Dense Dequantize(Builder& builder, Dense x, Type type) {
  const Quantization* quantization = x.type().quantization();
  if (quantization == nullptr) return Cast(builder, x, type);
  if (!IsFloat(type.element_kind()))
    return builder.Refuse<Dense>(kElementsDiffer);
  const Channels channels(*quantization, Dims(x));
  if (!channels.Fit(builder)) return {};
  const Result result(builder, Dims(x), type.element(),
                      x.is_splat() && channels.single());
  const Reader input(x);
  for (int64_t i = 0; i < result.size(); ++i) {
    const int64_t channel = channels.Of(i);
    const double steps =
        input[i].AsReal() -
        static_cast<double>(quantization->zero_points[channel]);
    result.Set(i, steps * static_cast<float>(quantization->scales[channel]));
  }
  return result.tensor();
}

Dense FakeQuant(Builder& builder, Dense x, Dense min, Dense max, int64_t bits,
                bool narrow_range) {
  if (!AreNumbers(builder, {x, min, max})) return {};
  if (bits < 2 || bits > 16)
    return builder.Refuse<Dense>("the bits are not 2 to 16");
  const int64_t channels = min.size();
  if (max.size() != channels ||
      (channels != 1 && channels != At(Dims(x), -1))) {
    return builder.Refuse<Dense>(kShapesDiffer);
  }
  const Result result(builder, Dims(x), ElementOf(x));
  const Reader readers[] = {Reader(x), Reader(min), Reader(max)};
  const auto at = [&](int reader, int64_t i) {
    return static_cast<float>(readers[reader][i].AsReal());
  };
  for (int64_t i = 0; i < result.size(); ++i) {
    const float low = at(1, i % channels);
    const float high = at(2, i % channels);
    if (!(low < high) && (low != 0 || high != 0))
      return builder.Refuse<Dense>("the range is empty");
    if (std::isnan(at(0, i))) return builder.Refuse<Dense>(kNotANumber);
    result.Set(i, double{RoundToGrid(at(0, i), low, high, narrow_range ? 1 : 0,
                                     static_cast<float>((1 << bits) - 1))});
  }
  return result.tensor();
}

}  // namespace graft::kernels
