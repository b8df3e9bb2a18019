// Arithmetic on sizes and shapes that may be unknown, for shape functions.
#ifndef GRAFT_RUNTIME_TENSOR_SHAPES_SIZES_H_
#define GRAFT_RUNTIME_TENSOR_SHAPES_SIZES_H_

#include "graft/runtime/functions/numbers.h"

namespace graft {

// These are unknown if an operand is, or if they overflow. Adding 0 and
// multiplying by 1 keep a symbol.
inline int64_t AddSizes(int64_t a, int64_t b) {
  if (a == 0 || b == 0) return a == 0 ? b : a;
  return IsKnown(a) && IsKnown(b) ? Apply(Arithmetic::kAdd, a, b) : kDynamic;
}
inline int64_t MultiplySizes(int64_t a, int64_t b) {
  if (a == 1 || b == 1) return a == 1 ? b : a;
  return Product({a, b});
}
// For a divisor that is positive or unknown.
inline int64_t DivideSizes(int64_t a, int64_t b) {
  if (b == 1) return a;
  return IsKnown(a) && IsKnown(b) ? a / b : kDynamic;
}

// These are false where a size is unknown.
inline bool Differ(int64_t a, int64_t b) { return Fails(Equal(a, b)); }
inline bool IsBelow(int64_t a, int64_t b) { return IsKnown(a) && a < b; }
inline bool AnyBelow(const Ints& sizes, int64_t least) {
  bool any = false;
  for (int64_t size : sizes) any |= IsBelow(size, least);
  return any;
}
inline bool LeavesRemainder(int64_t a, int64_t b) {
  return IsKnown(a) && IsKnown(b) && (b == 0 || a % b != 0);
}

// The result where a rank is missing: a conflict passes on, a symbol does not.
inline Ints Unranked(const Ints& a, const Ints& b = {}) {
  if (a.conflict() != nullptr) return a;
  return b.conflict() != nullptr ? b : Ints::Unknown();
}
inline Ints UnknownSizes(int rank) { return Ints::Filled(rank, kDynamic); }

inline constexpr char kAxisOutOfRange[] = "an axis is out of range";

}  // namespace graft

#endif  // GRAFT_RUNTIME_TENSOR_SHAPES_SIZES_H_
