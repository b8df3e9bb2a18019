#include "graft/runtime/tensor/kernels/operations.h"

#include <numbers>

#include "graft/runtime/tensor/kernels/scalar.h"

namespace graft::kernels {
namespace {

Number Abs(Number x) {
  return x.is_real ? Perform(Primitive::kAbs, x)
                   : Choose(x < Like(x, 0), -x, x);
}

Number Between(Number x, int64_t low, int64_t high) {
  return Clamp(x, Like(x, low), Like(x, high));
}

Number Elu(Number x, double alpha) {
  return ChooseOr(!(x < 0.0), x,
                  [&] { return alpha * Perform(Primitive::kExpm1, x); });
}

// Whether the quotient was rounded up, given the remainder of that division.
Number IsRoundedUp(Number remainder, Number b) {
  const Number zero = Like(b, 0);
  return (!Equals(remainder, zero)) & ((remainder < zero) ^ (b < zero));
}

}  // namespace

Number Compute(UnaryOp op, Number x) {
  constexpr double kSeluScale = 1.0507009873554805;
  constexpr double kSeluAlpha = 1.6732632423543772;
  constexpr double kGeluSlope = std::numbers::sqrt2 * std::numbers::inv_sqrtpi;
  const Number zero = Like(x, 0);
  using enum UnaryOp;
  using P = Primitive;
  switch (op) {
      // clang-format off
    case kAbs: return Abs(x);
    case kBitwiseNot: return x ^ int64_t{-1};
    case kCeil: return -Perform(P::kFloor, -x);
    case kCos: return Perform(P::kCos, x);
    case kElu: return Elu(x, 1);
    case kErf: return Perform(P::kErf, x);
    case kErfc: return Perform(P::kErfc, x);
    case kExp: return Perform(P::kExp, x);
    case kExpm1: return Perform(P::kExpm1, x);
    case kFloor: return Perform(P::kFloor, x);
    case kGelu: return x / 2.0 * Perform(P::kErfc, -x / std::numbers::sqrt2);
    case kGeluByTanh:
      // (1 + tanh(y)) / 2, without its cancellation.
      return x / (1.0 + Perform(P::kExp, -2.0 * (kGeluSlope * (x + 0.044715 * x * x * x))));
    case kHardSwish: return x * Between(x + 3.0, 0, 6) / 6.0;
    case kIsFinite: return Abs(x) < HUGE_VAL;
    case kIsNan: return IsNan(x);
    case kLog: return Perform(P::kLog, x);
    case kLog1p: return Perform(P::kLog1p, x);
    case kLogicalNot: return Equals(x, zero);
    case kNeg: return -x;
    case kReciprocal: return 1.0 / x;
    case kRelu: return Max(x, zero);
    case kRelu0To1: return Between(x, 0, 1);
    case kRelu6: return Between(x, 0, 6);
    case kReluN1To1: return Between(x, -1, 1);
    case kRound: return x.is_real ? Perform(P::kRoundToEven, x) : x;
    case kSelu: return kSeluScale * Elu(x, kSeluAlpha);
    case kSigmoid: return 1.0 / (1.0 + Perform(P::kExp, -x));
    case kSign: return Choose(zero < x, Like(x, 1), Choose(x < zero, Like(x, -1), x));
    case kSin: return Perform(P::kSin, x);
    case kSoftplus: return Max(x, zero) + Perform(P::kLog1p, Perform(P::kExp, -Abs(x)));
    case kSoftsign: return x / (1.0 + Abs(x));
    case kSqrt: return Perform(P::kSqrt, x);
    case kSquare: return x * x;
    case kTan: return Perform(P::kTan, x);
    case kTanh: return Perform(P::kTanh, x);
    case kRsqrt: break;  // Unary composes it of two others.
      // clang-format on
  }
  return x;
}

Number Compute(BinaryOp op, Number a, Number b) {
  using enum BinaryOp;
  using P = Primitive;
  switch (op) {
      // clang-format off
    case kAdd: return a + b;
    case kAtan2: return Perform(P::kAtan2, a, b);
    case kBitwiseAnd: return a & b;
    case kBitwiseOr: return a | b;
    case kBitwiseXor: return a ^ b;
    case kDiv: return a / b;
    case kDivNoNan: return ChooseOr(Equals(b, 0.0), 0.0, [&] { return a / b; });
    case kEqual: return Equals(a, b);
    case kFloorDiv: return a / b - IsRoundedUp(Perform(P::kRemainder, a, b), b);
    case kFloorMod: {
      const Number remainder = Perform(P::kRemainder, a, b);
      return ChooseOr(!IsRoundedUp(remainder, b), remainder, [&] { return remainder + b; });
    }
    case kGreater: return b < a;
    case kGreaterEqual: return b <= a;
    case kLeftShift: return Perform(P::kShiftLeft, a, b);
    case kLess: return a < b;
    case kLessEqual: return a <= b;
    case kLogicalRightShift: return Perform(P::kUnsignedShiftRight, a, b);
    case kMaximum: return Max(a, b);
    case kMinimum: return Min(a, b);
    case kMul: return a * b;
    case kMulNoNan: return ChooseOr(Equals(b, 0.0), 0.0, [&] { return a * b; });
    case kNotEqual: return !Equals(a, b);
    case kPow: return Perform(P::kPow, a, b);
    case kRemainder: return Perform(P::kRemainder, a, b);
    case kRightShift: return Perform(P::kShiftRight, a, Between(b, 0, 63));
    case kSub: return a - b;
    case kUnsignedDiv: return Perform(P::kUnsignedDiv, a, b);
    case kUnsignedLess: return (a ^ INT64_MIN) < (b ^ INT64_MIN);
    case kUnsignedRemainder: return a - Perform(P::kUnsignedDiv, a, b) * b;
    case kSquaredDifference: break;  // Binary composes it of two others.
      // clang-format on
  }
  return a;
}

Number FitsInteger(Number x, TypeKind kind) {
  const auto low = static_cast<double>(MinValue(kind));
  const double end = static_cast<double>(MaxValue(kind)) + 1;
  // It loses its fraction first. Far from 0, there is none.
  return (low - 1 < low ? low - 1 < x : low <= x) & (x < end);
}

const char* WhyUndefined(BinaryOp op, Number a, Number b, TypeKind kind) {
  if (b.is_real) return nullptr;
  const Number zero = int64_t{0};
  using enum BinaryOp;
  switch (op) {
    case kDiv:
    case kFloorDiv:
    case kFloorMod:
    case kRemainder:
    case kUnsignedDiv:
    case kUnsignedRemainder:
      return Require(!Equals(b, zero)) ? nullptr
                                       : "an integer is divided by zero";
    case kLeftShift:
    case kLogicalRightShift:
      return Require((zero <= b) & (b < int64_t{BitWidth(kind)}))
                 ? nullptr
                 : "a shift is not by less than the width";
    case kPow: {
      if (!Require(zero <= b)) return "an integer has a negative exponent";
      // TensorFlow wraps around here, and TensorFlow Lite saturates.
      const Number power =
          Compute(kPow, Convert(a, TypeKind::kF64), Convert(b, TypeKind::kF64));
      return Require(FitsInteger(power, kind))
                 ? nullptr
                 : "a power does not fit the integer type";
    }
    default:
      return nullptr;
  }
}

}  // namespace graft::kernels
