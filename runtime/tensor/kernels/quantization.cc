#include "graft/runtime/tensor/kernels/quantization.h"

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
Number RoundToGrid(Number x, Number min, Number max, double lowest,
                   double highest) {
  const Number width = AsF32(max - min);
  const Number scale = AsF32(width / (highest - lowest));
  const Number inverse = AsF32((highest - lowest) / width);
  const Number zero =
      Perform(Primitive::kRoundAway,
              Clamp(AsF32(lowest - AsF32(min / scale)), lowest, highest));
  const Number nudged_min = AsF32((lowest - zero) * scale);
  const Number nudged_max = AsF32((highest - zero) * scale);
  const Number steps =
      AsF32(AsF32(Clamp(x, nudged_min, nudged_max) - nudged_min) * inverse);
  const Number from_zero = AsF32(AsF32(steps - (zero - lowest)) + 0.5);
  return AsF32(Perform(Primitive::kFloor, from_zero) * scale);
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
  const TermReader input(x);
  for (int64_t i = 0; i < result.size(); ++i) {
    const int64_t channel = channels.Of(i);
    const Number steps =
        AsF32(AsF32(input[i]) / AsF32(quantization->scales[channel]));
    if (!Require(!IsNan(steps))) return builder.Refuse<Dense>(kNotANumber);
    const Number stored =
        Perform(Primitive::kRoundAway, steps) +
        static_cast<double>(quantization->zero_points[channel]);
    result.Set(i, Clamp(stored, static_cast<double>(quantization->min),
                        static_cast<double>(quantization->max)));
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
  const TermReader input(x);
  for (int64_t i = 0; i < result.size(); ++i) {
    const int64_t channel = channels.Of(i);
    const Number steps =
        Convert(input[i], TypeKind::kF64) -
        static_cast<double>(quantization->zero_points[channel]);
    result.Set(i, steps * AsF32(quantization->scales[channel]));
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
  const TermReader readers[] = {TermReader(x), TermReader(min),
                                TermReader(max)};
  for (int64_t i = 0; i < result.size(); ++i) {
    const Number element = AsF32(readers[0][i]);
    const Number low = AsF32(readers[1][i % channels]);
    const Number high = AsF32(readers[2][i % channels]);
    const Number is_zero = Equals(low, 0.0) & Equals(high, 0.0);
    if (!Require((low < high) | is_zero))
      return builder.Refuse<Dense>("the range is empty");
    if (!Require(!IsNan(element))) return builder.Refuse<Dense>(kNotANumber);
    result.Set(i, ChooseOr(is_zero, 0.0, [&] {
                 return RoundToGrid(element, low, high, narrow_range ? 1 : 0,
                                    (1 << bits) - 1);
               }));
  }
  return result.tensor();
}

}  // namespace graft::kernels
