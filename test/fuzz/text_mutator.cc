// Mutates .mlir and .td text piece by piece. Edits of single bytes seldom get
// past a parser, since a name or a type must change wherever it stands.
#include <algorithm>
#include <array>
#include <cctype>
#include <cstddef>
#include <cstdint>
#include <random>
#include <string>
#include <string_view>
#include <vector>

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t max_size);

namespace graft::fuzz {
namespace {

constexpr std::string_view kOpeners = "<([{";
constexpr std::string_view kClosers = ">)]}";
constexpr std::array kEdgeNumbers = {"0",
                                     "1",
                                     "2",
                                     "3",
                                     "-1",
                                     "-2",
                                     "?",
                                     "65",
                                     "65536",
                                     "2147483647",
                                     "-2147483648",
                                     "1000000000000",
                                     "1x1",
                                     "2x0",
                                     "9223372036854775807",
                                     "-9223372036854775808"};

bool IsLetter(unsigned char c) { return std::isalpha(c) != 0 || c == '_'; }
bool IsDigit(unsigned char c) { return std::isdigit(c) != 0; }

// A piece is a number, a word, a name with its sigil, a string, or a pair of
// brackets with all between them. Only pieces of one kind replace each other.
char KindOf(std::string_view piece) {
  return IsDigit(piece[0]) ? '0' : IsLetter(piece[0]) ? 'a' : piece[0];
}

// The length of the piece that starts `text`, if it is not in brackets.
size_t TokenLength(std::string_view text) {
  const auto length_while = [&](auto continues) {
    return std::find_if_not(text.begin() + 1, text.end(), continues) -
           text.begin();
  };
  if (text[0] == '"') return text.find('"', 1) + 1;
  if (IsDigit(text[0])) return length_while(IsDigit);
  if (!IsLetter(text[0]) && text[0] != '%' && text[0] != '$') return 0;
  return length_while([](char c) { return IsLetter(c) || IsDigit(c); });
}

std::vector<std::string_view> PiecesOf(std::string_view text) {
  std::vector<std::string_view> pieces;
  std::vector<size_t> open;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] == 'x' && i > 0 && !IsLetter(text[i - 1]) && !open.empty() &&
        text[open.back()] == '<') {
      continue;  // It parts the sizes of a shape.
    }
    if (const size_t length = TokenLength(text.substr(i))) {
      pieces.push_back(text.substr(i, length));
      i += length - 1;
    } else if (kOpeners.find(text[i]) != std::string_view::npos) {
      open.push_back(i);
    } else if (!open.empty() &&
               text[i] == kClosers[kOpeners.find(text[open.back()])]) {
      pieces.push_back(text.substr(open.back(), i + 1 - open.back()));
      open.pop_back();
    }
  }
  return pieces;
}

class Mutator {
 public:
  // New pieces come from `donor`.
  Mutator(std::string_view donor, unsigned seed)
      : donor_(PiecesOf(donor)), random_(seed) {}

  // Changes one piece, where it stands or everywhere.
  std::string Mutate(std::string_view text) {
    std::vector<std::string_view> pieces = PiecesOf(text);
    std::erase(pieces, text);
    if (pieces.empty()) return MutateBytes(text);
    const std::string_view piece = Pick(pieces);
    const std::string variant = VariantOf(piece);
    const bool everywhere = OneIn(2);
    std::string result;
    size_t done = 0;
    for (size_t at = everywhere ? text.find(piece) : piece.data() - text.data();
         at != std::string_view::npos;
         at = everywhere ? text.find(piece, done) : std::string_view::npos) {
      result.append(text.substr(done, at - done)).append(variant);
      done = at + piece.size();
    }
    return result.append(text.substr(done));
  }

  static std::string MutateBytes(std::string_view text) {
    std::string bytes(text);
    bytes.resize(text.size() + 16);
    bytes.resize(LLVMFuzzerMutate(reinterpret_cast<uint8_t*>(bytes.data()),
                                  text.size(), bytes.size()));
    return bytes;
  }

  bool OneIn(unsigned n) { return random_() % n == 0; }

 private:
  template <class List>
  typename List::value_type Pick(const List& list) {
    return list[random_() % list.size()];
  }

  std::string VariantOf(std::string_view piece) {
    const char kind = KindOf(piece);
    if (kind == '0' && !OneIn(3)) return Pick(kEdgeNumbers);
    if (OneIn(10)) return MutateBytes(piece);
    if (kOpeners.find(kind) != std::string_view::npos && !OneIn(3)) {
      return OneIn(3) ? ResizeList(piece) : Mutate(piece);
    }
    // Now and then a piece of any kind will do.
    const bool any = OneIn(8);
    std::vector<std::string_view> fitting;
    std::ranges::copy_if(donor_, std::back_inserter(fitting), [&](auto other) {
      return any || KindOf(other) == kind;
    });
    return std::string(fitting.empty() ? piece : Pick(fitting));
  }

  // Drops or repeats one of the items or sizes in a pair of brackets.
  std::string ResizeList(std::string_view list) {
    const char separator = list[0] == '<' && OneIn(2) ? 'x' : ',';
    const size_t end = list.find(separator, random_() % list.size());
    if (end == std::string_view::npos) return {list.front(), list.back()};
    const size_t before = list.rfind(separator, end - 1);
    const size_t start = before == std::string_view::npos ? 1 : before + 1;
    std::string result(list);
    return OneIn(2) ? result.erase(start, end + 1 - start)
                    : result.insert(start, list, start, end + 1 - start);
  }

  const std::vector<std::string_view> donor_;
  std::minstd_rand random_;
};

std::string_view View(const uint8_t* data, size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

size_t Store(const std::string& text, uint8_t* data, size_t max_size) {
  return text.copy(reinterpret_cast<char*>(data), max_size);
}

}  // namespace

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size,
                                          size_t max_size, unsigned seed) {
  Mutator mutator(View(data, size), seed);
  if (mutator.OneIn(8)) return LLVMFuzzerMutate(data, size, max_size);
  return Store(mutator.Mutate(View(data, size)), data, max_size);
}

extern "C" size_t LLVMFuzzerCustomCrossOver(const uint8_t* data, size_t size,
                                            const uint8_t* donor,
                                            size_t donor_size, uint8_t* out,
                                            size_t max_size, unsigned seed) {
  return Store(Mutator(View(donor, donor_size), seed).Mutate(View(data, size)),
               out, max_size);
}

}  // namespace graft::fuzz
