#include "graft/patterns/tfl/optimize/layer.h"

#include <cmath>
#include <string_view>
#include <vector>

#include "graft/runtime/functions/lists.h"
#include "graft/runtime/tensor/kernels/layout.h"
#include "graft/runtime/tensor/kernels/quantization.h"

namespace graft::tfl {
namespace {

// Past this, asking each user about all the others would take too long.
constexpr int kMaxLayersOnOneInput = 16;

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
  if (value.constant()) return Dense::From(value.constant());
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

bool FeedsOnlyLayers(Value value) {
  if (value.num_uses() > kMaxLayersOnOneInput) return false;
  bool all = true;
  for (const Use* use : value.uses()) {
    all &= use->index() == 0 && use->user.name() == "tfl.fully_connected";
  }
  return all;
}

Type ScaledQuantization(Type type, Dense factors) {
  const Quantization* quantization = type.quantization();
  if (quantization == nullptr || !type.has_rank()) return {};
  const int64_t count = quantization->scales.size();
  const bool uniform = factors.size() > 0 && factors.AllEqual();
  const bool one_for_each_scale =
      quantization->axis >= 0 && factors.size() == count &&
      At(factors.type().shape(), quantization->axis - type.rank()) == count;
  if (!uniform && !one_for_each_scale) return {};

  std::vector<double> scales;
  for (int64_t i = 0; i < count; ++i) {
    const double factor = factors.FloatAt(uniform ? 0 : i);
    // Negated numbers stay in range only if it is centred on zero.
    const bool centred = quantization->min + quantization->max ==
                         2 * quantization->zero_points[i];
    scales.push_back(quantization->scales[i] * std::abs(factor));
    const bool fits = std::isnormal(static_cast<float>(scales.back()));
    if (!fits || (factor < 0 && !centred)) return {};
  }
  Quantization scaled = *quantization;
  scaled.scales = scales;
  return type.WithElement(Type::Quantized(scaled));
}

}  // namespace graft::tfl
