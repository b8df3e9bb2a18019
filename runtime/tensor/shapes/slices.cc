#include "graft/runtime/tensor/shapes/slices.h"

#include <algorithm>

#include "graft/runtime/functions/broadcast.h"
#include "graft/runtime/functions/lists.h"
#include "graft/runtime/functions/shapes.h"
#include "graft/runtime/ir/limits.h"
#include "graft/runtime/tensor/shapes/layout.h"
#include "graft/runtime/tensor/shapes/sizes.h"

namespace graft {
namespace {

enum Mask { kBegin, kEnd, kEllipsis, kNewAxis, kShrink, kNumMasks };

bool IsSet(const SliceSpec& spec, Mask mask, int entry) {
  return entry < 63 && (spec.masks[mask] >> entry & 1) != 0;
}

struct AxisSlice {
  int64_t start = kDynamic;
  int64_t step = kDynamic;
  int64_t count = kDynamic;
};

// A bound, counted from 0 and clamped to what a walk by `step` can reach.
int64_t ClampBound(int64_t bound, int64_t size, int64_t step) {
  if (!IsKnown(bound)) return kDynamic;
  if (bound < 0) bound += size;
  return step > 0 ? std::clamp<int64_t>(bound, 0, size)
                  : std::clamp<int64_t>(bound, -1, size - 1);
}

// What the entry `begin:end:step` takes of an axis.
AxisSlice SliceAxis(int64_t size, const SliceSpec& spec, int entry) {
  const int64_t step = At(spec.strides, entry);
  const int64_t begin = At(spec.begin, entry);
  int64_t end = At(spec.end, entry);
  const bool from_edge = IsSet(spec, kBegin, entry);
  const bool to_edge = IsSet(spec, kEnd, entry);
  if (step == 1 && to_edge && (from_edge || begin == 0)) return {0, 1, size};
  if (step == -1 && to_edge && from_edge) return {AddSizes(size, -1), -1, size};
  if (!IsKnown(step) || !IsKnown(size)) return {.step = step};

  const int64_t start =
      from_edge ? (step > 0 ? 0 : size - 1) : ClampBound(begin, size, step);
  if (spec.offset) end = AddSizes(end, start);
  end = to_edge ? (step > 0 ? size : -1) : ClampBound(end, size, step);
  if (!IsKnown(start) || !IsKnown(end)) return {start, step};
  const int64_t span = step > 0 ? end - start : start - end;
  if (span <= 0) return {0, 1, 0};
  const int64_t count = (span - 1) / std::abs(step) + 1;
  return {start, count == 1 ? 1 : step, count};
}

}  // namespace

Ints SliceShape(const Ints& input, const Ints& begin, const Ints& size) {
  const Ints& ranked = input ? input : size ? size : begin;
  if (!ranked) return Unranked(input);
  Ints shape = RankedShape(size, ranked.size());
  if (!shape || (begin && begin.size() != shape.size())) {
    return Ints::Conflict("the slice does not have the rank of the input");
  }
  for (int i = 0; i < shape.size(); ++i) {
    const int64_t start = At(begin, i);
    const int64_t rest =
        IsKnown(start) ? AddSizes(At(input, i), -start) : kDynamic;
    if (shape[i] == -1) shape[i] = rest;
    if (IsBelow(start, 0) || IsBelow(shape[i], 0) || IsBelow(rest, 0) ||
        IsBelow(rest, shape[i]) || IsBelow(At(input, i), shape[i])) {
      return Ints::Conflict("the slice reaches outside the input");
    }
  }
  return shape;
}

ResolvedSlice ResolveStridedSlice(const Ints& input, const SliceSpec& spec) {
  const Ints& listed = spec.strides ? spec.strides
                       : spec.begin ? spec.begin
                                    : spec.end;
  if (!input || !listed || !spec.masks.IsStatic() ||
      spec.masks.size() != kNumMasks) {
    return {Unranked(input)};
  }
  const int entries = listed.size();
  if (!RankedShape(spec.begin, entries) || !RankedShape(spec.end, entries)) {
    return {Ints::Conflict("begin, end and strides differ in length")};
  }
  int ellipses = 0;
  int unnamed = input.size();  // The axes that an ellipsis stands for.
  for (int i = 0; i < entries; ++i) {
    ellipses += IsSet(spec, kEllipsis, i) ? 1 : 0;
    if (!IsSet(spec, kEllipsis, i) && !IsSet(spec, kNewAxis, i)) --unnamed;
  }
  if (ellipses > 1) return {Ints::Conflict("there is more than one ellipsis")};
  if (unnamed < 0) return {Ints::Conflict("the slice names too many axes")};

  ResolvedSlice slice = {{}, {}, {}, {}};
  const auto next_size = [&] { return input[slice.starts.size()]; };
  const auto take = [&](AxisSlice axis, bool keep) {
    slice.starts.push_back(axis.start);
    slice.steps.push_back(axis.step);
    slice.counts.push_back(axis.count);
    if (keep) slice.shape.push_back(axis.count);
  };
  for (int i = 0; i < entries; ++i) {
    if (IsSet(spec, kEllipsis, i)) {
      for (; unnamed > 0; --unnamed) take({0, 1, next_size()}, true);
    } else if (IsSet(spec, kNewAxis, i)) {
      slice.shape.push_back(1);
    } else if (At(spec.strides, i) == 0) {
      return {Ints::Conflict("a stride is 0")};
    } else if (IsSet(spec, kShrink, i)) {
      if (IsBelow(At(spec.strides, i), 0))
        return {Ints::Conflict("a single index has a negative stride")};
      const int64_t index = At(spec.begin, i);
      const int64_t start = index < 0 ? AddSizes(index, next_size()) : index;
      if (IsBelow(start, 0) || (IsKnown(next_size()) && start >= next_size())) {
        return {Ints::Conflict("an index is out of range")};
      }
      take({start, 1, 1}, false);
    } else {
      take(SliceAxis(next_size(), spec, i), true);
    }
  }
  for (; unnamed > 0; --unnamed) take({0, 1, next_size()}, true);
  return slice;
}

Ints EvenSplit(const Ints& input, int64_t axis, int64_t count) {
  if (!IsKnown(count)) return Ints::Unknown();
  const int64_t total = At(input, axis);
  if (count < 1 || count > kMaxResults || LeavesRemainder(total, count)) {
    return Ints::Conflict("the number of parts does not divide the axis");
  }
  return Repeat(DivideSizes(total, count), count);
}

Ints ResolveSplit(int64_t total, const Ints& sizes) {
  if (!sizes) return Unranked(sizes);
  Ints resolved = sizes;
  int64_t* open = nullptr;
  int64_t rest = total;
  for (int64_t& size : resolved) {
    if (size == -1 && open == nullptr) {
      open = &size;
    } else {
      rest = IsKnown(size) ? AddSizes(rest, -size) : kDynamic;
    }
  }
  if (open != nullptr) *open = rest;
  if (AnyBelow(resolved, 0) || (open == nullptr && Differ(rest, 0))) {
    return Ints::Conflict("the parts do not add up to the axis");
  }
  return resolved;
}

Ints SplitShape(const Ints& input, int64_t axis, const Ints& sizes,
                int64_t index) {
  if (!input || sizes.conflict() != nullptr) return Unranked(input, sizes);
  if (!IsKnown(axis)) return UnknownSizes(input.size());
  if (Wrap(axis, input.size()) < 0) return Ints::Conflict(kAxisOutOfRange);
  const Ints resolved = ResolveSplit(At(input, axis), sizes);
  if (resolved.conflict() != nullptr) return resolved;
  if (resolved && index >= resolved.size()) {
    return Ints::Conflict("there are more results than sizes");
  }
  return WithAt(input, axis, At(resolved, index));
}

Ints UnpackShape(const Ints& input, int64_t axis, int64_t count) {
  if (!input || !IsKnown(axis)) return Unranked(input);
  if (Wrap(axis, input.size()) < 0) return Ints::Conflict(kAxisOutOfRange);
  if (Differ(At(input, axis), count)) {
    return Ints::Conflict("the number of results is not the size of the axis");
  }
  return Without(input, {axis});
}

Ints ConcatShape(Values parts, int64_t axis) {
  Ints shape = Ints::Unknown();
  int64_t total = 0;
  for (Value value : parts) {
    const Ints part = ShapeOf(value);
    total = AddSizes(total, At(part, axis));
    if (!part) continue;
    if (!IsKnown(axis)) return UnknownSizes(part.size());
    if (Wrap(axis, part.size()) < 0) return Ints::Conflict(kAxisOutOfRange);
    shape = MergeShapes(shape, WithAt(part, axis, kDynamic));
    if (!shape) return shape;
  }
  return WithAt(shape, axis, total);
}

Ints PackShape(Values parts, int64_t axis) {
  return InsertAxis(CommonShapeOf(parts), axis, parts.size());
}

Ints PadShape(const Ints& input, const Ints& pads) {
  if (!pads) return input ? UnknownSizes(input.size()) : Unranked(input);
  if (AnyBelow(pads, 0)) return Ints::Conflict("a padding is negative");
  Ints shape = RankedShape(input, pads.size() / 2);
  if (!shape || pads.size() % 2 != 0) {
    return Ints::Conflict("the paddings are not a pair for each axis");
  }
  for (int i = 0; i < pads.size(); ++i) {
    shape[i / 2] = AddSizes(shape[i / 2], pads[i]);
  }
  return shape;
}

}  // namespace graft
