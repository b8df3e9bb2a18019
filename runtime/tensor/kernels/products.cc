#include "graft/runtime/tensor/kernels/products.h"

#include "graft/runtime/functions/forms.h"
#include "graft/runtime/functions/lists.h"
#include "graft/runtime/tensor/kernels/copy.h"
#include "graft/runtime/tensor/kernels/elementwise.h"
#include "graft/runtime/tensor/kernels/gemm.h"
#include "graft/runtime/tensor/kernels/layout.h"
#include "graft/runtime/tensor/shapes/einsum.h"
#include "graft/runtime/tensor/shapes/products.h"

namespace graft::kernels {
namespace {

// The most multiplications of one kernel: about a minute's worth of each kind.
constexpr int64_t kMaxFloatProducts = int64_t{1} << 39;
constexpr int64_t kMaxWideProducts = int64_t{1} << 32;

bool Exceeds(const Ints& box, int64_t limit) {
  const int64_t count = Product(box);
  return !IsKnown(count) || count > limit;
}

// A tensor, and for each of its axes the axis of a box that runs along it.
struct Labelled {
  Dense tensor;
  Ints labels;
};

View ViewOf(const Labelled& x, const Ints& box) {
  const Ints strides = View::Broadcast(Dims(x.tensor), x.labels.size()).strides;
  View view = {.strides = Repeat(0, box.size())};
  for (int axis = 0; axis < strides.size(); ++axis)
    view.strides[x.labels[axis]] += strides[axis];
  return view;
}

// Sums a * b over the axes of the box that `output` leaves out.
Dense Contract(Builder& builder, const Ints& box, const Labelled& a,
               const Labelled& b, const Ints& output) {
  if (!AreNumbers(builder, {a.tensor, b.tensor})) return {};
  if (Exceeds(box, kMaxWideProducts)) return builder.Refuse<Dense>(kTooLarge);
  const Result sums(builder, Gather(box, output), Widened(ElementOf(a.tensor)));
  if (!sums) return {};
  sums.Fill(int64_t{0});
  const TermReader left(a.tensor);
  const TermReader right(b.tensor);
  const TermReader old(sums.tensor());
  for (StridedLoop row(box, {ViewOf(a, box), ViewOf(b, box),
                             ViewOf({sums.tensor(), output}, box)});
       row.Next();) {
    for (int64_t i = 0; i < row.size(); ++i) {
      sums.Set(row.At(2, i),
               old[row.At(2, i)] + left[row.At(0, i)] * right[row.At(1, i)]);
    }
  }
  return Cast(builder, sums.tensor(), a.tensor.type());
}

Dense SwapLastAxes(Builder& builder, Dense x) {
  return Transpose(builder, x,
                   Join({graft::Range(0, x.type().rank() - 2), {-1, -2}}));
}

Dense MultiplyAny(Builder& builder, Dense a, Dense b, const Ints& shape) {
  // The axes of the box are those of the result, and then the one summed over.
  const int64_t rank = shape.size();
  return Contract(
      builder, Join({shape, {a.type().dims().back()}}),
      {a, Join({graft::Range(rank - a.type().rank(), rank - 1), {rank}})},
      {b, Join({graft::Range(rank - b.type().rank(), rank - 2),
                {rank, rank - 1}})},
      graft::Range(0, rank));
}

Dense MultiplyFloats(Builder& builder, Dense a, Dense b, const Ints& shape) {
  const int64_t depth = a.type().dims().back();
  if (Exceeds(Join({shape, {depth}}), kMaxFloatProducts))
    return builder.Refuse<Dense>(kTooLarge);
  const Type f32 = builder.GetType(TypeKind::kF32);
  a = Expand(builder, Cast(builder, a, f32));
  b = Expand(builder, Cast(builder, b, f32));
  if (!a || !b) return {};
  if (ElementTracer::Of(builder.context()) != nullptr)
    return MultiplyAny(builder, a, b, shape);
  const Result result(builder, shape, f32);
  if (result.size() == 0) return result.tensor();
  const int64_t rows = At(shape, -2);
  const int64_t columns = shape.back();
  auto* product = reinterpret_cast<float*>(result.address(0));
  for (StridedLoop batch(Take(shape, -2),
                         {View::Broadcast(Dims(a), shape.size()),
                          View::Broadcast(Dims(b), shape.size())});
       batch.Next();) {
    for (int64_t i = 0; i < batch.size(); ++i, product += rows * columns) {
      MultiplyMatrices(a.data<float>() + batch.At(0, i),
                       b.data<float>() + batch.At(1, i), product, rows, depth,
                       columns);
    }
  }
  return result.tensor();
}

}  // namespace

Dense MatMul(Builder& builder, Dense a, Dense b, bool transpose_a,
             bool transpose_b) {
  if (!AreNumbers(builder, {a, b})) return {};
  const Ints shape = MatMulShape(Dims(a), Dims(b), transpose_a, transpose_b);
  if (!ResultType(builder, shape, ElementOf(a))) return {};
  if (transpose_a) a = SwapLastAxes(builder, a);
  if (transpose_b) b = SwapLastAxes(builder, b);
  if (!a || !b) return {};
  const TypeKind kind = a.type().element_kind();
  if (IsFloat(kind) && kind != TypeKind::kF64) {
    return Cast(builder, MultiplyFloats(builder, a, b, shape), a.type());
  }
  return MultiplyAny(builder, a, b, shape);
}

Dense Einsum(Builder& builder, Values inputs, std::string_view equation) {
  const EinsumLabels labels = ReadEinsum(inputs, equation);
  if (!labels.sizes.IsStatic()) {
    return builder.Refuse<Dense>(labels.sizes.conflict() != nullptr
                                     ? labels.sizes.conflict()
                                     : kUnsupported);
  }
  const Dense a = Dense::From(inputs[0].constant());
  if (!AreNumbers(builder, {a})) return {};
  const Dense b = inputs.size() == 2
                      ? Dense::From(inputs[1].constant())
                      : Tabulate(builder, {}, ElementOf(a),
                                 [](int64_t) { return int64_t{1}; });
  return Contract(builder, labels.sizes, {a, labels.inputs[0]},
                  {b, labels.inputs[1]}, labels.output);
}

}  // namespace graft::kernels
