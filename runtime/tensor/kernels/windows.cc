#include "graft/runtime/tensor/kernels/windows.h"

#include <algorithm>

#include "graft/runtime/functions/forms.h"
#include "graft/runtime/functions/lists.h"
#include "graft/runtime/functions/permutation.h"
#include "graft/runtime/ir/limits.h"
#include "graft/runtime/tensor/kernels/accumulate.h"
#include "graft/runtime/tensor/kernels/copy.h"
#include "graft/runtime/tensor/kernels/elementwise.h"
#include "graft/runtime/tensor/kernels/layout.h"
#include "graft/runtime/tensor/kernels/products.h"
#include "graft/runtime/tensor/kernels/reductions.h"
#include "graft/runtime/tensor/shapes/layout.h"

namespace graft::kernels {
namespace {

// A tap is one place in a window. The patches of an input are the tensor
// [tap, window...] of what each tap of each window lies on.
Ints PatchesShape(const Windows& windows) {
  return Join({{Product(windows.sizes)}, windows.counts});
}

// The windows whose tap lies inside the input, and not on its padding.
struct Overlap {
  Ints box;
  View patches;
  View input;
};
Overlap FindOverlap(const Ints& input, const Windows& windows, int64_t tap) {
  Ints box = input;
  Ints first_window = input;
  Ints first_input = input;
  Ints steps = input;
  int64_t rest = tap;
  for (int axis = input.size() - 1; axis >= 0; --axis) {
    const int64_t stride = windows.strides[axis];
    const int64_t place = rest % windows.sizes[axis] * windows.dilations[axis] -
                          windows.before[axis];
    rest /= windows.sizes[axis];
    if (place >= input[axis]) return {{0}, {}, {}};
    const int64_t first = place >= 0 ? 0 : (-place - 1) / stride + 1;
    box[axis] =
        std::min(windows.counts[axis], (input[axis] - 1 - place) / stride + 1) -
        first;
    if (box[axis] <= 0) return {{0}, {}, {}};
    first_window[axis] = first;
    first_input[axis] = place + first * stride;
    steps[axis] = box[axis] == 1 ? 1 : stride;
  }
  View patches = View::RowMajor(windows.counts).Sliced(first_window);
  patches.offset += tap * Product(windows.counts);
  return {box, patches, View::RowMajor(input).Sliced(first_input, steps)};
}

// Whether the windows fit, and no place among them overflows.
bool CanSlide(Builder& builder, const Windows& windows, Type element) {
  if (!ResultType(builder, PatchesShape(windows), element)) return false;
  for (int axis = 0; axis < windows.sizes.size(); ++axis) {
    const int64_t extent =
        Product({windows.sizes[axis], windows.dilations[axis]});
    for (int64_t distance : {extent, windows.before[axis]}) {
      if (!IsKnown(distance) || distance > kMaxElements)
        return builder.Refuse<bool>(kTooLarge);
    }
  }
  return true;
}

Dense Patches(Builder& builder, Dense x, const Windows& windows,
              Dense padding) {
  if (!x || !padding || !CanSlide(builder, windows, ElementOf(x))) return {};
  const Result patches = StartFrom(builder, padding, PatchesShape(windows));
  if (patches.size() == 0 || x.size() == 0) return patches.tensor();
  for (int64_t tap = 0; tap < Product(windows.sizes); ++tap) {
    const Overlap overlap = FindOverlap(Dims(x), windows, tap);
    CopyBox(overlap.box, patches, overlap.patches, x, overlap.input);
  }
  return patches.tensor();
}

Dense WindowSums(Builder& builder, Dense x, const Windows& windows) {
  if (!x) return {};
  return Reduce(builder, BinaryOp::kAdd,
                Patches(builder, x, windows, ZeroOf(builder, ElementOf(x))),
                {0}, false);
}

// A convolution as one matrix product for each group of channels.
struct Grouping {
  Grouping(const Windows& windows, const Ints& filter)
      : taps(Product(windows.sizes)),
        places(Product(Take(windows.counts, -1))),
        inputs(At(filter, -2)),
        groups(windows.counts.back() / inputs),
        outputs(filter.back() / groups) {}

  // [group, tap * input, output]
  Dense FilterMatrices(Builder& builder, Dense filter) const {
    return Transpose(
        builder,
        Reshape(builder, filter, {Product({taps, inputs}), groups, outputs}),
        {1, 0, 2});
  }

  int64_t taps;
  int64_t places;
  int64_t inputs;  // Of one group.
  int64_t groups;
  int64_t outputs;  // Of one group.
};

}  // namespace

Dense MaxPool(Builder& builder, Dense x, const Ints& size,
              const Sliding& sliding) {
  if (!AreNumbers(builder, {x})) return {};
  const Dense nothing = Result(builder, {0}, ElementOf(x)).tensor();
  const Dense lowest = Reduce(builder, BinaryOp::kMaximum, nothing, {0}, false);
  const Dense patches =
      Patches(builder, x, PlaceWindows(Dims(x), size, sliding), lowest);
  return Reduce(builder, BinaryOp::kMaximum, patches, {0}, false);
}

Dense AveragePool(Builder& builder, Dense x, const Ints& size,
                  const Sliding& sliding) {
  if (!AreNumbers(builder, {x})) return {};
  const Windows windows = PlaceWindows(Dims(x), size, sliding);
  // Narrow floats can hold neither the sums nor the counts.
  const Dense wide = Cast(builder, x, Widened(ElementOf(x)));
  if (!wide) return {};
  const Result ones(builder, Dims(x), ElementOf(wide), /*splat=*/true);
  ones.Fill(int64_t{1});
  const Dense sums = WindowSums(builder, wide, windows);
  return Cast(builder,
              Binary(builder, BinaryOp::kDiv, sums,
                     WindowSums(builder, ones.tensor(), windows)),
              x.type());
}

Dense Conv(Builder& builder, Dense x, Dense filter, const Sliding& sliding,
           std::string_view layout) {
  if (!AreNumbers(builder, {x, filter})) return {};
  const Windows windows = PlaceFilter(Dims(x), Dims(filter), sliding, layout);
  const Ints perm = ChannelsLast(layout);
  if (!CanSlide(builder, windows, ElementOf(x))) return {};
  const Grouping conv(windows, Dims(filter));

  Dense rows = Patches(builder, Transpose(builder, x, perm), windows,
                       ZeroOf(builder, ElementOf(x)));
  rows = Reshape(builder, rows,
                 {conv.taps, conv.places, conv.groups, conv.inputs});
  rows = Reshape(builder, Transpose(builder, rows, {2, 1, 0, 3}),
                 {conv.groups, conv.places, Product({conv.taps, conv.inputs})});
  Dense y =
      MatMul(builder, rows, conv.FilterMatrices(builder, filter), false, false);
  y = Reshape(builder, Transpose(builder, y, {1, 0, 2}),
              WithAt(windows.counts, -1, filter.type().dims().back()));
  return Transpose(builder, y, Invert(perm));
}

Dense ConvTranspose(Builder& builder, const Ints& shape, Dense filter, Dense x,
                    const Sliding& sliding, std::string_view layout) {
  if (!AreNumbers(builder, {x, filter}) ||
      !ResultType(builder, GivenShape(shape), ElementOf(x)))
    return {};
  if (!(ConvShape(shape, Dims(filter), sliding, layout) == Dims(x)))
    return builder.Refuse<Dense>(kShapesDiffer);
  const Windows windows = PlaceFilter(shape, Dims(filter), sliding, layout);
  const Ints perm = ChannelsLast(layout);
  if (!CanSlide(builder, windows, ElementOf(x))) return {};
  const Grouping conv(windows, Dims(filter));

  // The steps of Conv, backwards.
  Dense rows = Reshape(builder, Transpose(builder, x, perm),
                       {conv.places, conv.groups, conv.outputs});
  rows = Transpose(builder, rows, {1, 0, 2});
  rows =
      MatMul(builder, rows, conv.FilterMatrices(builder, filter), false, true);
  rows = Reshape(builder, rows,
                 {conv.groups, conv.places, conv.taps, conv.inputs});
  const Dense patches = Transpose(builder, rows, {2, 1, 0, 3});
  if (!patches) return {};
  const Ints image = Permute(shape, perm);
  const Result sums(builder, image, Widened(ElementOf(x)));
  sums.Fill(int64_t{0});
  for (int64_t tap = 0;
       tap < conv.taps && patches.size() > 0 && sums.size() > 0; ++tap) {
    const Overlap overlap = FindOverlap(image, windows, tap);
    Accumulate(BinaryOp::kAdd, overlap.box, sums, overlap.input, patches,
               overlap.patches);
  }
  return Transpose(builder, Cast(builder, sums.tensor(), x.type()),
                   Invert(perm));
}

}  // namespace graft::kernels
