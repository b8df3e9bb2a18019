#include "graft/engine/tflite/versions.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "absl/strings/str_cat.h"
#include "graft/engine/tflite/record.h"
#include "graft/engine/tflite/schema.h"
#include "graft/engine/tflite/tensor_type.h"
#include "graft/runtime/ir/dense.h"

namespace graft::tflite {
namespace {

const TensorFacts* At(const Usage::Tensors& tensors, size_t index) {
  return index < tensors.size() ? tensors[index] : nullptr;
}

int64_t CountScales(const TensorFacts* tensor) {
  return tensor != nullptr ? tensor->num_scales : 0;
}

uint32_t BitOfType(const Encoding& encoding, std::string_view name) {
  uint32_t bit = 1;
  for (const EnumCase& type : encoding[encoding.tensor_types]) {
    if (encoding[type.name] == name) return bit;
    bit <<= 1;
  }
  return 0;
}

Span<int64_t> ShapeOf(const TensorFacts* tensor) {
  return tensor != nullptr ? Span<int64_t>(tensor->shape) : Span<int64_t>();
}

bool Passes(const Encoding& encoding, const Builtin& builtin,
            const Condition& condition, const Usage& usage) {
  const TensorFacts* tensor =
      At(condition.of_output ? usage.outputs : usage.inputs, condition.tensor);
  const auto shape = [&](int i) { return ShapeOf(At(usage.inputs, i)); };
  const int argument = static_cast<int>(condition.argument);
  switch (condition.test) {
    case Condition::Test::kTypeIn:
      return tensor != nullptr && (tensor->type_bit & condition.argument) != 0;
    case Condition::Test::kRankAbove:
      return ShapeOf(tensor).size() > argument;
    case Condition::Test::kIsPresent:
      return tensor != nullptr;
    case Condition::Test::kIsQuantized:
      return CountScales(tensor) > 0;
    case Condition::Test::kIsPerAxis:
      return CountScales(tensor) > 1;
    case Condition::Test::kHasOption: {
      const Field& field =
          encoding[encoding.layouts[builtin.options].fields][argument];
      return !IsDefault(encoding, field,
                        Get(usage.options(), encoding[field.name]));
    }
    case Condition::Test::kBroadcastsAboveRank:
      return shape(0) != shape(1) &&
             std::max(shape(0).size(), shape(1).size()) > argument;
    case Condition::Test::kIsGrouped:
      return !shape(0).empty() && !shape(1).empty() &&
             usage.inputs[0]->has_fixed_depth &&
             shape(0).back() != shape(1).back();
    case Condition::Test::kScalesUp: {
      const TensorFacts* a = At(usage.inputs, 0);
      const TensorFacts* b = At(usage.inputs, 1);
      const TensorFacts* product = At(usage.outputs, 0);
      return std::min({CountScales(a), CountScales(b), CountScales(product)}) >
                 0 &&
             a->first_scale * b->first_scale >= product->first_scale;
    }
  }
  return false;
}

std::array<int, 3> ParseRuntime(std::string_view text) {
  std::array<int, 3> numbers = {};
  const char* at = text.data();
  const char* end = at + text.size();
  for (int& number : numbers) {
    at = std::from_chars(at, end, number).ptr;
    if (at == end || *at != '.') break;
    ++at;
  }
  return numbers;
}

}  // namespace

TensorFacts::TensorFacts(const Encoding& encoding, Attr record)
    : type_bit(BitOfType(encoding, ElementName(record))),
      shape(GetInts(record, "shape")) {
  const Ints signature = GetInts(record, "shape_signature");
  has_fixed_depth = signature.empty() || signature.back() >= 0;
  const Dense scales = Dense::From(Get(Get(record, "quantization"), "scale"));
  if (scales) num_scales = scales.size();
  if (num_scales > 0) first_scale = scales.FloatAt(0);
}

TensorFacts::TensorFacts(const Encoding& encoding, Type type)
    : type_bit(BitOfType(encoding, ElementName(type))),
      shape(StoredShape(type)),
      has_fixed_depth(type.dims().empty() || IsKnown(type.dims().back())) {
  if (const Quantization* quantization = type.quantization()) {
    num_scales = quantization->scales.size();
    first_scale = static_cast<float>(quantization->scales[0]);
  }
}

int LowestVersion(const Encoding& encoding, const Builtin& builtin,
                  const Usage& usage, int least) {
  const auto holds = [&](const Condition& condition) {
    return Passes(encoding, builtin, condition, usage) != condition.negated;
  };
  int lowest = least;
  for (const Version& version : encoding[builtin.versions]) {
    if (version.number > lowest &&
        std::ranges::all_of(encoding[version.conditions], holds)) {
      lowest = version.number;
    }
  }
  return lowest;
}

void RecordVersion(int64_t version, int lowest, Record& record) {
  if (version != lowest) record.SetInt("version", version);
  if (version < lowest) record.SetInt("covers_version", lowest);
}

int64_t TakeVersion(int lowest, Record& record) {
  const int64_t version = IntOr(record.Take("version"), lowest);
  const int64_t covered = IntOr(record.Take("covers_version"), version);
  return lowest > std::max(version, covered) ? lowest : version;
}

std::string_view FirstRuntime(const Encoding& encoding, const Builtin& builtin,
                              int64_t version) {
  std::string_view first;
  for (const Version& known : encoding[builtin.versions]) {
    const std::string_view runtime = encoding[known.runtime];
    if (known.number <= version && IsEarlierRuntime(first, runtime)) {
      first = runtime;
    }
  }
  return first;
}

bool IsRelease(std::string_view text) {
  const auto [major, minor, patch] = ParseRuntime(text);
  const std::string release = absl::StrCat(major, ".", minor);
  return major > 0 && minor >= 0 && patch >= 0 &&
         (text == release || text == absl::StrCat(release, ".", patch));
}

bool IsEarlierRuntime(std::string_view a, std::string_view b) {
  return ParseRuntime(a) < ParseRuntime(b);
}

}  // namespace graft::tflite
