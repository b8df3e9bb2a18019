#include "graft/engine/checker/generate/inputs.h"

#include <cmath>
#include <vector>

#include "graft/engine/checker/generate/draw_values.h"
#include "graft/engine/checker/tensors/numbers.h"

namespace graft::checker {
namespace {

// Of ops between an input and a constant that it meets.
constexpr int kMaxSteps = 8;

Type WithRealElements(Type type) {
  return type && type.quantization() != nullptr
             ? type.WithElement(type.quantization()->expressed)
             : type;
}

}  // namespace

std::optional<Interval> QuantizedRangeOf(Value input) {
  const Quantization* grid = input.type().quantization();
  for (const Use* use : input.uses()) {
    const Op user = use->user;
    if (grid == nullptr && user.num_operands() == 1 && user.num_results() == 1)
      grid = user.result().type().quantization();
  }
  if (grid == nullptr) return std::nullopt;
  const auto real = [&](int64_t stored) {
    return static_cast<double>(stored - grid->zero_points[0]) * grid->scales[0];
  };
  return Interval{real(grid->min), real(grid->max)};
}

Dense ConstantBeside(Value input) {
  for (int step = 0; step < kMaxSteps && input.num_uses() > 0; ++step) {
    Value next;
    for (const Use* use : input.uses()) {
      const Op user = use->user;
      if (user.Has(kMovesData) && user.num_results() > 0) next = user.result();
      for (const Value operand :
           user.Has(kElementwise) ? user.operands() : Values()) {
        const Dense constant = Dense::Of(operand.constant());
        if (constant && IsFloat(constant.type().element_kind()) &&
            constant.size() > 0 && constant.size() <= kMaxInputElements)
          return constant;
      }
    }
    if (!next) break;
    input = next;
  }
  return {};
}

Dense DeclaredShapeFor(Value input) {
  for (const Use* use : input.uses()) {
    const Op user = use->user;
    if (user.def() == nullptr || user.num_results() != 1 ||
        user.num_operands() != user.def()->operands.size())
      continue;
    const Type result = user.result().type();
    for (int i = 0; i < user.num_operands() && i < user.def()->domains.size();
         ++i) {
      const Pick pick = user.def()->domains[i].contents.pick;
      const bool is_shape = pick == Pick::kSizes || pick == Pick::kReshape ||
                            pick == Pick::kBroadcast ||
                            pick == Pick::kUpsampling;
      if (user.operand(i) == input && is_shape && result.has_static_shape() &&
          input.type().num_elements() == result.rank())
        return TensorOf(input.type(), AsDoubles(result.shape()));
    }
  }
  return {};
}

Type InputDrawer::Concrete(Type type) const {
  type = type.AsTensor();
  if (!type.is_tensor() || ByteWidth(type.storage_kind()) == 0) return {};
  // Every `?` has one size, since they mostly stand for the batch.
  Ints shape = type.has_rank()
                   ? type.shape()
                   : Ints::Filled(static_cast<int>(round_ % 3), kDynamic);
  for (int64_t& size : shape) size = IsKnown(size) ? size : 1 + round_ % 3;
  type = type.WithShape(shape);
  return type && type.num_elements() <= kMaxInputElements ? type : Type();
}

Dense InputDrawer::DrawWithin(Type type, Interval range) {
  type = WithRealElements(Concrete(type));
  if (!type) return {};
  std::vector<double> numbers(type.num_elements());
  for (double& number : numbers) {
    number = IsInteger(type.element_kind())
                 ? std::floor(random_.Uniform(std::ceil(range.low),
                                              std::floor(range.high) + 1))
                 : random_.Uniform(range.low, range.high);
  }
  return TensorOf(type, numbers);
}

Dense InputDrawer::DrawBeside(Type type, Dense centre, double sign) {
  type = WithRealElements(Concrete(type));
  if (!type) return {};
  std::vector<double> numbers(type.num_elements());
  for (int64_t i = 0; i < type.num_elements(); ++i)
    numbers[i] =
        sign * centre.FloatAt(i % centre.size()) + random_.Uniform(-2, 2);
  return TensorOf(type, numbers);
}

Dense InputDrawer::Draw(Type type) {
  type = Concrete(type);
  if (!type) return {};
  constexpr Spread kSpreads[] = {Spread::kNarrow, Spread::kWide,
                                 Spread::kPositive, Spread::kWhole};
  const Spread spread =
      type.quantization() != nullptr ? Spread::kWide : kSpreads[round_ % 4];
  if (!IsInteger(type.element_kind()))
    return DrawTensor(random_, type, {spread});
  // Integers are often indices, so they are small.
  std::vector<double> numbers(type.num_elements());
  const int64_t count =
      type.element_kind() == TypeKind::kI1 ? 2 : 2 + 2 * (round_ % 4);
  for (double& number : numbers)
    number = random_.Below(count) - (round_ % 4 == 3 && count > 2 ? 3 : 0);
  return TensorOf(type, numbers);
}

}  // namespace graft::checker
