#include "graft/runtime/tensor/kernels/scalar.h"

#include <cassert>

namespace graft::kernels {

Number TracePrimitive(Primitive primitive, Number a, Number b) {
  ElementTracer& tracer = *(a.is_term ? a : b).term->tracer;
  return TakesOne(primitive) ? tracer.Perform(primitive, {a})
                             : tracer.Perform(primitive, {a, b});
}

double CallLibrary(Primitive primitive, double a, double b) {
  using enum Primitive;
  switch (primitive) {
      // clang-format off
    case kAtan2: return std::atan2(a, b);
    case kCos: return std::cos(a);
    case kErf: return std::erf(a);
    case kErfc: return std::erfc(a);
    case kExp: return std::exp(a);
    case kExpm1: return std::expm1(a);
    case kFloor: return std::floor(a);
    case kLog: return std::log(a);
    case kLog1p: return std::log1p(a);
    case kPow: return std::pow(a, b);
    case kRemainder: return std::fmod(a, b);
    case kRoundAway: return std::round(a);
    case kRoundToEven: return std::nearbyint(a);
    case kSin: return std::sin(a);
    case kSqrt: return std::sqrt(a);
    case kTan: return std::tan(a);
    default: assert(primitive == kTanh); return std::tanh(a);
      // clang-format on
  }
}

int64_t DivideOrRaise(Primitive primitive, int64_t a, int64_t b) {
  const auto x = static_cast<uint64_t>(a);
  if (primitive == Primitive::kPow) {
    uint64_t power = 1;
    for (uint64_t base = x; b > 0; b /= 2, base *= base) {
      if (b % 2 != 0) power *= base;
    }
    return static_cast<int64_t>(power);
  }
  if (b == 0) return 0;
  if (primitive == Primitive::kUnsignedDiv)
    return static_cast<int64_t>(x / static_cast<uint64_t>(b));
  // Dividing the smallest integer by -1 would trap.
  if (primitive == Primitive::kRemainder) return b == -1 ? 0 : a % b;
  assert(primitive == Primitive::kDiv);
  return b == -1 ? static_cast<int64_t>(-x) : a / b;
}

Number Convert(Number x, TypeKind kind) {
  if (kind == TypeKind::kI1) return !Equals(x, Like(x, 0));
  if (x.is_term) return x.term->tracer->Convert(x, kind);
  if (kind == TypeKind::kF64) return x.AsReal();
  if (kind == TypeKind::kF32) {
    return double{x.is_real ? static_cast<float>(x.real)
                            : static_cast<float>(x.integer)};
  }
  if (IsFloat(kind)) return FloatFromBits(kind, FloatToBits(kind, x.AsReal()));
  if (x.is_real) {
    const bool fits = x.real >= -0x1p63 && x.real < 0x1p63;
    x = fits ? static_cast<int64_t>(x.real) : 0;
  }
  const int unused = 64 - BitWidth(kind);
  const uint64_t bits = static_cast<uint64_t>(x.integer) << unused;
  return IsUnsigned(kind) ? static_cast<int64_t>(bits >> unused)
                          : static_cast<int64_t>(bits) >> unused;
}

}  // namespace graft::kernels
