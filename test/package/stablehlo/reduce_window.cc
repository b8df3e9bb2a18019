#include "stablehlo/reduce_window.h"

#include <algorithm>
#include <cstring>
#include <optional>
#include <vector>

#include "graft/runtime/functions/constants.h"
#include "graft/runtime/kernels/elements.h"
#include "graft/runtime/kernels/evaluator.h"
#include "hlo/simplify.inc"

namespace stablehlo {
namespace {

using graft::Dense;
using graft::Ints;
namespace kernels = graft::kernels;

// Keeps the arithmetic on sizes from overflowing.
constexpr int64_t kMaxSize = int64_t{1} << 30;
// The body runs once for each element of each window.
constexpr int64_t kMaxSteps = int64_t{1} << 24;

// How windows slide along one axis.
struct Axis {
  int64_t CountWindows(int64_t input) const {
    if (!graft::IsKnown(input) || input > kMaxSize) return graft::kDynamic;
    const int64_t dilated = input == 0 ? 0 : (input - 1) * base_dilation + 1;
    const int64_t padded = low + dilated + high;
    const int64_t span = (size - 1) * window_dilation + 1;
    return span > padded ? 0 : (padded - span) / stride + 1;
  }

  // Which element of the input a window has at `offset`. None in the padding,
  // and in the holes that base dilation leaves.
  std::optional<int64_t> Locate(int64_t window, int64_t offset,
                                int64_t input) const {
    const int64_t at = window * stride + offset * window_dilation - low;
    if (at < 0 || at % base_dilation != 0 || at / base_dilation >= input) {
      return std::nullopt;
    }
    return at / base_dilation;
  }

  int64_t size, stride, base_dilation, window_dilation, low, high;
};

// `count` numbers from `least` up, which are all `absent` if the attribute is.
std::optional<Ints> ReadList(graft::Attr attr, int count, int64_t least,
                             int64_t absent) {
  const Ints list = attr ? graft::IntsOf(attr) : Ints::Filled(count, absent);
  const auto fits = [&](int64_t n) { return least <= n && n <= kMaxSize; };
  if (!list || list.size() != count || !std::ranges::all_of(list, fits)) {
    return std::nullopt;
  }
  return list;
}

std::optional<std::vector<Axis>> ReadAxes(ReduceWindowOp op, int rank) {
  const auto sizes = ReadList(op.window_dimensions(), rank, 1, 1);
  const auto strides = ReadList(op.window_strides(), rank, 1, 1);
  const auto base = ReadList(op.base_dilations(), rank, 1, 1);
  const auto window = ReadList(op.window_dilations(), rank, 1, 1);
  const auto padding = ReadList(op.padding(), 2 * rank, -kMaxSize, 0);
  if (!sizes || !strides || !base || !window || !padding) return std::nullopt;
  std::vector<Axis> axes;
  for (int i = 0; i < rank; ++i) {
    axes.push_back({(*sizes)[i], (*strides)[i], (*base)[i], (*window)[i],
                    (*padding)[2 * i], (*padding)[2 * i + 1]});
  }
  return axes;
}

// The same for whole tensors, whose places are counted in row-major order.
std::optional<int64_t> Locate(const std::vector<Axis>& axes, int64_t window,
                              int64_t offset, const Ints& input) {
  int64_t place = 0;
  int64_t stride = 1;
  for (int i = input.size() - 1; i >= 0; --i) {
    const int64_t windows = axes[i].CountWindows(input[i]);
    const auto at =
        axes[i].Locate(window % windows, offset % axes[i].size, input[i]);
    if (!at) return std::nullopt;
    place += *at * stride;
    stride *= input[i];
    window /= windows;
    offset /= axes[i].size;
  }
  return place;
}

std::vector<Dense> ConstantsOf(graft::Values values) {
  std::vector<Dense> tensors;
  for (graft::Value x : values) tensors.push_back(Dense::From(x.constant()));
  return tensors;
}

Dense ScalarAt(graft::Builder& builder, Dense x, int64_t place) {
  const kernels::Result scalar(builder, {}, kernels::ElementOf(x));
  if (scalar) scalar.Set(0, kernels::Reader(x)[place]);
  return scalar.tensor();
}

}  // namespace

Ints ReduceWindowShape(graft::Op reduce_window) {
  const ReduceWindowOp op(reduce_window);
  Ints shape = Ints::Unknown();
  for (graft::Value input : op.inputs()) {
    shape = graft::MergeShapes(shape, input.type().shape());
    if (shape.conflict() != nullptr) return shape;
  }
  if (!shape) return shape;
  const auto axes = ReadAxes(op, shape.size());
  if (!axes) return Ints::Conflict("the window does not fit the inputs");
  for (int i = 0; i < shape.size(); ++i) {
    shape[i] = (*axes)[i].CountWindows(shape[i]);
  }
  return shape;
}

Dense ReduceWindow(graft::Builder& builder, graft::Op reduce_window,
                   int64_t index) {
  const ReduceWindowOp op(reduce_window);
  const std::vector<Dense> inputs = ConstantsOf(op.inputs());
  const std::vector<Dense> initial = ConstantsOf(op.init_values());
  for (size_t i = 0; i < inputs.size(); ++i) {
    if (!kernels::AreNumbers(builder, {inputs[i], initial[i]})) return {};
  }
  const kernels::Result result(builder, ReduceWindowShape(op),
                               kernels::ElementOf(initial[index]));
  if (!result) return {};
  const Ints shape = kernels::Dims(inputs[0]);
  const std::vector<Axis> axes = *ReadAxes(op, shape.size());
  const int64_t area = graft::Product(graft::IntsOf(op.window_dimensions()));
  if (!graft::IsKnown(area) || result.size() > kMaxSteps / area) {
    return builder.Refuse<Dense>(kernels::kTooLarge);
  }

  graft::Evaluator evaluator(builder.context());
  for (int64_t window = 0; window < result.size(); ++window) {
    graft::Builder scalars(builder.context());
    std::vector<Dense> state = initial;
    for (int64_t offset = 0; offset < area; ++offset) {
      const auto place = Locate(axes, window, offset, shape);
      for (size_t i = 0; i < inputs.size(); ++i) {
        state.push_back(place ? ScalarAt(scalars, inputs[i], *place)
                              : initial[i]);
      }
      const auto next = evaluator.Evaluate(op.body(), state);
      if (!next.ok() || next->size() != inputs.size()) {
        return builder.Refuse<Dense>(kernels::kUnsupported);
      }
      state = *next;
    }
    result.Set(window, kernels::Reader(state[index])[0]);
    evaluator.ReleaseResults();
  }
  return result.tensor();
}

}  // namespace stablehlo
