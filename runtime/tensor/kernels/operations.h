// The operations on single elements that kernels apply.
#ifndef GRAFT_RUNTIME_TENSOR_KERNELS_OPERATIONS_H_
#define GRAFT_RUNTIME_TENSOR_KERNELS_OPERATIONS_H_

#include <cstdint>

namespace graft::kernels {

enum class UnaryOp : uint8_t {
  // clang-format off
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
  // On integers.
  kBitwiseXor, kRightShift,
  // On integers and floats. NaN passes through the minimum and the maximum.
  kAdd, kDiv, kFloorDiv, kFloorMod, kMaximum, kMinimum, kMul, kPow,
  kSquaredDifference, kSub,
  // From integers and floats to booleans.
  kEqual, kGreater, kGreaterEqual, kLess, kLessEqual, kNotEqual,
  // On floats.
  kAtan2, kDivNoNan, kMulNoNan,
  // clang-format on
};

constexpr bool Takes(UnaryOp op, bool floats) {
  return floats || op <= UnaryOp::kSquare;
}
constexpr bool Takes(BinaryOp op, bool floats) {
  return floats ? op > BinaryOp::kRightShift : op < BinaryOp::kAtan2;
}
constexpr bool GivesBooleans(UnaryOp op) { return op >= UnaryOp::kIsFinite; }
constexpr bool GivesBooleans(BinaryOp op) {
  return op >= BinaryOp::kEqual && op <= BinaryOp::kNotEqual;
}

struct Number;

// The operation must take such numbers. Integers wrap around.
Number Compute(UnaryOp op, Number x);
Number Compute(BinaryOp op, Number a, Number b);
// Why the operation is undefined on this second operand, or null.
const char* WhyUndefined(BinaryOp op, Number b);

}  // namespace graft::kernels

#endif  // GRAFT_RUNTIME_TENSOR_KERNELS_OPERATIONS_H_
