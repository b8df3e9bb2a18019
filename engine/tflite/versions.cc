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

Attr At(const std::vector<Attr>& tensors, size_t index) {
  return index < tensors.size() ? tensors[index] : Attr();
}

Dense ScalesOf(Attr tensor) {
  const Dense scales = Dense::From(Get(Get(tensor, "quantization"), "scale"));
  return scales && scales.size() > 0 ? scales : Dense();
}

bool HasTypeIn(const Encoding& encoding, Attr tensor, uint32_t types) {
  if (!tensor) return false;
  const Field* field =
      FindField(encoding, LayoutOf(encoding, "Tensor"), "type");
  const Span<EnumCase> cases = encoding[field->cases];
  const std::string_view name = ElementName(tensor);
  for (int i = 0; i < cases.size(); ++i) {
    if ((types >> i & 1) != 0 && encoding[cases[i].name] == name) return true;
  }
  return false;
}

bool Passes(const Encoding& encoding, const Builtin& builtin,
            const Condition& condition, const Usage& usage) {
  const Attr tensor =
      At(condition.of_output ? usage.outputs : usage.inputs, condition.tensor);
  const auto shape = [&](int i) {
    return GetInts(At(usage.inputs, i), "shape");
  };
  const int argument = static_cast<int>(condition.argument);
  switch (condition.test) {
    case Condition::Test::kTypeIn:
      return HasTypeIn(encoding, tensor, condition.argument);
    case Condition::Test::kRankAbove:
      return GetInts(tensor, "shape").size() > argument;
    case Condition::Test::kIsPresent:
      return !!tensor;
    case Condition::Test::kIsQuantized:
      return !!ScalesOf(tensor);
    case Condition::Test::kIsPerAxis:
      return ScalesOf(tensor) && ScalesOf(tensor).size() > 1;
    case Condition::Test::kHasOption: {
      const Field& field =
          encoding[encoding.layouts[builtin.options].fields][argument];
      return !IsDefault(encoding, field,
                        Get(usage.options, encoding[field.name]));
    }
    case Condition::Test::kBroadcastsAboveRank:
      return shape(0) != shape(1) &&
             std::max(shape(0).size(), shape(1).size()) > argument;
    case Condition::Test::kIsGrouped: {
      const Attr input = At(usage.inputs, 0);
      const Ints signature = GetInts(input, "shape_signature");
      return !shape(0).empty() && !shape(1).empty() &&
             (signature.empty() || signature.back() >= 0) &&
             shape(0).back() != shape(1).back();
    }
    case Condition::Test::kScalesUp: {
      const Dense a = ScalesOf(At(usage.inputs, 0));
      const Dense b = ScalesOf(At(usage.inputs, 1));
      const Dense product = ScalesOf(At(usage.outputs, 0));
      return a && b && product &&
             a.FloatAt(0) * b.FloatAt(0) >= product.FloatAt(0);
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

int LowestVersion(const Encoding& encoding, const Builtin& builtin,
                  const Usage& usage) {
  const auto holds = [&](const Condition& condition) {
    return Passes(encoding, builtin, condition, usage) != condition.negated;
  };
  int lowest = 1;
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
