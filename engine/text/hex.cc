#include "graft/engine/text/hex.h"

#include <algorithm>
#include <cstdint>

#include "graft/engine/text/characters.h"

namespace graft::text {
namespace {

// Loops of this fixed length, with no branches, become vector instructions.
constexpr size_t kBlock = 256;
static_assert(2 * kBlock <= Sink::kReserved);

bool IsHexBlock(const char* block) {
  uint8_t worst = 0;
  for (size_t i = 0; i < kBlock; ++i) {
    // Each is at most 9 for its own kind of digit.
    const uint8_t decimal = block[i] - '0';
    const uint8_t letter = std::min<uint8_t>((block[i] | 0x20) - 'a', 6) + 4;
    worst = std::max(worst, std::min(decimal, letter));
  }
  return worst <= 9;
}

char Digit(int8_t nibble) {
  return static_cast<char>(nibble + '0' + (nibble > 9 ? 'A' - '9' - 1 : 0));
}

void Encode(const char* __restrict bytes, size_t size, char* __restrict out) {
  for (size_t i = 0; i < size; ++i) {
    out[2 * i] = Digit(static_cast<uint8_t>(bytes[i]) >> 4);
    out[2 * i + 1] = Digit(bytes[i] & 0xF);
  }
}

}  // namespace

std::string_view LeadingHexDigits(std::string_view text) {
  size_t size = 0;
  while (text.size() - size >= kBlock && IsHexBlock(&text[size])) {
    size += kBlock;
  }
  while (size < text.size() && IsHexDigit(text[size])) ++size;
  return text.substr(0, size);
}

void WriteHex(std::string_view bytes, Sink& out) {
  for (; bytes.size() >= kBlock; bytes.remove_prefix(kBlock)) {
    char* digits = out.Reserve();
    Encode(bytes.data(), kBlock, digits);
    out.Advance(digits + 2 * kBlock);
  }
  char* digits = out.Reserve();
  Encode(bytes.data(), bytes.size(), digits);
  out.Advance(digits + 2 * bytes.size());
}

}  // namespace graft::text
