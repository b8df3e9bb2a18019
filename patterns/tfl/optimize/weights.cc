#include "graft/patterns/tfl/optimize/weights.h"

#include <cmath>
#include <cstring>
#include <string_view>
#include <vector>

#include "graft/runtime/functions/unknown.h"
#include "graft/runtime/ir/deferred.h"
#include "graft/runtime/tensor/kernels/layout.h"
#include "graft/runtime/tensor/kernels/quantization.h"

namespace graft::tfl {
namespace {

// A shared constant is copied for each use only if it takes as little room as a
// few ops do, and for each layout only if it is a table rather than weights.
constexpr int kMaxCopiedElements = 256;
constexpr int kMaxRearrangedElements = 4096;
// Deferred weights that a rule reads stay in memory for good.
constexpr int kMaxLoadedElements = 1 << 18;

Op DefinedBy(Value value, std::string_view name) {
  const Op op = value.defining_op();
  return op && op.name() == name ? op : Op();
}

// The constant from which a dequantize gets its operand, or null.
Dense StoredElements(Value stored) {
  if (const Op op = DefinedBy(stored, "tfl.pseudo_qconst")) {
    return Dense::From(op.FindAttr("value"));
  }
  if (const Op op = DefinedBy(stored, "tfl.quantize")) stored = op.operand(0);
  return Dense::From(stored.constant());
}

}  // namespace

bool HasKnownFloats(Value value) {
  if (!IsFloat(value.type().element_kind())) return false;
  const Op dequantize = DefinedBy(value, "tfl.dequantize");
  return IsKnown(dequantize ? StoredElements(dequantize.operand(0))
                            : Dense::From(value.constant()));
}

Dense FloatsOf(Builder& builder, Value value) {
  if (!HasKnownFloats(value)) return {};
  if (const Dense floats = Dense::From(value.constant())) {
    const bool stays_in_file = DeferredTensor::Of(floats) != nullptr &&
                               floats.size() > kMaxLoadedElements;
    return stays_in_file ? Dense() : floats;
  }
  const Value stored = value.defining_op().operand(0);
  Dense elements = StoredElements(stored);
  if (DefinedBy(stored, "tfl.quantize")) {
    elements = kernels::Quantize(builder, elements, stored.type());
  } else if (!stored.constant()) {
    elements = kernels::Retype(builder, elements, stored.type());
  }
  return elements ? kernels::Dequantize(builder, elements, value.type())
                  : Dense();
}

Dense Response(Dense weights, Dense c, int64_t output_axis, Terms terms) {
  const Ints shape = weights.type().shape();
  if (weights.type().element_kind() != TypeKind::kF32 || weights.size() == 0 ||
      shape.size() < 2 || (c.size() != 1 && c.size() != shape.back())) {
    return {};
  }
  const int64_t width = shape.back();
  std::vector<float> row(width);
  std::vector<float> factors(width);
  for (int64_t i = 0; i < width; ++i) {
    row[i] = static_cast<float>(weights.FloatAt(i));
    factors[i] = static_cast<float>(c.FloatAt(i % c.size()));
  }
  std::vector<double> sums(output_axis == 0 ? shape[0] : width);
  for (int64_t start = 0; start < weights.size(); start += width) {
    if (!weights.is_splat()) {
      std::memcpy(row.data(), &weights.bytes()[start * sizeof(float)],
                  width * sizeof(float));
    }
    const int64_t first = start / (weights.size() / shape[0]);
    for (int64_t i = 0; i < width; ++i) {
      const float term = row[i] * factors[i];
      sums[output_axis == 0 ? first : i] +=
          terms == Terms::kAbsolute ? std::abs(term) : term;
    }
  }
  return Dense::FromFloats(weights.type().WithShape({std::ssize(sums)}), sums);
}

bool IsStored(Value value) {
  if (const Op op = DefinedBy(value, "tfl.dequantize")) value = op.operand(0);
  return value.constant() || DefinedBy(value, "tfl.pseudo_qconst");
}

int64_t OwnBytes(Value value) {
  if (value.type().kind() == TypeKind::kNone) return 0;
  if (!IsStored(value) || !CanCopy(value)) return kDynamic;
  if (const Op op = DefinedBy(value, "tfl.dequantize")) {
    return OwnBytes(op.operand(0));
  }
  return value.type().num_elements() * ByteWidth(value.type().storage_kind());
}

Type AsSigned(Type type) {
  if (type.quantization() == nullptr || type.storage_kind() != TypeKind::kU8) {
    return type;
  }
  constexpr int64_t kShift = 128;
  Quantization shifted = *type.quantization();
  Ints zero_points = shifted.zero_points;
  for (int64_t& zero_point : zero_points) zero_point -= kShift;
  shifted.storage = TypeKind::kI8;
  shifted.min -= kShift;
  shifted.max -= kShift;
  shifted.zero_points = zero_points;
  return type.WithElement(Type::Quantized(shifted));
}

bool CanCopy(Value constant) {
  const Op op = constant.defining_op();
  if (!op || constant.type().num_elements() <= kMaxCopiedElements) return true;
  // The tensors of a .tflite file keep the number of a buffer that they share.
  const Attr tensors = op.FindAttr("tflite.tensors");
  const bool shares_buffer = tensors.Is(AttrKind::kArray) &&
                             !tensors.elements().empty() &&
                             tensors.elements()[0].Find("buffer");
  return constant.has_one_use() && !shares_buffer;
}

bool CanRearrange(Value constant) {
  return constant.type().num_elements() <= kMaxRearrangedElements ||
         CanCopy(constant);
}

}  // namespace graft::tfl
