#include "graft/runtime/tensor/shapes/layout.h"

#include <string>

#include "absl/strings/numbers.h"
#include "absl/strings/str_split.h"
#include "graft/runtime/functions/forms.h"
#include "graft/runtime/functions/lists.h"
#include "graft/runtime/tensor/shapes/sizes.h"

namespace graft {
namespace {

constexpr char kElementsDiffer[] = "the numbers of elements differ";

// The size that gives a shape with the sizes `rest` as many elements as
// `input`. A 0 among them cancels the input's, as in TensorFlow. -1 if there is
// none.
int64_t MissingSize(const Ints& input, const Ints& rest) {
  const bool cancel_zeros = Product(rest) == 0;
  int64_t others = 1;
  for (int64_t size : rest) {
    if (size != 0) others = MultiplySizes(others, size);
  }
  if (!input || !IsKnown(others)) return kDynamic;
  int64_t known = 1;
  int64_t unknown = 1;
  for (int64_t size : input) {
    int64_t& product = IsKnown(size) ? known : unknown;
    if (size != 0 || !cancel_zeros) product = MultiplySizes(product, size);
  }
  if (unknown != 1)
    return known == others && !cancel_zeros ? unknown : kDynamic;
  return LeavesRemainder(known, others) ? -1 : DivideSizes(known, others);
}

}  // namespace

Ints GivenShape(const Ints& sizes) {
  if (!sizes) return Unranked(sizes);
  return AnyBelow(sizes, 0) ? Ints::Conflict("a size is negative") : sizes;
}

Ints RankedShape(const Ints& shape, int64_t rank) {
  if (shape.conflict() != nullptr || !IsKnown(rank)) return shape;
  if (!shape) return Repeat(kDynamic, rank);
  return shape.size() == rank ? shape : Ints::Conflict("a rank does not fit");
}

Ints SpelledShape(std::string_view text) {
  const size_t open = text.find('<');
  if (open == text.npos || text.back() != '>') return Ints::Unknown();
  const std::string sizes(text.substr(open + 1, text.size() - open - 2));
  Ints shape;
  for (absl::string_view part : absl::StrSplit(sizes, 'x', absl::SkipEmpty())) {
    int64_t size = kDynamic;
    if (part != "?" && !absl::SimpleAtoi(part, &size)) return Ints::Unknown();
    shape.push_back(size);
  }
  return GivenShape(shape);
}

Ints ReshapeShape(const Ints& input, const Ints& requested) {
  if (!requested || input.conflict() != nullptr) {
    return Unranked(input, requested);
  }
  Ints shape = requested;
  int open = -1;
  for (int i = 0; i < shape.size(); ++i) {
    if (shape[i] >= 0) continue;
    if (IsBelow(shape[i], -1) ||
        (shape[i] == -1 && open >= 0 && requested[open] == -1)) {
      return Ints::Conflict("a size is negative");
    }
    if (open < 0 || shape[i] == -1) open = i;
    shape[i] = kDynamic;
  }
  // The one size that is not given follows from the others.
  if (open >= 0 && (requested[open] == -1 || Product(shape) != 0)) {
    shape[open] = MissingSize(input, Without(shape, {open}));
    if (shape[open] == -1) return Ints::Conflict(kElementsDiffer);
  }
  if (input && Differ(Product(input), Product(shape))) {
    return Ints::Conflict(kElementsDiffer);
  }
  return shape;
}

Ints InsertAxis(const Ints& shape, int64_t axis, int64_t size) {
  if (!shape) return Unranked(shape);
  if (shape.empty() && !IsKnown(axis)) return {size};
  if (!IsKnown(axis)) return UnknownSizes(shape.size() + 1);
  axis = Wrap(axis, shape.size() + 1);
  if (axis < 0) return Ints::Conflict(kAxisOutOfRange);
  return Join({Take(shape, axis), {size}, Drop(shape, axis)});
}

Ints SqueezeShape(const Ints& input, const Ints& axes) {
  if (!input || !axes.IsStatic()) return Unranked(input);
  if (axes.empty()) {
    if (!input.IsStatic()) return Ints::Unknown();
    Ints shape;
    for (int64_t size : input) {
      if (size != 1) shape.push_back(size);
    }
    return shape;
  }
  for (int64_t axis : axes) {
    if (Wrap(axis, input.size()) < 0) return Ints::Conflict(kAxisOutOfRange);
    if (Differ(At(input, axis), 1)) {
      return Ints::Conflict("a squeezed axis does not have size 1");
    }
  }
  return Without(input, axes);
}

Ints BroadcastToShape(const Ints& input, const Ints& requested) {
  static constexpr char kConflict[] =
      "the input does not broadcast to the shape";
  Ints shape = GivenShape(requested);
  if (!shape) return shape;
  if (input.size() > shape.size()) return Ints::Conflict(kConflict);
  int64_t* size = shape.end() - input.size();
  for (int64_t from : input) {
    if (IsKnown(from) && from != 1) {
      if (Differ(from, *size)) return Ints::Conflict(kConflict);
      *size = from;
    }
    ++size;
  }
  return shape;
}

Ints TileShape(const Ints& input, const Ints& multiples) {
  if (!multiples) return input ? UnknownSizes(input.size()) : Unranked(input);
  if (AnyBelow(multiples, 0)) return Ints::Conflict("a multiple is negative");
  Ints shape = RankedShape(input, multiples.size());
  for (int i = 0; i < shape.size(); ++i) {
    shape[i] = MultiplySizes(shape[i], multiples[i]);
  }
  return shape;
}

Ints SelectRowsShape(const Ints& condition, const Ints& x, const Ints& y) {
  const Ints shape = MergeShapes(x, y);
  if (condition.empty() || shape.conflict() != nullptr) return shape;
  if (condition.size() > 1) return MergeShapes(shape, condition);
  if (!shape) return shape;
  if (shape.empty()) return Ints::Conflict("the condition is not a scalar");
  return MergeShapes(shape, Join({condition, Drop(shape, 1)}));
}

Ints ChannelsLast(std::string_view layout) {
  const size_t batch = layout.find('N');
  const size_t channels = layout.find('C');
  if (batch == layout.npos || channels == layout.npos ||
      layout.find_first_not_of("NCDHW") != layout.npos) {
    return Ints::Unknown();
  }
  Ints perm = {static_cast<int64_t>(batch)};
  for (size_t axis = 0; axis < layout.size(); ++axis) {
    if (axis != batch && axis != channels)
      perm.push_back(static_cast<int64_t>(axis));
  }
  perm.push_back(static_cast<int64_t>(channels));
  return perm;
}

}  // namespace graft
