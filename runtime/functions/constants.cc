#include "graft/runtime/functions/constants.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "graft/runtime/functions/forms.h"
#include "graft/runtime/functions/lists.h"
#include "graft/runtime/ir/limits.h"

namespace graft {
namespace {

// The tensor, if it has elements and they are all the same.
Dense SplatOf(Attr attr) {
  const Dense dense = Dense::From(attr);
  return dense && dense.size() > 0 && dense.AllEqual() ? dense : Dense();
}

Real WithPrecision(double value, Type type) {
  const TypeKind kind = type.element_kind();
  if (IsFloat(kind)) return {value, kind};
  return IsInteger(kind) ? Real(value) : Real();
}

}  // namespace

Ints IntsOf(Attr attr) {
  attr = attr.Unwrapped();
  if (const Dense dense = Dense::From(attr)) return dense.ToInts();
  if (!attr.Is(AttrKind::kArray)) return Ints::Unknown();
  Ints list;
  for (Attr element : attr.elements()) {
    if (!element.Is(AttrKind::kInt)) return Ints::Unknown();
    list.push_back(element.int_value());
  }
  return list;
}

Ints IntsOf(Value value) {
  if (const Dense dense = Dense::From(value.constant())) return dense.ToInts();
  // The length alone often gives a rank.
  const int64_t length = value.type().num_elements();
  return length <= 2 * int64_t{kMaxRank} ? Repeat(kDynamic, length)
                                         : Ints::Unknown();
}

int64_t LengthOf(Attr attr) {
  if (const Dense dense = Dense::From(attr)) return dense.size();
  return attr.Is(AttrKind::kArray) ? attr.elements().size() : kDynamic;
}

Ints JoinedInts(Values parts) {
  Ints joined;
  for (Value part : parts) joined = Join({joined, IntsOf(part)});
  return joined;
}

int64_t IntOf(Attr attr) {
  attr = attr.Unwrapped();
  if (attr.Is(AttrKind::kInt)) return attr.int_value();
  const Dense splat = SplatOf(attr);
  return splat && IsInteger(splat.type().element_kind()) ? splat.IntAt(0)
                                                         : kDynamic;
}

Real FloatOf(Attr attr) {
  attr = attr.Unwrapped();
  if (attr.Is(AttrKind::kInt)) return static_cast<double>(attr.int_value());
  if (attr.Is(AttrKind::kFloat)) {
    return WithPrecision(attr.float_value(), attr.type());
  }
  const Dense splat = SplatOf(attr);
  return splat ? ElementAt(splat, 0) : Real();
}

Truth BoolOf(Attr attr) {
  if (!attr || attr.Is(AttrKind::kUnit)) return static_cast<bool>(attr);
  const int64_t number = IntOf(attr);
  return IsKnown(number) ? Truth(number != 0) : Truth();
}

Real ElementAt(Dense tensor, int64_t index) {
  index = Wrap(index, tensor.size());
  if (index < 0 || !WithPrecision(0, tensor.type()).known()) return {};
  return WithPrecision(tensor.FloatAt(index), tensor.type());
}

ElementRange RangeOf(Dense tensor) {
  if (!ElementAt(tensor, 0).known()) return {};
  double min = INFINITY;
  double max = -INFINITY;
  for (int64_t i = 0; i < (tensor.is_splat() ? 1 : tensor.size()); ++i) {
    const double element = tensor.FloatAt(i);
    if (std::isnan(element)) return {element, element};
    min = std::min(min, element);
    max = std::max(max, element);
  }
  return {WithPrecision(min, tensor.type()), WithPrecision(max, tensor.type())};
}

Real LargestMagnitude(Dense tensor) {
  if (tensor.size() == 0) return 0;
  if (tensor.type().element_kind() != TypeKind::kF32) {
    const auto [min, max] = RangeOf(tensor);
    return min.known() ? Real(std::max(-min, max.value())) : Real();
  }
  // Weights get a quick loop. Without their sign, floats are ordered as their
  // bits are, with NaN last.
  const auto* bits = tensor.data<int32_t>();
  const int64_t count = tensor.is_splat() ? 1 : tensor.size();
  int32_t largest = 0;
#pragma GCC unroll 4
  for (int64_t i = 0; i < count; ++i) {
    largest = std::max(largest, bits[i] & INT32_MAX);
  }
  return std::bit_cast<float>(largest);
}

}  // namespace graft
