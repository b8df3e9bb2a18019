#include "graft/runtime/tensor/kernels/resize.h"

#include <algorithm>
#include <cmath>

#include "graft/runtime/functions/lists.h"
#include "graft/runtime/kernels/elements.h"
#include "graft/runtime/tensor/kernels/elementwise.h"
#include "graft/runtime/tensor/kernels/indexing.h"
#include "graft/runtime/tensor/shapes/indexing.h"

namespace graft::kernels {
namespace {

// Places are computed in float, as the runtimes do, so that the same pixels
// win.
float Scale(int64_t from, int64_t to, Sampling sampling) {
  const int64_t edge = sampling.align_corners && to > 1 ? 1 : 0;
  return static_cast<float>(from - edge) / static_cast<float>(to - edge);
}

float Center(int64_t pixel, Sampling sampling) {
  return static_cast<float>(pixel) + (sampling.half_pixel_centers ? 0.5f : 0);
}

// The pixels at `place(i)` along an axis, or at its nearest edge.
template <class Place>
Dense Sample(Builder& builder, Dense images, int axis, int64_t size,
             const Place& place) {
  const int64_t last = images.type().dims()[axis] - 1;
  const Dense sources = Tabulate(
      builder, {size}, builder.GetType(TypeKind::kI64), [&](int64_t i) {
        return std::clamp<int64_t>(static_cast<int64_t>(place(i)), 0, last);
      });
  return Gather(builder, images, sources, axis, 0);
}

}  // namespace

Dense ResizeNearest(Builder& builder, Dense images, const Ints& size,
                    Sampling sampling) {
  const Ints shape = ResizeShape(Dims(images), size);
  if (!ResultType(builder, shape, ElementOf(images))) return {};
  for (int axis = 1; axis <= 2 && images; ++axis) {
    const float scale =
        Scale(images.type().dims()[axis], shape[axis], sampling);
    images = Sample(builder, images, axis, shape[axis], [&](int64_t i) {
      const float place = Center(i, sampling) * scale;
      return sampling.align_corners ? std::round(place) : std::floor(place);
    });
  }
  return images;
}

Dense ResizeBilinear(Builder& builder, Dense images, const Ints& size,
                     Sampling sampling) {
  if (sampling.align_corners && sampling.half_pixel_centers) {
    return builder.Refuse<Dense>("corners and centers cannot both align");
  }
  const Ints shape = ResizeShape(Dims(images), size);
  if (!ResultType(builder, shape, ElementOf(images))) return {};
  if (!IsFloat(images.type().element_kind()))
    images = Cast(builder, images, builder.GetType(TypeKind::kF32));
  for (int axis = 2; axis >= 1 && images; --axis) {
    const float scale =
        Scale(images.type().dims()[axis], shape[axis], sampling);
    const auto place = [&](int64_t i) {
      return Center(i, sampling) * scale - Center(0, sampling);
    };
    const Dense low = Sample(builder, images, axis, shape[axis],
                             [&](int64_t i) { return std::floor(place(i)); });
    const Dense high = Sample(builder, images, axis, shape[axis],
                              [&](int64_t i) { return std::ceil(place(i)); });
    const Dense weights = Tabulate(
        builder, WithAt({1, 1, 1, 1}, axis, shape[axis]), ElementOf(images),
        [&](int64_t i) { return double{place(i) - std::floor(place(i))}; });
    const Dense rise =
        Binary(builder, BinaryOp::kMul,
               Binary(builder, BinaryOp::kSub, high, low), weights);
    images = Binary(builder, BinaryOp::kAdd, low, rise);
  }
  return images;
}

}  // namespace graft::kernels
