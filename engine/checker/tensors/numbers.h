// Tensors of any element type as lists of doubles. A complex number takes two,
// and a quantized one is its stored integer.

#ifndef GRAFT_ENGINE_CHECKER_TENSORS_NUMBERS_H_
#define GRAFT_ENGINE_CHECKER_TENSORS_NUMBERS_H_

#include <vector>

#include "graft/runtime/ir/builder.h"

namespace graft::checker {

struct FloatFormat {
  static FloatFormat Of(TypeKind kind);

  double epsilon;   // From 1 to the next number.
  double smallest;  // Of those with all their digits.
  double largest;
};

// Empty for the null tensor.
std::vector<double> NumbersOf(Dense tensor);

inline std::vector<double> AsDoubles(const Ints& list) {
  return {list.begin(), list.end()};
}

// The floats that a quantized tensor stands for. Any other stays as it is.
Dense Dequantized(Dense tensor);

// Floats or quantized numbers, as near as the elements of `type` come to them.
// Unless one of the two is quantized, the tensor stays as it is.
Dense Requantized(Dense tensor, Type type);

inline std::vector<double> RealsOf(Dense tensor) {
  return NumbersOf(Dequantized(tensor));
}

// Repeats `numbers` to fill a tensor that lasts as long as the context. Floats
// round and integers wrap. Null unless the type is static and numeric.
Dense TensorOf(Type type, Span<double> numbers);

// The attribute of a constant of `type`, which may be a scalar or a vector.
inline Attr AsValueOf(Type type, Dense tensor) {
  return type.is_tensor() ? tensor : tensor.As(type);
}

// False for a per-axis type whose scales are not as many as its axis is long.
bool ScalesFit(Type type);

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_TENSORS_NUMBERS_H_
