#include "graft/runtime/tensor/kernels/call.h"

#include <vector>

#include "graft/runtime/ir/tensor_pool.h"
#include "graft/runtime/kernels/evaluator.h"
#include "graft/runtime/kernels/refusals.h"

namespace graft::kernels {

Dense CallRegion(Builder& builder, const Region& body, Values inputs,
                 int64_t index) {
  std::vector<Dense> arguments;
  for (Value input : inputs) arguments.push_back(Dense::From(input.constant()));
  Evaluator evaluator(builder.context(), builder.tensors().available());
  const absl::StatusOr<std::vector<Dense>> results =
      evaluator.Evaluate(body, arguments);
  if (absl::IsUnimplemented(results.status()))
    return builder.Refuse<Dense>(kUnsupported);
  if (absl::IsResourceExhausted(results.status()))
    return builder.Refuse<Dense>(kTooLarge);
  if (!results.ok() || index < 0 || index >= std::ssize(*results) ||
      !(*results)[index]) {
    return builder.Refuse<Dense>("its region is undefined on this input");
  }
  const Dense result = (*results)[index];
  return builder.tensors().View(result.type(), result);
}

}  // namespace graft::kernels
