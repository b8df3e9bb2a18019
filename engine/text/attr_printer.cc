#include "graft/engine/text/attr_printer.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>
#include <span>

#include "graft/engine/text/characters.h"
#include "graft/engine/text/dialect_attr_printer.h"
#include "graft/engine/text/hex.h"
#include "graft/engine/text/number_literal.h"
#include "graft/engine/text/plain_op_writer.h"
#include "graft/runtime/ir/float_text.h"

namespace graft::text {
namespace {

// As in MLIR, a constant with more elements is written in hex.
constexpr int64_t kMaxDecimalElements = 100;

// A lambda, so that the search for it is inlined.
constexpr auto kNeedsEscape = [](char c) {
  return c < ' ' || c > '~' || c == '"' || c == '\\';
};

template <class Integer>
void WriteDecimal(Integer value, Sink& out) {
  char* digits = out.Reserve();
  out.Advance(std::to_chars(digits, digits + Sink::kReserved, value).ptr);
}

// A shortcut for the commonest constants: shapes, axes and permutations.
void WriteInt32List(Dense list, Sink& out) {
  const std::span<const int32_t> numbers(list.data<int32_t>(), list.size());
  out.Write('[');
  for (const int32_t& number : numbers) {
    if (&number != numbers.data()) out.Write(", ");
    WriteInteger(number, out);
  }
  out.Write(']');
}

bool PrintsAsHex(Dense dense) {
  // MLIR reads quantized elements only from a string, and its versions disagree
  // about the hex form of narrow integers.
  if (dense.type().quantization() != nullptr) return true;
  return !dense.is_splat() && dense.size() > kMaxDecimalElements &&
         BitWidth(dense.type().storage_kind()) >= 8;
}

// In an array, these numbers go without their types.
bool HasDefaultType(Attr attr) {
  if (attr.Is(AttrKind::kInt)) return attr.type().kind() == TypeKind::kI64;
  return attr.Is(AttrKind::kFloat) && attr.type().kind() == TypeKind::kF64 &&
         std::isfinite(attr.float_value());
}

}  // namespace

void WriteString(std::string_view text, Sink& out) {
  out.Write('"');
  while (true) {
    const size_t plain =
        std::ranges::find_if(text, kNeedsEscape) - text.begin();
    out.Write(text.substr(0, plain));
    if (plain == text.size()) break;
    out.Write('\\');
    text[plain] == '\\' ? out.Write('\\')
                        : WriteHex(text.substr(plain, 1), out);
    text.remove_prefix(plain + 1);
  }
  out.Write('"');
}

void WriteName(std::string_view name, Sink& out) {
  if (!name.empty() && StartsIdentifier(name[0]) &&
      std::ranges::all_of(name, std::cref(ContinuesIdentifier))) {
    return out.Write(name);
  }
  WriteString(name, out);
}

void WriteInteger(int64_t value, Sink& out) {
  if (value < 0 || value >= kShortNumberLimit) return WriteDecimal(value, out);
  out.Advance(PutNumber(out.Reserve(), value));
}

void AttrPrinter::Print(Attr attr) {
  switch (attr.kind()) {
    case AttrKind::kUnit:
      return out_.Write("unit");
    case AttrKind::kInt:
    case AttrKind::kFloat:
      PrintNumber(attr.type().kind(), attr.int_value());
      if (attr.type().kind() != TypeKind::kI1) PrintType(attr.type());
      return;
    case AttrKind::kString:
      return WriteString(attr.string(), out_);
    case AttrKind::kType:
      return out_.Write(attr.type().text());
    case AttrKind::kArray:
      return PrintArray(attr);
    case AttrKind::kDict:
      return PrintDict(attr.entries());
    case AttrKind::kDense:
      PrintDense(Dense::From(attr));
      return PrintType(attr.type());
    case AttrKind::kDenseArray:
      return PrintDenseArray(Dense::From(attr));
    case AttrKind::kSymbol:
      out_.Write('@');
      return WriteName(attr.string(), out_);
    case AttrKind::kDialect:
      return PrintDialectAttr(attr);
    case AttrKind::kOpaque:
      out_.Write(attr.string());
      if (attr.type()) PrintType(attr.type());
      return;
  }
}

void AttrPrinter::PrintEntryValue(Attr value) {
  if (value.Is(AttrKind::kUnit)) return;
  out_.Write(" = ");
  Print(value);
}

void AttrPrinter::PrintDict(Span<NamedAttr> entries) {
  out_.Write('{');
  for (int i = 0; i < entries.size(); ++i) {
    if (i > 0) out_.Write(", ");
    WriteName(entries[i].name.string(), out_);
    PrintEntryValue(entries[i].value);
  }
  out_.Write('}');
}

void AttrPrinter::PrintProperties(Op op) {
  const Span<Attr> slots = op.slots();
  if (slots.empty()) return;
  if (op.def() == nullptr) {
    if (!slots[0]) return;
    out_.Write(" <");
    Print(slots[0]);
    return out_.Write('>');
  }
  bool any = false;
  for (const auto& [name, slot] : NamedSlots(op.info())) {
    if (!slots[slot]) continue;
    any ? out_.Write(", ") : out_.Write(" <{");
    any = true;
    out_.Write(name);
    PrintEntryValue(slots[slot]);
  }
  if (any) out_.Write("}>");
}

const AttrPrinter::Slots& AttrPrinter::NamedSlots(const OpInfo& info) {
  if (info.id >= slots_.size()) slots_.resize(info.id + 1);
  Slots& slots = slots_[info.id];
  if (slots.empty()) {
    StringSink name;
    for (int i = 0; i < info.num_slots; ++i) {
      WriteName(info.def->attrs[i].name, name);
      slots.emplace_back(name.Take(), i);
    }
    std::ranges::sort(slots);
  }
  return slots;
}

void AttrPrinter::PrintArray(Attr array) {
  out_.Write('[');
  const Span<Attr> elements = array.elements();
  for (int i = 0; i < elements.size(); ++i) {
    if (i > 0) out_.Write(", ");
    if (HasDefaultType(elements[i])) {
      PrintNumber(elements[i].type().kind(), elements[i].int_value());
    } else {
      Print(elements[i]);
    }
  }
  out_.Write(']');
}

void AttrPrinter::PrintDialectAttr(Attr attr) {
  std::string& text = dialect_texts_[attr.storage()];
  if (text.empty()) text = DialectAttrText(attr);
  out_.Write(text);
}

void AttrPrinter::PrintNumber(TypeKind kind, uint64_t bits) {
  if (IsFloat(kind)) return out_.Write(FloatText(kind, bits));
  if (kind == TypeKind::kI1) return out_.Write(bits != 0 ? "true" : "false");
  if (kind == TypeKind::kU64) return WriteDecimal(bits, out_);
  WriteDecimal(static_cast<int64_t>(bits), out_);
}

void AttrPrinter::PrintDense(Dense dense) {
  if (!dense.is_splat() && dense.size() > elision_.max_elements) {
    return out_.Write(elision_.text);
  }
  out_.Write("dense<");
  if (dense.size() == 0) {
    // Nothing stands between the brackets.
  } else if (PrintsAsHex(dense)) {
    out_.Write("\"0x");
    if (dense.hex().empty()) WriteHex(dense.bytes(), out_);
    out_.Write(dense.hex());
    out_.Write('"');
  } else if (dense.is_splat()) {
    PrintElement(dense, 0);
  } else if (dense.type().rank() == 1 &&
             dense.type().element_kind() == TypeKind::kI32) {
    WriteInt32List(dense, out_);
  } else {
    int64_t next = 0;
    PrintRows(dense, 0, next);
  }
  out_.Write('>');
}

void AttrPrinter::PrintRows(Dense dense, int axis, int64_t& next) {
  if (axis == dense.type().rank()) return PrintElement(dense, next++);
  out_.Write('[');
  for (int64_t i = 0; i < dense.type().dims()[axis]; ++i) {
    if (i > 0) out_.Write(", ");
    PrintRows(dense, axis + 1, next);
  }
  out_.Write(']');
}

void AttrPrinter::PrintElement(Dense dense, int64_t i) {
  const TypeKind kind = dense.type().storage_kind();
  if (!IsComplex(kind)) return PrintNumber(kind, dense.IntAt(i));
  const TypeKind part = ComplexPart(kind);
  const size_t width = ByteWidth(part);
  const char* bytes = &dense.bytes()[dense.is_splat() ? 0 : 2 * width * i];
  for (char separator : {'(', ','}) {
    uint64_t bits = 0;
    std::memcpy(&bits, std::exchange(bytes, bytes + width), width);
    out_.Write(separator);
    PrintNumber(part, bits);
  }
  out_.Write(')');
}

void AttrPrinter::PrintDenseArray(Dense array) {
  out_.Write("array<");
  out_.Write(array.type().element().text());
  for (int64_t i = 0; i < array.size(); ++i) {
    out_.Write(i == 0 ? ": " : ", ");
    PrintElement(array, i);
  }
  out_.Write('>');
}

void AttrPrinter::PrintType(Type type) {
  out_.Write(" : ");
  out_.Write(type.text());
}

}  // namespace graft::text
