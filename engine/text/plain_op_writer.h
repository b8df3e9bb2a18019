// The printer's shortcut for the kind of line that nearly all of a large file
// is, an op with one result, few operands and no regions:
//
//   %2 = "dialect.op"(%0, %arg1) ... : (T, U) -> V
//
// It reads all that it needs before it writes, since a store of characters may
// alias anything and so holds up every later load. It then copies each piece as
// a block of fixed size, since their lengths cannot be foreseen.

#ifndef GRAFT_ENGINE_TEXT_PLAIN_OP_WRITER_H_
#define GRAFT_ENGINE_TEXT_PLAIN_OP_WRITER_H_

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "graft/engine/io/sink.h"
#include "graft/engine/text/value_numbers.h"
#include "graft/runtime/ir/arena.h"
#include "graft/runtime/ir/op.h"

namespace graft::text {

// Indentation stops growing here, or deep regions would make text quadratic.
inline constexpr char kIndentation[] = "                                ";

// Numbers below this have at most eight digits.
inline constexpr uint32_t kShortNumberLimit = 1 << 26;

// The digits of each number, a byte for each, with the first one lowest.
inline constexpr auto kFourDigits = [] {
  std::array<uint32_t, 10000> table = {};
  for (uint32_t n = 1; n < table.size(); ++n) {
    table[n] = table[n / 10] >> 8 | (n % 10) << 24;
  }
  return table;
}();

// Each of these gives the end of what counts, and may write past that.
template <size_t N>
char* Put(char* at, const char (&literal)[N], size_t size = N - 1) {
  std::memcpy(at, literal, N - 1);
  return at + size;
}

inline char* PutNumber(char* at, uint32_t number) {
  const uint64_t digits =
      kFourDigits[number / 10000] | uint64_t{kFourDigits[number % 10000]} << 32;
  const unsigned leading_zeros =
      std::countr_zero(digits | uint64_t{1} << 56) / 8U;
  const uint64_t text = (digits | 0x3030303030303030) >> 8 * leading_zeros;
  std::memcpy(at, &text, sizeof text);
  return at + sizeof text - leading_zeros;
}

// The longest text that PutBlocks takes.
inline constexpr size_t kMaxBlocksSize = 128;

// `text` lies in an Arena.
inline char* PutBlocks(char* at, std::string_view text) {
  constexpr size_t kBlock = 32;
  static_assert(kBlock <= Arena::kReadAhead);
  std::memcpy(at, text.data(), kBlock);
  for (size_t done = kBlock; done < text.size(); done += kBlock) [[unlikely]] {
    std::memcpy(at + done, text.data() + done, kBlock);
  }
  return at + text.size();
}

// False, with nothing written, if the op is not that plain after all. `opening`
// is ` = "dialect.op"(` in an Arena. `write_attrs` is called if there are any.
template <int kOperands, class WriteAttrs>
[[gnu::always_inline]] inline bool WritePlainOp(Op op, std::string_view opening,
                                                size_t indent, Sink& out,
                                                const WriteAttrs& write_attrs) {
  struct Operand {
    size_t stem_size;
    uint32_t number;
    std::string_view type;
  };
  std::array<Operand, kOperands> operands;
  // A type's text is empty until the general printer has asked for it.
  const std::string_view type = op.result().type().storage()->text;
  size_t last_places = (type.size() - 1) | (opening.size() - 1);
  uint32_t numbers = op.storage()->number;
#pragma GCC unroll 4
  for (int i = 0; i < kOperands; ++i) {
    const Value value = op.operand(i);
    operands[i] = {value.is_argument() ? 4U : 1U, NumberOf(value),
                   value.type().storage()->text};
    last_places |= operands[i].type.size() - 1;
    numbers |= operands[i].number;
  }
  // Both limits are powers of two, and kGroupBit is past the second.
  if (last_places >= kMaxBlocksSize || numbers >= kShortNumberLimit ||
      op.result().type().kind() == TypeKind::kFunction) {
    return false;
  }
  const uint32_t number = op.storage()->number;
  const bool has_attrs = !op.slots().empty() || op.discardable();

  char* at = Put(out.Reserve(), kIndentation, indent);
  at = PutBlocks(PutNumber(Put(at, "%"), number), opening);
#pragma GCC unroll 4
  for (int i = 0; i < kOperands; ++i) {
    if (i > 0) at = Put(at, ", ");
    at = PutNumber(Put(at, "%arg", operands[i].stem_size), operands[i].number);
  }
  at = Put(at, ")");
  if (has_attrs) {
    out.Advance(at);
    write_attrs();
    at = out.Reserve();
  }
  at = Put(at, " : (");
#pragma GCC unroll 4
  for (int i = 0; i < kOperands; ++i) {
    if (i > 0) at = Put(at, ", ");
    at = PutBlocks(at, operands[i].type);
  }
  out.Advance(Put(PutBlocks(Put(at, ") -> "), type), "\n"));
  return true;
}

}  // namespace graft::text

#endif  // GRAFT_ENGINE_TEXT_PLAIN_OP_WRITER_H_
