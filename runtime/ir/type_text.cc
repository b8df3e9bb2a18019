// Types as MLIR spells them. Messages need this too, so it is not with the
// printer.
#include <algorithm>
#include <bit>
#include <charconv>
#include <string>

#include "absl/strings/str_cat.h"
#include "graft/runtime/ir/context_storage.h"
#include "graft/runtime/ir/float_text.h"
#include "graft/runtime/ir/limits.h"
#include "graft/runtime/ir/type.h"

namespace graft {
namespace {

void AppendNumber(std::string& text, int64_t number) {
  char digits[24];
  text.append(digits, std::to_chars(digits, std::end(digits), number).ptr);
}

void AppendQuantized(std::string& text, const Quantization& type) {
  absl::StrAppend(&text, "!quant.uniform<",
                  IsUnsigned(type.storage) ? "u" : "i", BitWidth(type.storage));
  if (type.min != MinValue(type.storage) ||
      type.max != MaxValue(type.storage)) {
    absl::StrAppend(&text, "<", type.min, ":", type.max, ">");
  }
  (text += ':') += type.expressed.text();
  const bool per_axis = type.axis != Quantization::kPerTensor;
  if (per_axis) AppendNumber(text += ':', type.axis);
  text += per_axis ? ", {" : ", ";
  for (int i = 0; i < type.scales.size(); ++i) {
    if (i > 0) text += ',';
    text += FloatText(TypeKind::kF64, std::bit_cast<uint64_t>(type.scales[i]));
    if (type.zero_points[i] != 0)
      AppendNumber(text += ':', type.zero_points[i]);
  }
  text += per_axis ? "}>" : ">";
}

// Most types are tensors, so this makes no string on the way.
std::string_view TensorText(Type type, Arena& arena) {
  constexpr std::string_view kOpening = "tensor<*x";
  constexpr size_t kMaxDigits = 20;
  char head[kOpening.size() + kMaxRank * (kMaxDigits + 1)];
  char* end = head + kOpening.copy(head, kOpening.size());
  if (type.has_rank()) end -= 2;
  for (int64_t size : type.dims()) {
    *end = '?';
    end = IsKnown(size) ? std::to_chars(end, end + kMaxDigits, size).ptr
                        : end + 1;
    *end++ = 'x';
  }
  const std::string_view element = type.element().text();
  const size_t size = (end - head) + element.size() + 1;
  char* text = static_cast<char*>(arena.Allocate(size));
  *std::ranges::copy(element, std::copy(head, end, text)).out = '>';
  return {text, size};
}

void AppendList(std::string& text, Span<Type> types) {
  text += '(';
  for (int i = 0; i < types.size(); ++i) {
    (text += i > 0 ? ", " : "") += types[i].text();
  }
  text += ')';
}

void AppendFunction(std::string& text, Type type) {
  AppendList(text, type.inputs());
  text += " -> ";
  const Span<Type> results = type.results();
  if (results.size() == 1 && results[0].kind() != TypeKind::kFunction) {
    text += results[0].text();
  } else {
    AppendList(text, results);
  }
}

}  // namespace

std::string_view Spelling(TypeKind kind) {
  static constexpr char kSpellings[kNumSimpleTypes][16] = {
      "i1",   "i2",    "i4",   "i8",           "i16",          "i32",
      "i64",  "index", "si8",  "si16",         "si32",         "si64",
      "ui4",  "ui8",   "ui16", "ui32",         "ui64",         "f16",
      "bf16", "f32",   "f64",  "complex<f32>", "complex<f64>", "none"};
  return kSpellings[static_cast<int>(kind)];
}

std::string_view Type::ComputeText() const {
  Arena& arena = context().storage().arena;
  if (is_tensor()) return storage_->text = TensorText(*this, arena);
  std::string text;
  if (kind() <= TypeKind::kNone) text = Spelling(kind());
  if (kind() == TypeKind::kQuantized) AppendQuantized(text, *quantization());
  if (kind() == TypeKind::kFunction) AppendFunction(text, *this);
  return storage_->text = arena.Copy(text);
}

}  // namespace graft
