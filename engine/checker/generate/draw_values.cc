#include "graft/engine/checker/generate/draw_values.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace graft::checker {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr double kNan = std::numeric_limits<double>::quiet_NaN();

double DrawFloat(Random& random, Spread spread) {
  const double sign = random.Percent(50) ? 1 : -1;
  switch (spread) {
    case Spread::kWhole:
      return static_cast<double>(random.Between(-3, 3));
    case Spread::kNarrow:
      return sign * random.Uniform(0.01, 2);
    case Spread::kPositive:
      return random.Uniform(0.01, 2);
    case Spread::kWide:
      if (random.Percent(15))
        return sign * random.Pick({0.0, 0.01, 0.5, 1.0, 6.0, 100.0});
      return sign * random.Pick({0.01, 0.1, 1.0, 10.0}) * random.Uniform(1, 10);
    case Spread::kExtreme:
      if (random.Percent(50)) return DrawFloat(random, Spread::kWide);
      return sign * random.Pick({0.0, kInfinity, kInfinity, kNan, 3e38, 1e20,
                                 1e-20, 1e-40, 200.0, 16777216.0, 1e-9});
  }
  return 0;
}

// Not the very ends of a type's range: real kernels are undefined once they
// overflow.
double DrawInteger(Random& random, Spread spread) {
  if (spread == Spread::kExtreme && random.Percent(30)) {
    return random.Pick({1.0, -1.0}) *
           random.Pick({130.0, 300.0, 40001.0, 16777217.0, 4294967301.0});
  }
  if (spread == Spread::kPositive)
    return static_cast<double>(random.Between(1, 4));
  const int64_t reach = spread == Spread::kWide ? 100 : 3;
  return static_cast<double>(random.Between(-reach, reach));
}

double DrawNumber(Random& random, Type element, Spread spread) {
  if (const Quantization* quantization = element.quantization()) {
    if (spread == Spread::kWide || spread == Spread::kExtreme) {
      return std::round(random.Uniform(static_cast<double>(quantization->min),
                                       static_cast<double>(quantization->max)));
    }
    return static_cast<double>(
        std::clamp(quantization->zero_points[0] + random.Between(-9, 9),
                   quantization->min, quantization->max));
  }
  const TypeKind kind = element.element_kind();
  if (kind == TypeKind::kI1) return random.Below(2);
  if (!IsInteger(kind)) return DrawFloat(random, spread);
  const double number = DrawInteger(random, spread);
  return IsUnsigned(kind) ? std::abs(number) : number;
}

}  // namespace

Spread DrawSpread(Random& random, Fidelity fidelity) {
  if (fidelity == Fidelity::kExact && random.Percent(25))
    return Spread::kExtreme;
  return random.Pick({Spread::kWhole, Spread::kNarrow, Spread::kNarrow,
                      Spread::kPositive, Spread::kWide, Spread::kWide});
}

std::vector<double> DrawNumbers(Random& random, Type type, Spread spread,
                                bool constant) {
  std::vector<double> numbers(type.num_elements() *
                              (IsComplex(type.element_kind()) ? 2 : 1));
  const int way =
      constant && type.quantization() == nullptr ? random.Below(100) : 100;
  if (way < 14)
    return {random.Pick({0.0, 0.0, 0.0, 1.0, 1.0, 1.0, -1.0, 2.0, 0.5, 6.0})};
  if (way < 24) return {DrawNumber(random, type, spread)};
  if (way < 28) {
    std::iota(numbers.begin(), numbers.end(), 0);
  } else {
    for (double& number : numbers) number = DrawNumber(random, type, spread);
  }
  return numbers;
}

std::vector<double> DrawNumbers(Random& random, const Statement& statement,
                                Type type, int64_t count) {
  std::vector<double> numbers(random.Percent(30) ? 1 : count);
  const bool whole = !IsFloat(type.element_kind()) || random.Percent(30);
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

Type DrawQuantizedType(Random& random, Context& context, const Ints& shape) {
  const TypeKind storage = random.Pick(
      {TypeKind::kI8, TypeKind::kI8, TypeKind::kU8, TypeKind::kI16});
  const bool per_axis = !shape.empty() && random.Percent(50);
  const int axis =
      per_axis ? random.Below(shape.size()) : Quantization::kPerTensor;
  std::vector<double> scales(per_axis ? shape[axis] : 1);
  for (double& scale : scales)
    scale = random.Pick({0.01, 0.03125, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0});
  int64_t zero_point = storage == TypeKind::kU8 ? 128 : 0;
  if (!per_axis && random.Percent(50))
    zero_point += random.Pick({-128, -7, 3, 20});
  const std::vector<int64_t> zero_points(scales.size(), zero_point);
  const bool narrow =
      zero_point == 0 && storage == TypeKind::kI8 && random.Percent(30);
  return Type::Quantized({.storage = storage,
                          .expressed = Type::Get(context, TypeKind::kF32),
                          .min = MinValue(storage) + (narrow ? 1 : 0),
                          .max = MaxValue(storage),
                          .axis = axis,
                          .scales = scales,
                          .zero_points = zero_points});
}

}  // namespace graft::checker
