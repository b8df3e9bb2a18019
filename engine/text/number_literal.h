// Numbers as they are written. Their type comes after them in the text, so they
// are read first and converted later.
#ifndef GRAFT_ENGINE_TEXT_NUMBER_LITERAL_H_
#define GRAFT_ENGINE_TEXT_NUMBER_LITERAL_H_

#include <cstdint>

#include "graft/engine/text/scanner.h"
#include "graft/runtime/ir/type.h"

namespace graft::text {

class NumberLiteral {
 public:
  // Such as `-1`, `0x7FC00000`, `2.5e-3` or `true`.
  explicit NumberLiteral(Scanner& in);

  // The type that it has when none is given.
  TypeKind default_kind() const;
  // A float's bits, or an integer extended to 64 bits. Fails if the number does
  // not fit `kind`.
  uint64_t ToBits(TypeKind kind) const;

 private:
  enum class Form : uint8_t { kBool, kDecimal, kHex, kFloat };

  uint64_t ToFloatBits(TypeKind kind) const;
  uint64_t ToIntegerBits(TypeKind kind) const;
  uint64_t Magnitude(uint64_t max, TypeKind kind) const;
  void FailRange(TypeKind kind) const;

  Scanner& in_;
  const char* start_;
  std::string_view digits_;  // Without a sign or `0x`.
  Form form_ = Form::kDecimal;
};

// The integer in the low BitWidth(kind) bits of `bits`.
int64_t ExtendInteger(TypeKind kind, uint64_t bits);

// The kind of the two numbers that a complex one is written as.
constexpr TypeKind ComplexPart(TypeKind kind) {
  return kind == TypeKind::kComplex64 ? TypeKind::kF32 : TypeKind::kF64;
}

}  // namespace graft::text

#endif  // GRAFT_ENGINE_TEXT_NUMBER_LITERAL_H_
