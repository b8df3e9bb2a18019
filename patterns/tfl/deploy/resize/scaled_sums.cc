#include "graft/patterns/tfl/deploy/resize/scaled_sums.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace graft::tfl {
namespace {

bool KeepsElements(Op op) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"tfl.reshape", "tfl.squeeze", "tfl.expand_dims", "tfl.transpose",
       "tfl.cast", "tfl.quantize", "tfl.dequantize"});
  return op && std::ranges::count(kNames, op.name()) != 0;
}

bool Scales(Op op) {
  return op && (op.name() == "tfl.mul" || op.name() == "tfl.div");
}

bool IsStored(Value value) {
  const Op op = SourceOfElements(value).defining_op();
  return op && op.num_operands() == 0;
}

bool IsScaledAfter(Value value) {
  for (const Use* use : value.uses()) {
    const Op user = use->user;
    if (KeepsElements(user) && IsScaledAfter(user.result())) return true;
    const std::string_view name = user.name();
    const bool multiplies = Scales(user) || name == "tfl.conv_2d" ||
                            name == "tfl.depthwise_conv_2d" ||
                            name == "tfl.fully_connected" ||
                            name == "tfl.batch_matmul";
    if (multiplies && IsStored(user.operand(use->index() == 0 ? 1 : 0))) {
      return true;
    }
  }
  return false;
}

bool IsScaledBefore(Value value) {
  const Op op = SourceOfElements(value).defining_op();
  return Scales(op) && std::ranges::any_of(op.operands(), [](Value factor) {
           return IsStored(factor) && factor.type().num_elements() == 1;
         });
}

}  // namespace

Value SourceOfElements(Value value) {
  while (KeepsElements(value.defining_op())) {
    value = value.defining_op().operand(0);
  }
  return value;
}

bool IsScaledSum(Op sum) {
  return IsScaledAfter(sum.result()) ||
         std::ranges::any_of(sum.operands(), IsScaledBefore);
}

}  // namespace graft::tfl
