#include "graft/runtime/tensor/kernels/copy.h"

#include <algorithm>
#include <utility>

#include "graft/runtime/ir/tensor_pool.h"
#include "graft/runtime/tensor/shapes/layout.h"

namespace graft::kernels {
namespace {

// Two axes of a box. Strides are in bytes.
struct Plane {
  int64_t rows, columns;
  int64_t to_row, to_column;
  int64_t from_row, from_column;
};

constexpr int64_t kTile = 32;

// Rows of weights lie a power of two apart, and so evict one another from the
// cache. Here each line is read at once, and written at once.
template <int kWidth>
void TransposeTile(const Plane& plane, char* to, const char* from) {
  char columns[kTile][kTile * kWidth];
  for (int64_t i = 0; i < kTile; ++i)
    std::memcpy(columns[i], from + i * plane.from_column, kTile * kWidth);
  for (int64_t row = 0; row < kTile; ++row) {
    char* write = to + row * plane.to_row;
#pragma GCC unroll 32
    for (int64_t i = 0; i < kTile; ++i)
      std::memcpy(write + i * kWidth, &columns[i][row * kWidth], kWidth);
  }
}

// Goes tile by tile, so that a transpose uses each cache line that it reads or
// writes in full before it is evicted.
template <int kWidth>
void CopyPlane(const Plane plane, char* to, const char* from) {
  const bool transposes = plane.to_column == kWidth && plane.from_row == kWidth;
  const int64_t tile_width = plane.rows == 1 ? plane.columns : kTile;
  for (int64_t top = 0; top < plane.rows; top += kTile) {
    const int64_t bottom = std::min(top + kTile, plane.rows);
    for (int64_t left = 0; left < plane.columns; left += tile_width) {
      const int64_t count = std::min(tile_width, plane.columns - left);
      if (transposes && count == kTile && bottom - top == kTile) {
        TransposeTile<kWidth>(plane, to + top * plane.to_row + left * kWidth,
                              from + top * kWidth + left * plane.from_column);
        continue;
      }
      for (int64_t row = top; row < bottom; ++row) {
        char* write = to + row * plane.to_row + left * plane.to_column;
        const char* read =
            from + row * plane.from_row + left * plane.from_column;
#pragma GCC unroll 4
        for (int64_t i = 0; i < count; ++i) {
          std::memcpy(write + i * plane.to_column, read + i * plane.from_column,
                      kWidth);
        }
      }
    }
  }
}

void CopyPlane(int width, const Plane& plane, char* to, const char* from) {
  if (plane.rows == 1 && plane.to_column == width &&
      plane.from_column == width) {
    std::memcpy(to, from, plane.columns * width);
    return;
  }
  switch (width) {
    case 1:
      return CopyPlane<1>(plane, to, from);
    case 2:
      return CopyPlane<2>(plane, to, from);
    case 4:
      return CopyPlane<4>(plane, to, from);
    case 8:
      return CopyPlane<8>(plane, to, from);
    default:
      return CopyPlane<16>(plane, to, from);
  }
}

// The axis along which the source is contiguous, if that is not the last one of
// the box. Otherwise -1.
int FindCrossingAxis(const Ints& box, const View& from) {
  bool is_last = true;
  for (int axis = box.size() - 1; axis >= 0; --axis) {
    if (box[axis] == 1) continue;
    if (from.strides[axis] == 1) return is_last ? -1 : axis;
    is_last = false;
  }
  return -1;
}

}  // namespace

void CopyBox(const Ints& box, const Result& to, const View& to_view, Dense from,
             const View& from_view) {
  if (Product(box) == 0) return;
  if (to.is_traced()) {
    const TermReader source(from);
    for (StridedLoop row(box, {to_view, from_view}); row.Next();) {
      for (int64_t i = 0; i < row.size(); ++i)
        to.Copy(row.At(0, i), source, row.At(1, i));
    }
    return;
  }
  const Reader reader(from);
  Plane plane = {.rows = 1,
                 .columns = 0,
                 .to_row = 0,
                 .to_column = 0,
                 .from_row = 0,
                 .from_column = 0};
  Ints outer = box;
  if (const int axis = FindCrossingAxis(box, from_view); axis >= 0) {
    plane.rows = std::exchange(outer[axis], 1);
    plane.to_row = to_view.strides[axis] * to.width();
    plane.from_row = reader.step();
  }
  StridedLoop row(outer, {to_view, from_view});
  plane.columns = row.size();
  plane.to_column = row.step(0) * to.width();
  plane.from_column = row.step(1) * reader.step();
  while (row.Next()) {
    CopyPlane(to.width(), plane, to.address(row.At(0)),
              reader.address(row.At(1)));
  }
}

Dense Extract(Builder& builder, Dense x, const Ints& box, const View& view,
              const Ints& shape) {
  const Type type = ResultType(builder, shape, ElementOf(x));
  if (!type) return {};
  if (type.num_elements() == 0)
    return Result(builder, shape, ElementOf(x)).tensor();
  const StridedLoop whole(box, {view});
  const bool in_order = type.num_elements() == x.size() &&
                        whole.size() == x.size() && whole.step(0) == 1;
  if (in_order || x.is_splat()) return builder.tensors().View(type, x);
  const Result result(builder, shape, ElementOf(x), /*splat=*/x.size() == 1);
  if (!result) return {};
  CopyBox(x.size() == 1 ? Ints() : box, result, View::RowMajor(box), x, view);
  return result.tensor();
}

Result StartFrom(Builder& builder, Dense x, const Ints& shape) {
  const Result result(builder, BroadcastToShape(Dims(x), shape), ElementOf(x));
  if (result) {
    CopyBox(shape, result, View::RowMajor(shape), x,
            View::Broadcast(Dims(x), shape.size()));
  }
  return result;
}

Dense Expand(Builder& builder, Dense x) {
  return x && x.is_splat() ? StartFrom(builder, x, Dims(x)).tensor() : x;
}

Dense ZeroOf(Builder& builder, Type element) {
  const Result zero(builder, {}, element);
  if (!zero) return {};
  std::memset(zero.address(0), 0, zero.width());
  if (const Quantization* quantization = element.quantization()) {
    const Span<int64_t> points = quantization->zero_points;
    if (std::ranges::count(points, points[0]) != points.size())
      return builder.Refuse<Dense>(kUnsupported);
    zero.Set(0, points[0]);
  }
  return zero.tensor();
}

}  // namespace graft::kernels
