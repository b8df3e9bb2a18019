#include "graft/runtime/ir/float_text.h"

#include <charconv>
#include <cmath>
#include <iterator>

#include "absl/strings/str_format.h"
#include "graft/runtime/ir/attr.h"

namespace graft {
namespace {

std::string Format(double value, std::chars_format format, int precision) {
  char text[32];
  return {text,
          std::to_chars(text, std::end(text), value, format, precision).ptr};
}

}  // namespace

std::string FloatText(TypeKind kind, uint64_t bits) {
  const double value = FloatFromBits(kind, bits);
  if (!std::isfinite(value)) return absl::StrFormat("0x%X", bits);
  std::string text = Format(value, std::chars_format::scientific, 5);
  double read_back = 0;
  std::from_chars(text.data(), text.data() + text.size(), read_back);
  if (FloatToBits(kind, read_back) == bits) {
    return text.insert(text.find('e'), 1, '0');
  }
  const int digits = kind == TypeKind::kF64 ? 17 : 9;
  text = Format(value, std::chars_format::general, digits);
  // Without a point, MLIR would read an integer.
  if (text.find('.') != std::string::npos) return text;
  return Format(value, std::chars_format::scientific, digits - 1);
}

}  // namespace graft
