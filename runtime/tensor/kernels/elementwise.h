// The kernels of patterns/base/tensor/elementwise.td.
#ifndef GRAFT_RUNTIME_TENSOR_KERNELS_ELEMENTWISE_H_
#define GRAFT_RUNTIME_TENSOR_KERNELS_ELEMENTWISE_H_

#include <string_view>

#include "graft/runtime/ir/builder.h"
#include "graft/runtime/tensor/kernels/operations.h"

namespace graft::kernels {

Dense Unary(Builder& builder, UnaryOp op, Dense x);
Dense Binary(Builder& builder, BinaryOp op, Dense a, Dense b);
Dense AddAll(Builder& builder, Values terms);
// `function` is NONE, RELU, RELU6, RELU_N1_TO_1 or TANH.
Dense Activate(Builder& builder, Dense x, std::string_view function);

// To the element type of `type`. Undefined where an integer cannot hold a
// float.
Dense Cast(Builder& builder, Dense x, Type type);
// Between integer types, bit by bit. A narrower one keeps the low bits.
Dense Extend(Builder& builder, Dense x, Type type, bool with_sign);
// To the nearest float with so many bits, with ties to even. Such a float has
// no subnormal numbers, unless it has the range of the elements.
Dense RoundToBits(Builder& builder, Dense x, int64_t exponent_bits,
                  int64_t mantissa_bits);

Dense Select(Builder& builder, Dense condition, Dense x, Dense y);
Dense SelectRows(Builder& builder, Dense condition, Dense x, Dense y);

}  // namespace graft::kernels

#endif  // GRAFT_RUNTIME_TENSOR_KERNELS_ELEMENTWISE_H_
