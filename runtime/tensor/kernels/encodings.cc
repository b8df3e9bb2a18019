#include "graft/runtime/tensor/kernels/encodings.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "graft/runtime/functions/forms.h"
#include "graft/runtime/functions/lists.h"
#include "graft/runtime/tensor/kernels/copy.h"
#include "graft/runtime/tensor/shapes/sizes.h"

namespace graft::kernels {
namespace {

constexpr int64_t kMaxFourierTerms = int64_t{1} << 26;

}  // namespace

Dense Bitcast(Builder& builder, Dense x, Type type) {
  x = Expand(builder, x);
  if (!x) return {};
  const int from = BitWidth(x.type().storage_kind());
  const int to = BitWidth(type.storage_kind());
  if (from < 8 || to < 8) return builder.Refuse<Dense>(kUnsupported);
  Ints shape = Dims(x);
  if (to < from) shape.push_back(from / to);
  if (to > from) {
    if (At(shape, -1) != to / from) return builder.Refuse<Dense>(kShapesDiffer);
    shape = Take(shape, -1);
  }
  const Result result(builder, shape, type.element());
  if (result) {
    std::copy_n(x.bytes().data(), result.size() * result.width(),
                result.address(0));
  }
  return result.tensor();
}

Dense RealFourier(Builder& builder, Dense x, const Ints& lengths, Type type) {
  if (!AreNumbers(builder, {x})) return {};
  const Ints input = Dims(x);
  if (input.size() < 2 || lengths.size() != 2 || AnyBelow(lengths, 1) ||
      AnyBelow(Drop(input, -2), 1)) {
    return builder.Refuse<Dense>(kShapesDiffer);
  }
  const int64_t height = At(input, -2);
  const int64_t width = At(input, -1);
  const int64_t bins = lengths[1] / 2 + 1;
  const Ints shape = Join({Take(input, -2), {lengths[0], bins, 2}});
  const int64_t terms = Product(Join({shape, lengths}));
  if (!IsKnown(terms) || terms > kMaxFourierTerms) {
    return builder.Refuse<Dense>(kTooLarge);
  }
  const auto turns = [&](int axis, int64_t steps) {
    return static_cast<double>(steps) / static_cast<double>(lengths[axis]);
  };
  const Dense parts = Tabulate(builder, shape, ElementOf(x), [&](int64_t i) {
    const int64_t across = i / 2 % bins;
    const int64_t down = i / 2 / bins % lengths[0];
    const int64_t matrix = i / 2 / bins / lengths[0];
    double sum = 0;
    for (int64_t row = 0; row < std::min(height, lengths[0]); ++row) {
      for (int64_t column = 0; column < std::min(width, lengths[1]); ++column) {
        const double angle = -2 * std::numbers::pi *
                             (turns(0, down * row) + turns(1, across * column));
        sum += x.FloatAt((matrix * height + row) * width + column) *
               (i % 2 == 0 ? std::cos(angle) : std::sin(angle));
      }
    }
    return sum;
  });
  return Bitcast(builder, parts, type);
}

}  // namespace graft::kernels
