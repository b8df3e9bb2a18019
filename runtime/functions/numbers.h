// The C++ of patterns/base/functions/numbers.td.
#ifndef GRAFT_RUNTIME_FUNCTIONS_NUMBERS_H_
#define GRAFT_RUNTIME_FUNCTIONS_NUMBERS_H_

#include "graft/runtime/functions/unknown.h"

namespace graft {

inline Truth Equal(int64_t a, int64_t b) {
  if (IsKnown(a) && IsKnown(b)) return a == b;
  return SurelyEqual(a, b) ? Truth(true) : Truth();
}
Truth Equal(const Ints& a, const Ints& b);
bool Equal(Values a, Values b);
// Two absent attributes are equal. Elided constants are not known to be.
Truth Equal(Attr a, Attr b);

bool Near(double a, double b);
bool IsPowerOfTwo(double number);

enum class Arithmetic : uint8_t { kAdd, kSub, kMul, kDiv, kMod, kMin, kMax };
int64_t Apply(Arithmetic operation, int64_t a, int64_t b);
double Apply(Arithmetic operation, Real a, Real b);

}  // namespace graft

#endif  // GRAFT_RUNTIME_FUNCTIONS_NUMBERS_H_
