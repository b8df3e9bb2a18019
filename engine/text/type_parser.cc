#include "graft/engine/text/type_parser.h"

#include <algorithm>
#include <bit>
#include <string>

#include "graft/engine/text/number_literal.h"
#include "graft/runtime/ir/limits.h"

namespace graft::text {
namespace {

std::optional<TypeKind> KindSpelled(std::string_view word) {
  if (word == "f32") return TypeKind::kF32;
  for (int i = 0; i < kNumSimpleTypes; ++i) {
    const auto kind = static_cast<TypeKind>(i);
    if (Spelling(kind) == word) return kind;
  }
  return std::nullopt;
}

// Quantized types write `u8` for ui8, and may write `si8` for i8.
std::optional<TypeKind> StorageSpelled(std::string_view word) {
  std::string name(word.substr(word.starts_with("si") ? 1 : 0));
  if (name.starts_with('u') && !name.starts_with("ui")) name.insert(1, 1, 'i');
  const std::optional<TypeKind> kind = KindSpelled(name);
  if (!kind || !IsInteger(*kind) || BitWidth(*kind) == 1) return std::nullopt;
  return kind;
}

bool HasParameters(std::string_view word) {
  return word == "tensor" || word == "complex" || word == "vector" ||
         word == "memref" || word == "tuple";
}

// Such as si4, i128 and f8E4M3FN.
bool IsOtherNumber(std::string_view word) {
  for (std::string_view prefix : {"i", "si", "ui"}) {
    if (word.starts_with(prefix) && word.size() > prefix.size() &&
        std::all_of(word.begin() + prefix.size(), word.end(), IsDigit)) {
      return true;
    }
  }
  return word == "tf32" || word == "f80" || word == "f128" ||
         word.starts_with("f8E") || word.starts_with("f6E") ||
         word.starts_with("f4E");
}

// `vector<4 x` without its blanks and comments.
std::string HeadOf(std::string_view text) {
  std::string head;
  bool in_comment = false;
  for (char c : text) {
    in_comment = c == '/' || (in_comment && !EndsLine(c));
    if (!in_comment && !IsBlank(c)) head += c;
  }
  return head;
}

}  // namespace

bool TypeParser::IsKeyword(std::string_view word) {
  return HasParameters(word) || KindSpelled(word) || IsOtherNumber(word);
}

Type TypeParser::ParseNew() {
  const char* tried = in_.position();
  if (in_.Next() != tried) return Parse();
  const Scanner::Nested nested(in_);
  if (in_.Peek() == '(') return ParseFunction();
  const size_t expanded = aliases_.bytes_expanded();
  const Type type = *tried == '!' ? ParseDialectType() : ParseBuiltin();
  if (in_.ok() && in_.position()[-1] == '>' &&
      aliases_.bytes_expanded() == expanded) {
    known_.Insert(in_.Since(tried), type);
  }
  return type;
}

void TypeParser::ParseList(std::vector<Type>& types) {
  in_.Expect("(");
  in_.ReadList(")", [&] { types.push_back(Parse()); });
}

Type TypeParser::ParseFunction() {
  std::vector<Type> inputs;
  std::vector<Type> results;
  ParseList(inputs);
  in_.Expect(" -> ");
  ParseResults(results);
  return Type::Function(context_, inputs, results);
}

Type TypeParser::ParseBuiltin() {
  const std::string_view word = in_.ReadIdentifier();
  const char* start = word.data();
  if (!HasParameters(word)) {
    if (auto kind = KindSpelled(word)) return Type::Get(context_, *kind);
    if (IsOtherNumber(word)) return Type::Opaque(context_, word);
    if (word.empty()) in_.FailExpecting("a type");
    in_.Fail(start, "unknown type ", Quote(word));
    return StandIn();
  }
  const char* bracket = in_.Next();
  in_.Expect("<");
  if (word == "tensor" || word == "vector" || word == "memref") {
    in_.Seek(bracket);
    return ParseShaped(word == "tensor"   ? TypeKind::kTensor
                       : word == "vector" ? TypeKind::kVector
                                          : TypeKind::kMemRef,
                       start);
  }
  if (word == "complex") {
    const TypeKind part = Parse().kind();
    in_.Expect(">");
    if (part == TypeKind::kF32)
      return Type::Get(context_, TypeKind::kComplex64);
    if (part == TypeKind::kF64) {
      return Type::Get(context_, TypeKind::kComplex128);
    }
  }
  return Carry(start, bracket);
}

Type TypeParser::ParseDialectType() {
  const char* start = in_.position();
  in_.Skip(1);
  in_.ReadSuffix();
  if (!in_.ok()) return StandIn();
  const std::string_view name = in_.Since(start);
  if (IsAlias(name)) return aliases_.Expand(name, [&] { return Parse(); });
  if (*in_.position() != '<') return Type::Opaque(context_, name);
  if (name == "!quant.uniform") return ParseQuantized(start);
  return Carry(start, in_.position());
}

// A vector's size in brackets scales with the hardware, and so is unknown.
Ints TypeParser::ParseShape(TypeKind kind) {
  if (in_.Accept("*")) {
    in_.Expect("x");
    return Ints::Unknown();
  }
  Ints shape;
  // Plain sizes, which cannot overflow, need none of the care below.
  for (const char* at = in_.position(); shape.size() < kMaxRank;) {
    int64_t size = 0;
    for (; IsDigit(*at) && size < kMaxElements; ++at)
      size = 10 * size + (*at - '0');
    if (at == in_.position() || *at != 'x') break;
    shape.push_back(size);
    in_.Seek(++at);
  }
  const char unknown = kind == TypeKind::kVector ? '[' : '?';
  while (IsDigit(in_.Peek()) || in_.Peek() == unknown) {
    if (shape.size() == kMaxRank) {
      in_.Fail(in_.position(), "the rank is past the limit of ",
               std::to_string(kMaxRank));
    }
    if (in_.AcceptExactly("[")) {
      in_.ReadInteger("a size");
      in_.Expect("]");
      shape.push_back(kDynamic);
    } else {
      shape.push_back(in_.AcceptExactly("?") ? kDynamic
                                             : in_.ReadInteger("a size"));
    }
    in_.Expect("x");
  }
  return shape;
}

Type TypeParser::ParseShaped(TypeKind kind, const char* start) {
  const char* bracket = in_.position();
  in_.Expect("<");
  const Ints shape = ParseShape(kind);
  const char* element_start = in_.Next();
  const Type element = *element_start == '!' ? Parse() : ParseNew();
  if (element.is_tensor() || element.kind() == TypeKind::kFunction) {
    in_.Fail(element_start, "a tensor cannot hold ", Quote(element.text()));
  }
  std::string tail = ">";
  if (const char* comma = in_.Next(); *comma == ',') {
    in_.Seek(bracket);
    in_.SkipBrackets(/*raw=*/false);
    if (in_.ok()) tail = aliases_.Standalone(in_.Since(comma));
  } else {
    in_.Expect(">");
  }
  if (!in_.ok()) return StandIn();
  const Type type =
      kind == TypeKind::kTensor && tail == ">" && !element.is_spelled()
          ? Type::Tensor(shape, element)
          : Type::Spelled(kind, shape, HeadOf({start, element_start}), element,
                          tail);
  if (type) return type;
  in_.Fail(start, "the number of elements is past the limit of ",
           std::to_string(kMaxElements));
  return StandIn();
}

// !quant.uniform<i8<-127:127>:f32, 0.5:3>
// !quant.uniform<u8:f32:0, {0.5:3, 0.25}>
Type TypeParser::ParseQuantized(const char* start) {
  const char* bracket = in_.position();
  in_.Expect("<");
  const std::optional<TypeKind> storage = StorageSpelled(in_.ReadIdentifier());
  if (!storage) return Carry(start, bracket);
  Quantization quantization = {};
  quantization.storage = *storage;
  quantization.min = MinValue(*storage);
  quantization.max = MaxValue(*storage);
  if (const char* range = in_.Next(); in_.Accept("<")) {
    quantization.min = in_.ReadInteger("the least stored value");
    in_.Expect(":");
    quantization.max = in_.ReadInteger("the greatest stored value");
    in_.Expect(">");
    if (quantization.min < MinValue(*storage) ||
        quantization.max > MaxValue(*storage) ||
        quantization.min >= quantization.max) {
      in_.Fail(range, "this is not a range of ", Spelling(*storage));
    }
  }
  in_.Expect(":");
  quantization.expressed = ParseNew();
  if (!IsFloat(quantization.expressed.kind())) return Carry(start, bracket);
  if (in_.Accept(":")) {
    const char* at = in_.Next();
    if (*at == '{') return Carry(start, bracket);  // Quantized by blocks.
    const int64_t axis = in_.ReadInteger("an axis");
    if (axis < 0 || axis >= kMaxRank) in_.Fail(at, "this axis is out of range");
    quantization.axis = static_cast<int>(axis);
  }
  in_.Expect(", ");
  std::vector<double> scales;
  std::vector<int64_t> zero_points;
  ParseScales(quantization, scales, zero_points);
  in_.Expect(">");
  return in_.ok() ? Type::Quantized(quantization) : StandIn();
}

void TypeParser::ParseScales(Quantization& quantization,
                             std::vector<double>& scales,
                             std::vector<int64_t>& zero_points) {
  const bool per_axis = quantization.axis != Quantization::kPerTensor;
  if (per_axis) in_.Expect("{");
  do {
    const uint64_t bits = NumberLiteral(in_).ToBits(TypeKind::kF64);
    scales.push_back(std::bit_cast<double>(bits));
    zero_points.push_back(in_.Accept(":") ? in_.ReadInteger("a zero point")
                                          : 0);
  } while (per_axis && in_.Accept(","));
  if (per_axis) in_.Expect("}");
  quantization.scales = scales;
  quantization.zero_points = zero_points;
}

Type TypeParser::Carry(const char* start, const char* bracket) {
  in_.Seek(bracket);
  in_.SkipBrackets(/*raw=*/*start == '!');
  const std::string text = aliases_.Standalone(in_.Since(start));
  return in_.ok() ? Type::Opaque(context_, text) : StandIn();
}

}  // namespace graft::text
