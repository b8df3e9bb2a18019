#include "graft/engine/checker/tensors/numbers.h"

#include <cfloat>
#include <cmath>
#include <string>

#include "graft/runtime/functions/builders.h"
#include "graft/runtime/ir/tensor_pool.h"
#include "graft/runtime/kernels/elements.h"
#include "graft/runtime/tensor/kernels/quantization.h"

namespace graft::checker {
namespace {

// The real tensor with the same bytes as a complex one.
Type PartsOf(Type complex) {
  const TypeKind part = complex.element_kind() == TypeKind::kComplex64
                            ? TypeKind::kF32
                            : TypeKind::kF64;
  return Type::Tensor({2 * complex.num_elements()},
                      Type::Get(complex.context(), part));
}

}  // namespace

FloatFormat FloatFormat::Of(TypeKind kind) {
  if (kind == TypeKind::kF16) return {0x1p-10, 0x1p-14, 65504};
  if (kind == TypeKind::kBF16) return {0x1p-7, FLT_MIN, 0x1.fep127};
  if (kind == TypeKind::kF64 || kind == TypeKind::kComplex128)
    return {DBL_EPSILON, DBL_MIN, DBL_MAX};
  return {FLT_EPSILON, FLT_MIN, FLT_MAX};
}

std::vector<double> NumbersOf(Dense tensor) {
  std::vector<double> numbers;
  if (!tensor) return numbers;
  TensorPool pool;
  int64_t count = tensor.size();
  int64_t stored = count;
  if (IsComplex(tensor.type().element_kind())) {
    count *= 2;
    stored = tensor.is_splat() ? 2 : count;
    const Type parts = PartsOf(tensor.type()).WithShape({stored});
    const TensorPool::Tensor copy = pool.Allocate(parts);
    tensor.bytes().copy(copy.bytes, tensor.bytes().size());
    tensor = copy.dense;
  }
  const kernels::Reader reader(tensor);
  numbers.reserve(count);
  for (int64_t i = 0; i < count; ++i)
    numbers.push_back(reader[i < stored ? i : i % stored].AsReal());
  return numbers;
}

Dense Dequantized(Dense tensor) {
  if (!tensor || tensor.type().quantization() == nullptr) return tensor;
  Builder builder(tensor.type().context());
  const Type type =
      tensor.type().WithElement(tensor.type().quantization()->expressed);
  const Dense floats = kernels::Dequantize(builder, tensor, type);
  return floats ? Keep(floats) : tensor;
}

Dense Requantized(Dense tensor, Type type) {
  if (!tensor || tensor.type().element() == type.element()) return tensor;
  const Dense floats = Dequantized(tensor);
  if (type.quantization() == nullptr || !IsFloat(floats.type().element_kind()))
    return floats;
  Builder builder(type.context());
  const Dense stored = kernels::Quantize(builder, floats, type);
  return stored ? Keep(stored) : tensor;
}

Dense TensorOf(Type type, Span<double> numbers) {
  if (!type || !type.has_static_shape() ||
      (numbers.empty() && type.num_elements() > 0))
    return {};
  if (IsComplex(type.element_kind())) {
    const Dense parts = TensorOf(PartsOf(type), numbers);
    if (!parts) return parts;
    if (!parts.is_splat()) return Dense::Get(type, parts.bytes());
    return Dense::Get(type, std::string(parts.bytes()).append(parts.bytes()));
  }
  Builder builder(type.context());
  const kernels::Result result(builder, type.shape(), type.element(),
                               /*splat=*/numbers.size() == 1);
  const bool is_float = IsFloat(type.element_kind());
  for (int64_t i = 0, next = 0; i < result.size(); ++i) {
    result.Set(
        i, is_float || std::abs(numbers[next]) < 0x1p63 ? numbers[next] : 0.0);
    next = next + 1 < numbers.size() ? next + 1 : 0;
  }
  return result ? Keep(result.tensor()) : Dense();
}

bool ScalesFit(Type type) {
  const Quantization* quantization = type.quantization();
  if (quantization == nullptr ||
      quantization->axis == Quantization::kPerTensor || !type.has_rank())
    return true;
  if (quantization->axis >= type.rank()) return false;
  const int64_t size = type.dims()[quantization->axis];
  return !IsKnown(size) || size == quantization->scales.size();
}

}  // namespace graft::checker
