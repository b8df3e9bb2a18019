#include "graft/engine/checker/generate/inputs.h"

#include <vector>

#include "graft/engine/checker/generate/draw_values.h"
#include "graft/engine/checker/tensors/numbers.h"

namespace graft::checker {

Dense InputDrawer::Draw(Type type) {
  if (!type.is_tensor() || ByteWidth(type.storage_kind()) == 0) return {};
  // Every `?` has one size, since they mostly stand for the batch.
  Ints shape = type.has_rank()
                   ? type.shape()
                   : Ints::Filled(static_cast<int>(round_ % 3), kDynamic);
  for (int64_t& size : shape) size = IsKnown(size) ? size : 1 + round_ % 3;
  type = type.WithShape(shape);
  if (!type || type.num_elements() > kMaxInputElements) return {};

  constexpr Spread kSpreads[] = {Spread::kNarrow, Spread::kWide,
                                 Spread::kPositive, Spread::kWhole};
  const Spread spread =
      type.quantization() != nullptr ? Spread::kWide : kSpreads[round_ % 4];
  if (!IsInteger(type.element_kind()))
    return TensorOf(type,
                    DrawNumbers(random_, type, spread, /*constant=*/false));
  // Integers are often indices, so they are small.
  std::vector<double> numbers(type.num_elements());
  const int64_t count =
      type.element_kind() == TypeKind::kI1 ? 2 : 2 + 2 * (round_ % 4);
  for (double& number : numbers)
    number = random_.Below(count) - (round_ % 4 == 3 && count > 2 ? 3 : 0);
  return TensorOf(type, numbers);
}

}  // namespace graft::checker
