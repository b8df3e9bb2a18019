#include "graft/engine/text/number_literal.h"

#include <charconv>

#include "graft/runtime/ir/attr.h"

namespace graft::text {
namespace {

const char* SkipDigits(const char* at) {
  while (IsDigit(*at)) ++at;
  return at;
}

uint64_t AllOnes(TypeKind kind) { return UINT64_MAX >> (64 - BitWidth(kind)); }

}  // namespace

int64_t ExtendInteger(TypeKind kind, uint64_t bits) {
  if (IsUnsigned(kind) || kind == TypeKind::kI1) {
    return static_cast<int64_t>(bits & AllOnes(kind));
  }
  const int unused = 64 - BitWidth(kind);
  return static_cast<int64_t>(bits << unused) >> unused;
}

NumberLiteral::NumberLiteral(Scanner& in) : in_(in), start_(in.Next()) {
  if (in.AcceptExactly("-")) in.Next();
  const char* first = in.position();
  const char* end = SkipDigits(first);
  if (end == first) {
    form_ = Form::kBool;
    digits_ = *first == 't' ? "1" : "0";
    if (!in.AcceptKeyword("true") && !in.AcceptKeyword("false")) {
      in.FailExpecting("a number");
    }
    return;
  }
  if (first[0] == '0' && first[1] == 'x' && IsHexDigit(first[2])) {
    form_ = Form::kHex;
    first += 2;
    for (end = first; IsHexDigit(*end);) ++end;
  } else if (*end == '.' || *end == 'e' || *end == 'E') {
    form_ = Form::kFloat;
    if (*end == '.') end = SkipDigits(end + 1);
    if (*end == 'e' || *end == 'E') {
      const char* exponent = end + (end[1] == '+' || end[1] == '-' ? 2 : 1);
      if (IsDigit(*exponent)) end = SkipDigits(exponent);
    }
  }
  digits_ = {first, end};
  in.Seek(end);
}

TypeKind NumberLiteral::default_kind() const {
  if (form_ == Form::kBool) return TypeKind::kI1;
  return form_ == Form::kFloat ? TypeKind::kF64 : TypeKind::kI64;
}

uint64_t NumberLiteral::ToBits(TypeKind kind) const {
  if (form_ == Form::kBool && kind != TypeKind::kI1) {
    in_.Fail(start_, "expected a number of type ", Spelling(kind),
             ", not a boolean");
  }
  return IsFloat(kind) ? ToFloatBits(kind) : ToIntegerBits(kind);
}

uint64_t NumberLiteral::ToFloatBits(TypeKind kind) const {
  const bool negative = *start_ == '-';
  if (form_ == Form::kHex) {
    if (negative) in_.Fail(start_, "a float in hex takes no minus sign");
    return Magnitude(AllOnes(kind), kind);
  }
  // By way of a double, as in MLIR, so that both round alike.
  double value = 0;
  if (std::from_chars(digits_.begin(), digits_.end(), value).ec !=
      std::errc()) {
    FailRange(kind);
  }
  return FloatToBits(kind, negative ? -value : value);
}

uint64_t NumberLiteral::ToIntegerBits(TypeKind kind) const {
  if (form_ == Form::kFloat) {
    in_.Fail(start_, "expected an integer of type ", Spelling(kind));
  }
  // A signless integer may be written as signed or as unsigned.
  if (*start_ != '-')
    return ExtendInteger(kind, Magnitude(AllOnes(kind), kind));
  const uint64_t max = IsUnsigned(kind) ? 0 : AllOnes(kind) / 2 + 1;
  return ExtendInteger(kind, -Magnitude(max, kind));
}

uint64_t NumberLiteral::Magnitude(uint64_t max, TypeKind kind) const {
  uint64_t value = 0;
  const std::from_chars_result result =
      form_ == Form::kHex
          ? std::from_chars(digits_.begin(), digits_.end(), value, 16)
          : std::from_chars(digits_.begin(), digits_.end(), value);
  if (result.ec != std::errc() || value > max) FailRange(kind);
  return value;
}

void NumberLiteral::FailRange(TypeKind kind) const {
  in_.Fail(start_, "this number is out of range for ", Spelling(kind));
}

}  // namespace graft::text
