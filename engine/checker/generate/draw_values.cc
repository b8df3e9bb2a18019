#include "graft/engine/checker/generate/draw_values.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "graft/engine/checker/tensors/numbers.h"
#include "graft/runtime/functions/builders.h"
#include "graft/runtime/functions/lists.h"
#include "graft/runtime/kernels/elements.h"

namespace graft::checker {
namespace {

using kernels::Number;

// At 2 to these powers, some type runs out of integers.
constexpr int kLimitBits[] = {7, 8, 11, 15, 16, 24, 31, 32, 53, 63};

double DrawSign(Random& random) { return random.Pick({1.0, -1.0}); }

// Of a number, the share at which it lies halfway between two narrower floats.
// Beside that, rounding twice is not rounding once.
double DrawTie(Random& random) {
  return std::exp2(
      -random.Pick({random.Pick(Span(kLimitBits)), 1 + random.Below(24)}));
}

// How far an element is from the number that it is drawn next to.
enum class Nearness : uint8_t { kAt, kLastDigit, kSomeDigits, kUnits };

Nearness DrawNearness(Random& random) {
  using enum Nearness;
  return random.Pick({kAt, kLastDigit, kSomeDigits, kUnits});
}

// What is drawn on construction holds for a whole tensor, whose elements are
// then all tiny, say, or all next to one number.
class FloatDrawer {
 public:
  FloatDrawer(Random& random, TypeKind kind, const Palette& palette)
      : random_(random),
        palette_(palette),
        format_(FloatFormat::Of(kind)),
        bits_(BitsWithin(palette.extent, kind)),
        nearness_(DrawNearness(random)),
        digits_(random.Uniform(std::log2(format_.epsilon), -1)),
        is_uniform_(random.Evenly()),
        is_positive_(random.Rarely()),
        scale_(DrawScale()),
        edge_(DrawEdge()) {}

  double Draw() {
    switch (palette_.spread) {
      case Spread::kWhole:
        return static_cast<double>(random_.Between(-3, 3));
      case Spread::kNarrow: {
        const double sign = DrawSign(random_);
        return sign * random_.Uniform(0.01, 2);
      }
      case Spread::kPositive:
        return random_.Uniform(0.01, 2);
      case Spread::kWide:
        return DrawWide();
      case Spread::kVast: {
        const double sign = is_positive_ ? 1 : DrawSign(random_);
        return sign *
               (is_uniform_ ? scale_ * random_.Uniform(0.25, 1) : DrawScale());
      }
      case Spread::kEdges:
        if (is_uniform_) return Beside(edge_);
        return random_.Evenly() ? Beside(DrawEdge()) : DrawWide();
    }
    return 0;
  }

  double Beside(double centre) {
    const auto steps = static_cast<double>(random_.Between(-2, 2));
    switch (nearness_) {
      case Nearness::kAt:
        break;
      case Nearness::kLastDigit:
        centre *= 1 + steps * format_.epsilon / 2;
        break;
      case Nearness::kSomeDigits:
        centre += random_.Uniform(-1, 1) * std::exp2(digits_) *
                  (centre == 0 ? 1 : centre);
        break;
      case Nearness::kUnits:
        centre += is_uniform_ ? random_.Uniform(-2, 2) : steps / 2;
        break;
    }
    return centre;
  }

 private:
  // Sizes are from 2 to the minus this to 2 to the plus this.
  static double BitsWithin(Extent extent, TypeKind kind) {
    const bool is_half = kind == TypeKind::kF16;
    if (extent == Extent::kOrdinary) return std::log2(100.0);
    // f16 would have no room for six.
    if (extent == Extent::kProducts) return is_half ? 3 : 20;
    if (extent == Extent::kMultiples) return is_half ? 12 : 100;
    return std::log2(FloatFormat::Of(kind).largest);
  }

  // Exponentials run out of floats at about 2 to the 7.
  double DrawScale() {
    const double bits = std::min(bits_, random_.Pick({12.0, 30.0, bits_}));
    return std::exp2(random_.Uniform(-bits, bits));
  }

  double DrawWide() {
    const double most = std::min(100.0, std::exp2(bits_));
    const double sign = DrawSign(random_);
    return sign * (random_.Rarely() ? random_.Pick({0.0, 0.5, 1.0, 6.0, most})
                                    : std::pow(most, random_.Uniform(-1, 1)));
  }

  double DrawEdge() {
    const double sign = DrawSign(random_);
    const bool is_unbounded = palette_.extent == Extent::kEverything;
    if (is_unbounded && random_.Evenly()) {
      return sign *
             random_.Pick<double>({INFINITY, INFINITY, NAN, format_.largest,
                                   format_.smallest, format_.smallest / 64});
    }
    if (!palette_.landmarks.empty() && random_.Evenly()) {
      const double landmark = random_.Pick(palette_.landmarks);
      if (is_unbounded || std::abs(landmark) < std::sqrt(format_.largest))
        return random_.Usually() ? landmark : -landmark;
    }
    const double limit = std::exp2(random_.Pick(Span(kLimitBits)));
    return sign *
           random_.Pick({0.0, 1.0, random_.Below(4) + 0.5, 1 + DrawTie(random_),
                         std::min(limit, std::exp2(bits_))});
  }

  Random& random_;
  const Palette& palette_;
  FloatFormat format_;
  double bits_;
  Nearness nearness_;
  double digits_;
  bool is_uniform_;
  bool is_positive_;
  double scale_;
  double edge_;
};

// Likewise. The numbers wrap into their type.
class IntegerDrawer {
 public:
  IntegerDrawer(Random& random, TypeKind kind, const Palette& palette)
      : random_(random),
        palette_(palette),
        kind_(kind),
        is_exact_(random.Rarely()),
        is_uniform_(random.Evenly()),
        edge_(DrawEdge()) {}

  int64_t Draw() {
    // All of a tensor's booleans are often alike.
    if (kind_ == TypeKind::kI1) return is_exact_ ? edge_ & 1 : random_.Below(2);
    switch (palette_.spread) {
      case Spread::kPositive:
        return random_.Between(1, 4);
      case Spread::kWide:
        return UpTo(100);
      case Spread::kVast:
        return static_cast<int64_t>(random_.Next()) >>
               (is_uniform_ ? 0 : 64 - random_.Between(1, BitWidth(kind_)));
      case Spread::kEdges:
        if (is_uniform_) return Beside(edge_);
        return random_.Usually() ? Beside(DrawEdge()) : UpTo(3);
      default:
        return UpTo(3);
    }
  }

  int64_t Beside(double centre) { return Beside(Nearest(centre)); }

 private:
  static int64_t Nearest(double number) {
    if (std::abs(number) < 0x1p63) return std::llround(number);
    return number > 0 ? INT64_MAX : INT64_MIN;
  }

  int64_t Beside(int64_t centre) {
    const int64_t steps = is_exact_ ? 0 : random_.Between(-1, 1);
    return static_cast<int64_t>(static_cast<uint64_t>(centre) + steps);
  }

  int64_t UpTo(int64_t most) {
    return random_.Between(IsUnsigned(kind_) ? 0 : -most, most);
  }

  int64_t DrawEdge() {
    if (!palette_.landmarks.empty() && random_.Rarely())
      return Nearest(random_.Pick(palette_.landmarks));
    const int bits = std::min(random_.Evenly() ? random_.Pick(Span(kLimitBits))
                                               : random_.Below(BitWidth(kind_)),
                              BitWidth(kind_) - 1);
    const int64_t power = Nearest(DrawSign(random_) * std::exp2(bits));
    const int64_t tie =
        power / 2 + Nearest(DrawTie(random_) * static_cast<double>(power) / 2);
    return random_.Pick({MinValue(kind_), MaxValue(kind_), power, power, tie});
  }

  Random& random_;
  const Palette& palette_;
  TypeKind kind_;
  bool is_exact_;
  bool is_uniform_;
  int64_t edge_;
};

template <class Function>
Dense Tabulated(Type type, const Function& number) {
  if (IsComplex(type.element_kind())) {
    std::vector<double> parts(2 * type.num_elements());
    for (size_t i = 0; i < parts.size(); ++i) parts[i] = number(i / 2).AsReal();
    return TensorOf(type, parts);
  }
  Builder builder(type.context());
  const Dense tensor =
      kernels::Tabulate(builder, type.shape(), type.element(), number);
  return tensor ? Keep(tensor) : tensor;
}

Dense DrawStored(Random& random, Type type, Spread spread) {
  const Quantization& quantization = *type.quantization();
  return Tabulated(type, [&](int64_t) -> Number {
    if (spread == Spread::kEdges && random.Evenly())
      return random.Pick({quantization.min, quantization.max});
    if (spread >= Spread::kWide) {
      return std::round(random.Uniform(static_cast<double>(quantization.min),
                                       static_cast<double>(quantization.max)));
    }
    return std::clamp(quantization.zero_points[0] + random.Between(-9, 9),
                      quantization.min, quantization.max);
  });
}

// Now and then it is at or beside a landmark, as a guard on scales needs.
double DrawQuantizationScale(Random& random, Span<double> landmarks) {
  constexpr double kLeast = 1e-6;
  constexpr double kMost = 8;
  const double landmark =
      !landmarks.empty() && random.Evenly() ? random.Pick(landmarks) : 0;
  if (landmark < kLeast || landmark > kMost)
    return random.Pick({0.01, 0.03125, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0});
  return static_cast<float>(landmark * random.Pick({0.999, 1.0, 1.001}));
}

int64_t DrawZeroPoint(Random& random, TypeKind storage,
                      Span<double> landmarks) {
  const int64_t middle = storage == TypeKind::kU8 ? 128 : 0;
  if (random.Evenly()) return middle;
  if (landmarks.empty() || random.Evenly())
    return middle + random.Pick({-128, -128, -7, 3, 20});
  const auto least = static_cast<double>(MinValue(storage));
  const auto most = static_cast<double>(MaxValue(storage));
  const double landmark = random.Pick(landmarks);
  const double beside = landmark + random.Pick({-1.0, 0.0, 1.0});
  return std::llround(std::clamp(beside, least, most));
}

}  // namespace

Spread DrawSpread(Random& random, Extent extent) {
  using enum Spread;
  if (extent != Extent::kOrdinary && random.Evenly())
    return random.Pick({kVast, kEdges});
  return random.Pick({kWhole, kNarrow, kPositive, kWide});
}

Dense DrawTensor(Random& random, Type type, const Palette& palette) {
  if (type.quantization() != nullptr)
    return DrawStored(random, type, palette.spread);
  const TypeKind kind = type.element_kind();
  if (IsInteger(kind)) {
    IntegerDrawer drawer(random, kind, palette);
    return Tabulated(type, [&](int64_t) -> Number { return drawer.Draw(); });
  }
  FloatDrawer drawer(random, kind, palette);
  return Tabulated(type, [&](int64_t) -> Number { return drawer.Draw(); });
}

Dense DrawConstant(Random& random, Type type, const Palette& palette) {
  if (type.quantization() != nullptr || random.Evenly())
    return DrawTensor(random, type, palette);
  if (random.Evenly()) {
    const Dense one = DrawTensor(random, type.WithShape({}), palette);
    return one && type.num_elements() > 0 ? Dense::Get(type, one.bytes())
                                          : TensorOf(type, {0});
  }
  if (random.Usually())
    return TensorOf(type,
                    {random.Pick({0.0, 0.0, 1.0, 1.0, -1.0, 2.0, 0.5, 6.0})});
  std::vector<double> counting(type.num_elements());
  std::iota(counting.begin(), counting.end(), 0);
  return TensorOf(type, counting);
}

Dense DrawAround(Random& random, Type type, Span<double> centre,
                 Extent extent) {
  const Palette palette = {Spread::kEdges, extent};
  const auto with = [&](auto drawer) {
    return Tabulated(type, [&](int64_t i) -> Number {
      return drawer.Beside(centre[i % centre.size()]);
    });
  };
  const TypeKind kind = type.element_kind();
  return IsInteger(kind) ? with(IntegerDrawer(random, kind, palette))
                         : with(FloatDrawer(random, kind, palette));
}

std::vector<double> DrawNumbers(Random& random, const Statement& statement,
                                Type type, int64_t count) {
  std::vector<double> numbers(random.Rarely() ? 1 : count);
  const bool whole = !IsFloat(type.element_kind()) || random.Rarely();
  for (double& number : numbers) {
    if (statement.pick == Pick::kOneOf) {
      number = random.Pick(statement.words).number;
    } else if (whole) {
      number =
          std::floor(random.Uniform(statement.low(), statement.high() + 1));
    } else {
      number = random.Uniform(statement.low(), statement.high());
    }
  }
  return numbers;
}

Type DrawQuantizedType(Random& random, Context& context, const Ints& shape,
                       Span<double> landmarks) {
  const TypeKind storage = random.Pick(
      {TypeKind::kI8, TypeKind::kI8, TypeKind::kU8, TypeKind::kI16});
  const bool per_axis = Product(shape) > 0 && !shape.empty() && random.Evenly();
  const int axis =
      per_axis ? random.Below(shape.size()) : Quantization::kPerTensor;
  std::vector<double> scales(per_axis ? shape[axis] : 1);
  for (double& scale : scales) scale = DrawQuantizationScale(random, landmarks);
  const int64_t zero_point = !per_axis
                                 ? DrawZeroPoint(random, storage, landmarks)
                             : storage == TypeKind::kU8 ? 128
                                                        : 0;
  const std::vector<int64_t> zero_points(scales.size(), zero_point);
  const bool narrow =
      zero_point == 0 && storage == TypeKind::kI8 && random.Rarely();
  return Type::Quantized({.storage = storage,
                          .expressed = Type::Get(context, TypeKind::kF32),
                          .min = MinValue(storage) + (narrow ? 1 : 0),
                          .max = MaxValue(storage),
                          .axis = axis,
                          .scales = scales,
                          .zero_points = zero_points});
}

}  // namespace graft::checker
