#include "graft/runtime/functions/numbers.h"

#include <algorithm>
#include <cmath>

namespace graft {

Truth Equal(const Ints& a, const Ints& b) {
  if (!a || !b) return Equal(a.symbol(), b.symbol());
  if (a.size() != b.size()) return false;
  Truth all = true;
  for (int i = 0; i < a.size(); ++i) all = all & Equal(a[i], b[i]);
  return all;
}

bool Equal(Values a, Values b) {
  if (a.size() != b.size()) return false;
  for (int i = 0; i < a.size(); ++i) {
    if (a[i] != b[i]) return false;
  }
  return true;
}

Truth Equal(Attr a, Attr b) {
  if (!a || !b || a.type() != b.type()) return a == b;
  const auto is_elided = [](Attr attr) {
    return attr.kind() == AttrKind::kOpaque &&
           attr.string().starts_with("dense_resource<");
  };
  if (is_elided(a) || is_elided(b)) return {};
  if (a == b) return true;
  // Weights are not interned.
  if (a.kind() != AttrKind::kDense || b.kind() != AttrKind::kDense) {
    return false;
  }
  const std::string_view x = Dense::From(a).bytes();
  const std::string_view y = Dense::From(b).bytes();
  if (x.size() == y.size()) return x == y;
  return Dense::From(a).AllEqual() && Dense::From(b).AllEqual() &&
         (x.starts_with(y) || y.starts_with(x));
}

bool Near(double a, double b) {
  return a == b || std::abs(a - b) <= 1e-6 * std::min(std::abs(a), std::abs(b));
}

bool IsPowerOfTwo(double number) {
  int exponent = 0;
  return std::abs(std::frexp(number, &exponent)) == 0.5;
}

int64_t Apply(Arithmetic operation, int64_t a, int64_t b) {
  int64_t result = 0;
  switch (operation) {
    case Arithmetic::kAdd:
      return __builtin_add_overflow(a, b, &result) ? kDynamic : result;
    case Arithmetic::kSub:
      return __builtin_sub_overflow(a, b, &result) ? kDynamic : result;
    case Arithmetic::kMul:
      return __builtin_mul_overflow(a, b, &result) ? kDynamic : result;
    case Arithmetic::kDiv:
    case Arithmetic::kMod: {
      if (b == 0) return kDynamic;
      const bool rounded_up = a % b != 0 && (a < 0) != (b < 0);
      if (operation == Arithmetic::kDiv) return a / b - (rounded_up ? 1 : 0);
      return a % b + (rounded_up ? b : 0);
    }
    case Arithmetic::kMin:
      return std::min(a, b);
    case Arithmetic::kMax:
      return std::max(a, b);
  }
  return kDynamic;
}

double Apply(Arithmetic operation, Real a, Real b) {
  switch (operation) {
    case Arithmetic::kAdd:
      return a + b;
    case Arithmetic::kSub:
      return a - b;
    case Arithmetic::kMul:
      return a * b;
    case Arithmetic::kDiv:
      return a / b;
    case Arithmetic::kMod:
      return a - b * std::floor(a / b);
    case Arithmetic::kMin:
      return std::min<double>(a, b);
    case Arithmetic::kMax:
      return std::max<double>(a, b);
  }
  return NAN;
}

}  // namespace graft
