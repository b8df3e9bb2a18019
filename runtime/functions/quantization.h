// The C++ of patterns/base/functions/quantization.td.
#ifndef GRAFT_RUNTIME_FUNCTIONS_QUANTIZATION_H_
#define GRAFT_RUNTIME_FUNCTIONS_QUANTIZATION_H_

#include "graft/runtime/functions/unknown.h"

namespace graft {

inline int64_t QuantizedAxis(Type type) {
  const Quantization* quantization = type.quantization();
  if (quantization == nullptr || quantization->axis < 0) return kDynamic;
  return quantization->axis;
}
Type WithQuantizedAxis(Type type, int64_t axis);
Real Scale(Type type);
int64_t ZeroPoint(Type type);
Type ExpressedType(Type type);
// `factors` broadcasts into the tensor type `type`.
Type ScaledQuantization(Type type, Dense factors);
Type QuantizedType(Type storage, double scale, int64_t zero_point);

}  // namespace graft

#endif  // GRAFT_RUNTIME_FUNCTIONS_QUANTIZATION_H_
