#include "graft/runtime/tensor/kernels/operations.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "graft/runtime/kernels/elements.h"

namespace graft::kernels {
namespace {

// Its arithmetic wraps around.
uint64_t Bits(int64_t x) { return static_cast<uint64_t>(x); }
int64_t Wrapped(uint64_t bits) { return static_cast<int64_t>(bits); }

int64_t Power(uint64_t base, int64_t exponent) {
  uint64_t power = 1;
  for (; exponent > 0; exponent /= 2, base *= base) {
    if (exponent % 2 != 0) power *= base;
  }
  return Wrapped(power);
}

// With the sign of `b`, given the remainder that has the sign of the dividend.
template <class T>
T FloorRemainder(T remainder, T b) {
  return remainder != 0 && (remainder < 0) != (b < 0) ? remainder + b
                                                      : remainder;
}

double OnReal(UnaryOp op, double x) {
  constexpr double kSeluScale = 1.0507009873554805;
  constexpr double kSeluAlpha = 1.6732632423543772;
  constexpr double kGeluSlope = std::numbers::sqrt2 * std::numbers::inv_sqrtpi;
  using enum UnaryOp;
  // std::max and std::clamp keep a NaN in their first argument.
  switch (op) {
      // clang-format off
    case kAbs: return std::abs(x);
    case kCeil: return std::ceil(x);
    case kCos: return std::cos(x);
    case kElu: return x < 0 ? std::expm1(x) : x;
    case kErf: return std::erf(x);
    case kErfc: return std::erfc(x);
    case kExp: return std::exp(x);
    case kExpm1: return std::expm1(x);
    case kFloor: return std::floor(x);
    case kGelu: return x / 2 * std::erfc(-x / std::numbers::sqrt2);
    case kGeluByTanh:
      return x / 2 * (1 + std::tanh(kGeluSlope * (x + 0.044715 * x * x * x)));
    case kHardSwish: return x * std::clamp(x + 3, 0.0, 6.0) / 6;
    case kIsFinite: return std::isfinite(x) ? 1 : 0;
    case kIsNan: return std::isnan(x) ? 1 : 0;
    case kLog: return std::log(x);
    case kLog1p: return std::log1p(x);
    case kLogicalNot: return x == 0 ? 1 : 0;
    case kNeg: return -x;
    case kReciprocal: return 1 / x;
    case kRelu: return std::max(x, 0.0);
    case kRelu0To1: return std::clamp(x, 0.0, 1.0);
    case kRelu6: return std::clamp(x, 0.0, 6.0);
    case kReluN1To1: return std::clamp(x, -1.0, 1.0);
    case kRound: return std::nearbyint(x);
    case kSelu: return kSeluScale * (x < 0 ? kSeluAlpha * std::expm1(x) : x);
    case kSigmoid: return 1 / (1 + std::exp(-x));
    case kSign: return x > 0 ? 1 : x < 0 ? -1 : x;
    case kSin: return std::sin(x);
    case kSoftplus: return std::max(x, 0.0) + std::log1p(std::exp(-std::abs(x)));
    case kSoftsign: return x / (1 + std::abs(x));
    case kSqrt: return std::sqrt(x);
    case kSquare: return x * x;
    case kTan: return std::tan(x);
    case kTanh: return std::tanh(x);
    case kRsqrt: break;  // Unary composes it of two others.
      // clang-format on
  }
  return x;
}

int64_t OnInteger(UnaryOp op, int64_t x) {
  using enum UnaryOp;
  switch (op) {
      // clang-format off
    case kAbs: return x < 0 ? Wrapped(-Bits(x)) : x;
    case kNeg: return Wrapped(-Bits(x));
    case kRelu: return std::max<int64_t>(x, 0);
    case kRound: return x;
    case kSquare: return Power(Bits(x), 2);
    // The others have small results, which a double holds.
    default: return static_cast<int64_t>(OnReal(op, static_cast<double>(x)));
      // clang-format on
  }
}

template <class T>
bool Compare(BinaryOp op, T a, T b) {
  using enum BinaryOp;
  switch (op) {
      // clang-format off
    case kEqual: return a == b;
    case kGreater: return a > b;
    case kGreaterEqual: return a >= b;
    case kLess: return a < b;
    case kLessEqual: return a <= b;
    default: return a != b;
      // clang-format on
  }
}

double OnReals(BinaryOp op, double a, double b) {
  using enum BinaryOp;
  switch (op) {
      // clang-format off
    case kAdd: return a + b;
    case kAtan2: return std::atan2(a, b);
    case kDiv: return a / b;
    case kDivNoNan: return b == 0 ? 0 : a / b;
    case kFloorMod: return FloorRemainder(std::fmod(a, b), b);
    case kMaximum: return std::isnan(b) ? b : std::max(a, b);
    case kMinimum: return std::isnan(b) ? b : std::min(a, b);
    case kMul: return a * b;
    case kMulNoNan: return b == 0 ? 0 : a * b;
    case kPow: return std::pow(a, b);
    case kSub: return a - b;
    default: return Compare(op, a, b) ? 1 : 0;
      // clang-format on
  }
}

int64_t OnIntegers(BinaryOp op, int64_t a, int64_t b) {
  using enum BinaryOp;
  switch (op) {
      // clang-format off
    case kAdd: return Wrapped(Bits(a) + Bits(b));
    case kBitwiseXor: return a ^ b;
    // Dividing the smallest integer by -1 would trap.
    case kDiv: return b == -1 ? Wrapped(-Bits(a)) : a / b;
    case kFloorDiv:
      if (b == -1) return Wrapped(-Bits(a));
      return a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0);
    case kFloorMod: return b == -1 ? 0 : FloorRemainder(a % b, b);
    case kMaximum: return std::max(a, b);
    case kMinimum: return std::min(a, b);
    case kMul: return Wrapped(Bits(a) * Bits(b));
    case kPow: return Power(Bits(a), b);
    case kRightShift: return a >> std::clamp<int64_t>(b, 0, 63);
    case kSub: return Wrapped(Bits(a) - Bits(b));
    default: return Compare(op, a, b) ? 1 : 0;
      // clang-format on
  }
}

}  // namespace

Number Compute(UnaryOp op, Number x) {
  if (x.is_real) return OnReal(op, x.real);
  return OnInteger(op, x.integer);
}

Number Compute(BinaryOp op, Number a, Number b) {
  if (a.is_real) return OnReals(op, a.real, b.real);
  return OnIntegers(op, a.integer, b.integer);
}

const char* WhyUndefined(BinaryOp op, Number b) {
  using enum BinaryOp;
  if (b.is_real) return nullptr;
  if (b.integer == 0 && (op == kDiv || op == kFloorDiv || op == kFloorMod)) {
    return "an integer is divided by zero";
  }
  return b.integer < 0 && op == kPow ? "an integer has a negative exponent"
                                     : nullptr;
}

}  // namespace graft::kernels
