#include "graft/runtime/tensor/shapes/windows.h"

#include <algorithm>

#include "graft/runtime/functions/forms.h"
#include "graft/runtime/functions/lists.h"
#include "graft/runtime/functions/permutation.h"
#include "graft/runtime/tensor/shapes/layout.h"
#include "graft/runtime/tensor/shapes/sizes.h"

namespace graft {

Windows PlaceWindows(const Ints& input, const Ints& size,
                     const Sliding& sliding) {
  if (!size || !sliding.strides.IsStatic() || !sliding.dilations.IsStatic()) {
    return {Ints::Unknown()};
  }
  const int rank = size.size();
  const Ints pads = sliding.padding == "EXPLICIT"
                        ? sliding.pads
                        : Repeat(0, 2 * int64_t{rank});
  Windows windows = {.counts = RankedShape(input, rank),
                     .sizes = size,
                     .strides = sliding.strides,
                     .dilations = sliding.dilations.empty()
                                      ? Repeat(1, rank)
                                      : sliding.dilations};
  if (!windows.counts) return windows;
  if (windows.strides.size() != rank || windows.dilations.size() != rank ||
      pads.size() != 2 * rank) {
    return {Ints::Conflict("the window does not have the rank of the input")};
  }
  if (AnyBelow(size, 1) || AnyBelow(windows.strides, 1) ||
      AnyBelow(windows.dilations, 1) || AnyBelow(pads, 0)) {
    return {Ints::Conflict("a size, stride, dilation or padding is too small")};
  }
  for (int64_t i = 0; i < rank; ++i) {
    const int64_t length = windows.counts[i];
    const int64_t stride = windows.strides[i];
    // From the first element of a window to its last.
    const int64_t reach =
        MultiplySizes(AddSizes(size[i], -1), windows.dilations[i]);
    int64_t places = length;
    int64_t before = pads[2 * i];
    if (sliding.padding != "SAME") {
      const int64_t margin = AddSizes(before, pads[2 * i + 1]);
      places = IsKnown(reach) ? AddSizes(length, AddSizes(margin, -reach))
                              : kDynamic;
      if (IsBelow(places, 1 - stride))
        return {Ints::Conflict("the window is larger than the input")};
    } else if (IsKnown(length) && IsKnown(reach)) {
      const int64_t slack = std::max<int64_t>(length - 1, 0) % stride;
      before = std::max<int64_t>(reach - slack, 0) / 2;
    } else {
      before = kDynamic;
    }
    windows.counts[i] = DivideSizes(AddSizes(places, stride - 1), stride);
    windows.before.push_back(before);
  }
  return windows;
}

Windows PlaceFilter(const Ints& input, const Ints& filter,
                    const Sliding& sliding, std::string_view layout) {
  const Ints perm = ChannelsLast(layout);
  if (!perm) return {perm};
  const Ints sizes = RankedShape(filter, perm.size());
  if (!sizes) return {sizes};
  Windows windows = PlaceWindows(
      input, Permute(Join({{1}, Take(sizes, -2), {1}}), Invert(perm)), sliding);
  if (!windows.counts) return windows;
  for (Ints* list : {&windows.counts, &windows.sizes, &windows.strides,
                     &windows.dilations, &windows.before}) {
    *list = Gather(*list, perm);
  }
  const int64_t channels = At(input, perm.back());
  if (windows.strides[0] != 1 || windows.strides.back() != 1 ||
      Differ(windows.counts[0], At(input, perm[0])) ||
      Differ(windows.counts.back(), channels)) {
    return {Ints::Conflict("the window moves along the batch or the channels")};
  }
  const int64_t group_size = At(sizes, -2);
  if (group_size == 0 || LeavesRemainder(channels, group_size) ||
      LeavesRemainder(sizes.back(), DivideSizes(channels, group_size))) {
    return {Ints::Conflict("the filter does not fit the channels")};
  }
  return windows;
}

Ints ConvShape(const Ints& input, const Ints& filter, const Sliding& sliding,
               std::string_view layout) {
  const Ints counts = PlaceFilter(input, filter, sliding, layout).counts;
  if (!counts) return counts;
  return Gather(WithAt(counts, -1, At(filter, -1)),
                Invert(ChannelsLast(layout)));
}

}  // namespace graft
