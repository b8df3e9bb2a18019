// The operations on single elements that kernels apply.
#ifndef GRAFT_RUNTIME_TENSOR_KERNELS_OPERATIONS_H_
#define GRAFT_RUNTIME_TENSOR_KERNELS_OPERATIONS_H_

#include <cstdint>

#include "graft/runtime/ir/type.h"

namespace graft::kernels {

enum class UnaryOp : uint8_t {
  // clang-format off
  // On integers.
  kBitwiseNot,
  // On integers and floats.
  kAbs, kLogicalNot, kNeg, kRelu, kRelu0To1, kRelu6, kReluN1To1, kRound, kSign,
  kSquare,
  // On floats.
  kCeil, kCos, kElu, kErf, kErfc, kExp, kExpm1, kFloor, kGelu, kGeluByTanh,
  kHardSwish, kLog, kLog1p, kReciprocal, kRsqrt, kSelu, kSigmoid,
  kSin, kSoftplus, kSoftsign, kSqrt, kTan, kTanh,
  // From floats to booleans.
  kIsFinite, kIsNan,
  // clang-format on
};

enum class BinaryOp : uint8_t {
  // clang-format off
  // On integers, whose bits they read as unsigned. The first gives booleans.
  kUnsignedLess, kLogicalRightShift, kUnsignedDiv, kUnsignedRemainder,
  // On integers.
  kBitwiseAnd, kBitwiseOr, kBitwiseXor, kLeftShift, kRightShift,
  // On integers and floats. NaN passes through the minimum and the maximum.
  kAdd, kDiv, kFloorDiv, kFloorMod, kMaximum, kMinimum, kMul, kPow,
  kRemainder, kSquaredDifference, kSub,
  // From integers and floats to booleans.
  kEqual, kGreater, kGreaterEqual, kLess, kLessEqual, kNotEqual,
  // On floats.
  kAtan2, kDivNoNan, kMulNoNan,
  // clang-format on
};

constexpr bool Takes(UnaryOp op, bool floats) {
  return floats ? op != UnaryOp::kBitwiseNot : op <= UnaryOp::kSquare;
}
constexpr bool Takes(BinaryOp op, bool floats) {
  return floats ? op > BinaryOp::kRightShift : op < BinaryOp::kAtan2;
}
constexpr bool GivesBooleans(UnaryOp op) { return op >= UnaryOp::kIsFinite; }
constexpr bool GivesBooleans(BinaryOp op) {
  return op == BinaryOp::kUnsignedLess ||
         (op >= BinaryOp::kEqual && op <= BinaryOp::kNotEqual);
}
constexpr bool ReadsUnsigned(BinaryOp op) {
  return op <= BinaryOp::kUnsignedRemainder;
}

struct Number;

// The operation must take such numbers. Integers wrap around.
Number Compute(UnaryOp op, Number x);
Number Compute(BinaryOp op, Number a, Number b);
// Why the operation is undefined on these elements of that kind, or null.
const char* WhyUndefined(BinaryOp op, Number a, Number b, TypeKind kind);
// Whether an integer of that kind holds the float `x`, without its fraction.
Number FitsInteger(Number x, TypeKind kind);

}  // namespace graft::kernels

#endif  // GRAFT_RUNTIME_TENSOR_KERNELS_OPERATIONS_H_
