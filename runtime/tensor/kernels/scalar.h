// The arithmetic of single elements, in which all kernels are written. It works
// on numbers, and on the terms that stand for them in a proof.
#ifndef GRAFT_RUNTIME_TENSOR_KERNELS_SCALAR_H_
#define GRAFT_RUNTIME_TENSOR_KERNELS_SCALAR_H_

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "graft/runtime/ir/element_tracer.h"

namespace graft::kernels {

// All that a solver has to be told about. Floats are f64, and integers are 64
// bits that wrap around.
enum class Primitive : uint8_t {
  // clang-format off
  // On both. The remainder has the sign of the dividend, an integer divided by
  // 0 is 0, and NaN passes through the minimum and the maximum.
  kAdd, kDiv, kMax, kMin, kMul, kNeg, kPow, kRemainder,
  // These give the integer 0 or 1.
  kEqual, kLess, kLessEqual,
  // On integers. A shift is by 0 to 63.
  kAnd, kOr, kShiftLeft, kShiftRight, kUnsignedDiv, kUnsignedShiftRight, kXor,
  // On floats.
  kAbs, kFloor, kRoundAway, kRoundToEven, kSqrt,
  kAtan2, kCos, kErf, kErfc, kExp, kExpm1, kLog, kLog1p, kSin, kTan, kTanh,
  // What Choose and Convert make, and the leaves of a term.
  kChoose, kConvert, kConstant, kVariable,
  // clang-format on
};

// An element, widened: a float to double, and any integer to int64_t. Only a
// TermReader brings in terms.
struct Number {
  Number(double value) : is_real(true), real(value) {}
  Number(int64_t value) : is_real(false), integer(value) {}
  explicit Number(const Term& term);

  double AsReal() const {
    return is_real ? real : static_cast<double>(integer);
  }

  bool is_real;
  bool is_term = false;
  union {
    double real;
    int64_t integer;
    const Term* term;
  };
};

// What kernels see of a term. The rest is its tracer's.
struct Term {
  ElementTracer* tracer;
  // What it comes to on the inputs that were drawn.
  Number drawn;
};

inline Number::Number(const Term& term)
    : is_real(term.drawn.is_real), is_term(true), term(&term) {}

inline Number Drawn(Number x) { return x.is_term ? x.term->drawn : x; }

// Gives the operands, one of which is a term, to its tracer.
Number TracePrimitive(Primitive primitive, Number a, Number b);
double CallLibrary(Primitive primitive, double a, double b);
int64_t DivideOrRaise(Primitive primitive, int64_t a, int64_t b);

// Where `primitive` is a constant, these come down to one instruction.
[[gnu::always_inline]] inline Number OnReals(Primitive primitive, double a,
                                             double b) {
  using enum Primitive;
  switch (primitive) {
      // clang-format off
    case kAbs: return std::abs(a);
    case kAdd: return a + b;
    case kDiv: return a / b;
    case kEqual: return int64_t{a == b};
    case kLess: return int64_t{a < b};
    case kLessEqual: return int64_t{a <= b};
    case kMax: return std::isnan(b) ? b : std::max(a, b);
    case kMin: return std::isnan(b) ? b : std::min(a, b);
    case kMul: return a * b;
    case kNeg: return -a;
    default: return CallLibrary(primitive, a, b);
      // clang-format on
  }
}

[[gnu::always_inline]] inline int64_t OnIntegers(Primitive primitive, int64_t a,
                                                 int64_t b) {
  const auto x = static_cast<uint64_t>(a);
  const auto y = static_cast<uint64_t>(b);
  using enum Primitive;
  switch (primitive) {
      // clang-format off
    case kAdd: return static_cast<int64_t>(x + y);
    case kAnd: return a & b;
    case kEqual: return int64_t{a == b};
    case kLess: return int64_t{a < b};
    case kLessEqual: return int64_t{a <= b};
    case kMax: return std::max(a, b);
    case kMin: return std::min(a, b);
    case kMul: return static_cast<int64_t>(x * y);
    case kNeg: return static_cast<int64_t>(-x);
    case kOr: return a | b;
    case kShiftLeft: return static_cast<int64_t>(x << y % 64);
    case kShiftRight: return a >> y % 64;
    case kUnsignedShiftRight: return static_cast<int64_t>(x >> y % 64);
    case kXor: return a ^ b;
    default: return DivideOrRaise(primitive, a, b);
      // clang-format on
  }
}

constexpr bool TakesOne(Primitive primitive) {
  return primitive == Primitive::kNeg ||
         (primitive >= Primitive::kAbs && primitive <= Primitive::kTanh &&
          primitive != Primitive::kAtan2);
}

// Both are floats, or both are integers.
[[gnu::always_inline]] inline Number Perform(Primitive primitive, Number a,
                                             Number b) {
  if (a.is_term || b.is_term) [[unlikely]]
    return TracePrimitive(primitive, a, b);
  if (a.is_real) return OnReals(primitive, a.real, b.real);
  return OnIntegers(primitive, a.integer, b.integer);
}
[[gnu::always_inline]] inline Number Perform(Primitive primitive, Number x) {
  return Perform(primitive, x, x);
}

// clang-format off
inline Number operator-(Number x) { return Perform(Primitive::kNeg, x); }
inline Number operator+(Number a, Number b) { return Perform(Primitive::kAdd, a, b); }
inline Number operator-(Number a, Number b) { return a + -b; }
inline Number operator*(Number a, Number b) { return Perform(Primitive::kMul, a, b); }
inline Number operator/(Number a, Number b) { return Perform(Primitive::kDiv, a, b); }
inline Number operator&(Number a, Number b) { return Perform(Primitive::kAnd, a, b); }
inline Number operator|(Number a, Number b) { return Perform(Primitive::kOr, a, b); }
inline Number operator^(Number a, Number b) { return Perform(Primitive::kXor, a, b); }
inline Number operator<(Number a, Number b) { return Perform(Primitive::kLess, a, b); }
inline Number operator<=(Number a, Number b) { return Perform(Primitive::kLessEqual, a, b); }
inline Number Equals(Number a, Number b) { return Perform(Primitive::kEqual, a, b); }
inline Number Max(Number a, Number b) { return Perform(Primitive::kMax, a, b); }
inline Number Min(Number a, Number b) { return Perform(Primitive::kMin, a, b); }
// clang-format on

// Of a condition, which is the integer 0 or 1.
inline Number operator!(Number condition) { return condition ^ int64_t{1}; }
inline Number IsNan(Number x) { return !Equals(x, x); }
inline Number Clamp(Number x, Number low, Number high) {
  return Min(Max(x, low), high);
}
// A float if `x` is one, and else an integer.
inline Number Like(Number x, int64_t value) {
  return x.is_real ? Number(static_cast<double>(value)) : value;
}

inline Number Choose(Number condition, Number a, Number b) {
  if (!condition.is_term) return condition.integer != 0 ? a : b;
  return condition.term->tracer->Perform(Primitive::kChoose, {condition, a, b});
}
// Likewise, with no floating-point exception from what is not chosen.
template <class Function>
Number ChooseOr(Number condition, Number chosen, const Function& other) {
  if (!condition.is_term && condition.integer != 0) return chosen;
  return Choose(condition, chosen, other());
}

// As an element of that kind holds it: floats round, integers wrap, and a
// boolean is whether it is not 0. A float for an integer loses its fraction,
// and is 0 if it does not fit 64 bits.
Number Convert(Number x, TypeKind kind);
inline Number AsF32(Number x) {
  if (x.is_term || !x.is_real) return Convert(x, TypeKind::kF32);
  return double{static_cast<float>(x.real)};
}

// For a kernel that has no result unless the condition holds: whether it does.
inline bool Require(Number condition) {
  if (condition.is_term) condition.term->tracer->NoteRequired(*condition.term);
  return Drawn(condition).integer != 0;
}

}  // namespace graft::kernels

#endif  // GRAFT_RUNTIME_TENSOR_KERNELS_SCALAR_H_
