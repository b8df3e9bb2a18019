#include "graft/runtime/functions/other_types.h"

#include "absl/strings/ascii.h"
#include "graft/runtime/ir/spacing.h"

namespace graft {
namespace {

bool StartsWithWidth(Type type, std::string_view prefix) {
  const std::string_view text = type.text();
  return text.starts_with(prefix) && text.size() > prefix.size() &&
         absl::ascii_isdigit(text[prefix.size()]);
}

}  // namespace

bool IsSpelled(Type type, std::string_view text) {
  const std::string_view own = type.text();
  // Most tests fail, and that should cost no copy.
  return own == text || (own.find('<') != std::string_view::npos &&
                         own.starts_with(text.substr(0, text.find('<'))) &&
                         SameButForSpaces(own, text));
}

bool IsOtherInteger(Type type, std::string_view prefix) {
  return type.kind() == TypeKind::kOpaque && StartsWithWidth(type, prefix);
}

bool IsOtherFloat(Type type) {
  return type.kind() == TypeKind::kOpaque &&
         (StartsWithWidth(type, "f") || StartsWithWidth(type, "tf"));
}

bool HasOneElementType(Op op) {
  if (op.num_operands() == 0) return true;
  const Type first = op.operand(0).type().element();
  const auto fits = [&](Value value) {
    const Type element = value.type().element();
    return element == first || element.kind() == TypeKind::kOpaque ||
           first.kind() == TypeKind::kOpaque;
  };
  for (int i = 1; i < op.num_operands(); ++i) {
    if (!fits(op.operand(i))) return false;
  }
  for (int i = 0; i < op.num_results(); ++i) {
    if (!fits(op.result(i))) return false;
  }
  return true;
}

Type ComplexPartOf(Type type) {
  constexpr std::string_view kHead = "complex<";
  if (!IsComplex(type.kind()) && type.kind() != TypeKind::kOpaque) return {};
  const std::string text = WithoutSpaces(type.text());
  if (!text.starts_with(kHead)) return {};
  return Type::Named(type.context(),
                     text.substr(kHead.size(), text.size() - kHead.size() - 1));
}

}  // namespace graft
