// The part of AttrParser that reads `dense<...> : type` and `array<...>`.
#include <charconv>
#include <memory>
#include <utility>

#include "graft/engine/text/attr_parser.h"
#include "graft/engine/text/hex.h"
#include "graft/engine/text/number_literal.h"
#include "graft/runtime/ir/context.h"
#include "graft/runtime/ir/dense.h"

namespace graft::text {
namespace {

// Appends one element of `kind` to `bytes`.
void ParseElement(Scanner& in, TypeKind kind, std::string& bytes) {
  if (IsComplex(kind)) {
    in.Expect("(");
    ParseElement(in, ComplexPart(kind), bytes);
    in.Expect(",");
    ParseElement(in, ComplexPart(kind), bytes);
    in.Expect(")");
    return;
  }
  const uint64_t bits = NumberLiteral(in).ToBits(kind);
  bytes.append(reinterpret_cast<const char*>(&bits), ByteWidth(kind));
}

// The lists for the axes of `type` from `axis` on.
void ParseRows(Scanner& in, Type type, int axis, std::string& bytes) {
  const char* start = in.Next();
  if ((*start == '[') != (axis < type.rank())) {
    return in.Fail(start, "the brackets do not match the rank of ",
                   Quote(type.text()));
  }
  if (axis == type.rank()) return ParseElement(in, type.storage_kind(), bytes);
  int64_t size = 0;
  in.Skip(1);
  in.ReadList("]", [&] {
    ParseRows(in, type, axis + 1, bytes);
    ++size;
  });
  if (size != type.dims()[axis]) {
    in.Fail(start, "this list has ", Count(size, "element"), ", but ",
            Quote(type.text()), " needs ", std::to_string(type.dims()[axis]));
  }
}

uint8_t HexByte(std::string_view digits, size_t i) {
  uint8_t byte = 0;
  std::from_chars(&digits[2 * i], &digits[2 * i] + 2, byte, 16);
  return byte;
}

// MLIR packs booleans eight to a byte, and writes a splat as 00 or FF.
std::string UnpackBooleans(std::string_view digits, size_t size) {
  std::string bytes(size, '\0');
  for (size_t i = 0; i < size; ++i) {
    bytes[i] = static_cast<char>(HexByte(digits, i / 8) >> (i % 8) & 1);
  }
  return bytes;
}

// In hex, only the low bits of a narrow integer's byte count.
std::string ExtendNarrow(std::string_view digits, TypeKind kind) {
  std::string bytes(digits.size() / 2, '\0');
  for (size_t i = 0; i < bytes.size(); ++i) {
    bytes[i] = static_cast<char>(ExtendInteger(kind, HexByte(digits, i)));
  }
  return bytes;
}

}  // namespace

// The type, which says how to read the elements, comes after them.
Attr AttrParser::ParseDense(const char* start) {
  const char* bracket = in_.Next();
  in_.Expect("<");
  const char* elements = in_.Next();
  std::string_view digits;
  bool is_hex = in_.AcceptExactly("\"0x");
  if (is_hex) {
    digits = LeadingHexDigits(in_.rest());
    in_.Skip(digits.size());
    is_hex = in_.AcceptExactly("\"") && in_.Accept(">");
  }
  if (!is_hex) {
    in_.Seek(bracket);
    in_.SkipBrackets(/*raw=*/false);
  }
  const char* elements_end = in_.position();
  in_.Expect(" : ");
  const char* type_start = in_.Next();
  const Type type = types_.Parse();
  const char* end = in_.position();
  // Graft cannot count the elements of a vector that scales.
  if (type.element_kind() == TypeKind::kOpaque ||
      (type.is_spelled() && !type.has_static_shape())) {
    in_.Seek(elements_end);
    return Carry(start);
  }
  if (!type.has_static_shape() || BitWidth(type.storage_kind()) == 0) {
    in_.Fail(type_start, "a constant needs a static tensor of numbers, not ",
             Quote(type.text()));
  }
  if (!is_hex && *elements == '"') {
    in_.Fail(digits.data() != nullptr ? digits.end() : elements,
             "expected hex digits, as in \"0x1F\"");
  }
  if (!in_.ok()) return StandIn();
  if (is_hex) return FromHex(type, digits);
  in_.Seek(elements);
  const Attr dense = FromElements(type);
  in_.Seek(end);
  return dense;
}

Attr AttrParser::FromHex(Type type, std::string_view digits) {
  const TypeKind kind = type.storage_kind();
  const size_t size = type.num_elements();
  const size_t per_element = size_t{2} * ByteWidth(kind);
  if (kind == TypeKind::kI1 && digits.size() == (size + 7) / 8 * 2) {
    return FromBytes(type, UnpackBooleans(digits, size));
  }
  if (digits.size() != per_element && digits.size() != per_element * size) {
    in_.Fail(digits.data(), "there are ", std::to_string(digits.size()),
             " hex digits, but ", Quote(type.text()), " needs ",
             std::to_string(per_element * size));
    return StandIn();
  }
  if (BitWidth(kind) < 8) return FromBytes(type, ExtendNarrow(digits, kind));
  if (size == 0) return FromBytes(type, {});
  const Dense dense = Dense::ReferToHex(type, digits);
  if (!dense.hex().empty()) {
    refers_to_source_ = true;
    in_.KeepBehind();
  }
  return dense;
}

Attr AttrParser::FromElements(Type type) {
  std::string bytes;
  if (in_.Peek() == '[') {
    ParseRows(in_, type, 0, bytes);
  } else if (in_.Peek() != '>' || type.num_elements() != 0) {
    ParseElement(in_, type.storage_kind(), bytes);
  }
  in_.Expect(">");
  return in_.ok() ? FromBytes(type, std::move(bytes)) : StandIn();
}

Attr AttrParser::FromBytes(Type type, std::string bytes) {
  if (type.num_elements() == 0) bytes.clear();
  if (bytes.size() <= kMaxSmallConstantBytes) return Dense::Get(type, bytes);
  const auto weights = std::make_shared<const std::string>(std::move(bytes));
  context_.Retain(weights);
  return Dense::Refer(type, *weights);
}

Dense AttrParser::ParseNumbers(TypeKind kind) {
  const char* start = in_.Next();
  const Dense known = number_lists_.Accept(in_);
  if (known && known.type().element_kind() == kind) return known;
  in_.Seek(start);
  std::string bytes;
  in_.Expect("[");
  in_.ReadList("]", [&] { ParseElement(in_, kind, bytes); });
  const Dense list = Dense::Array(Type::Get(context_, kind), bytes);
  if (in_.ok()) number_lists_.Insert(in_.Since(start), list);
  return list;
}

Attr AttrParser::ParseDenseArray(const char* start) {
  const char* bracket = in_.Next();
  in_.Expect("<");
  const Type element = types_.Parse();
  if (!IsInteger(element.kind()) && !IsFloat(element.kind())) {
    if (element.kind() != TypeKind::kOpaque) {
      in_.Fail(bracket + 1, "an array holds integers or floats");
    }
    in_.Seek(bracket);
    in_.SkipBrackets(/*raw=*/false);
    return Carry(start);
  }
  std::string bytes;
  if (in_.Accept(": ")) {
    in_.ReadList(">", [&] { ParseElement(in_, element.kind(), bytes); });
  } else {
    in_.Expect(">");
  }
  return in_.ok() ? Dense::Array(element, bytes) : StandIn();
}

}  // namespace graft::text
