// What an op's definition says of its arguments, so that graft-check can make
// up valid ones. patterns/base/domains.td has the meaning of each statement.

#ifndef GRAFT_RUNTIME_IR_DOMAIN_H_
#define GRAFT_RUNTIME_IR_DOMAIN_H_

#include <cstdint>

#include "graft/runtime/ir/span.h"

namespace graft {

enum class Pick : uint8_t {
  // clang-format off
  kAnything,
  // About the shape.
  kShape, kShapeLike, kLeading, kRankBetween, kRankLike, kPerChannel,
  // About each element.
  kBetween, kOneOf,
  kEquation,
  // Lists with a structure, which decides their shape too.
  kAxis, kNewAxis, kAxes, kMask, kPads, kIndices, kCoordinates,
  // Of those, the ones that are vectors.
  kSizes, kPermutation, kUnitAxes, kReshape, kBroadcast, kMultiples, kStarts,
  kExtents, kBounds, kSteps, kParts, kWindow, kWindowPads, kUpsampling, kPlaces,
  // clang-format on
};

struct Statement {
  struct Word {
    static constexpr int kLiteral = -1;
    static constexpr int kOpen = -2;  // It may be anything.

    // One of those, or the place in OpDef::domains of the one that it names.
    int argument;
    // Of a literal.
    double number = 0;
    const char* text = "";
  };

  // Whether it gives the numbers that each element may be.
  bool ListsNumbers() const {
    return (pick == Pick::kBetween || pick == Pick::kOneOf) && !words.empty();
  }
  // Of one that gives a range.
  double low() const { return words.empty() ? 0 : words[0].number; }
  double high() const { return words.empty() ? 0 : words.back().number; }
  bool Includes(int number) const {
    return low() <= number && number <= high();
  }

  Pick pick = Pick::kAnything;
  Span<Word> words = {};  // Those after the subject.
};

// Some cases of an enumeration.
class KindSet {
 public:
  static constexpr int kMaxKinds = 64;

  // The set that constrains nothing.
  constexpr KindSet() = default;
  template <class... Kinds>
  static constexpr KindSet Of(Kinds... kinds) {
    KindSet set;
    set.bits_ = (uint64_t{0} | ... | Bit(kinds));
    return set;
  }

  template <class Kind>
  constexpr bool Has(Kind kind) const {
    return (bits_ & Bit(kind)) != 0;
  }
  // Whether it has that case, and not just as it has all.
  template <class Kind>
  constexpr bool Names(Kind kind) const {
    return bits_ != UINT64_MAX && Has(kind);
  }

 private:
  template <class Kind>
  static constexpr uint64_t Bit(Kind kind) {
    return uint64_t{1} << static_cast<int>(kind);
  }

  uint64_t bits_ = UINT64_MAX;
};

// What holds the elements of a value.
enum class Container : uint8_t { kTensor, kScalar, kVector, kMemRef };

// Of one operand, attribute or result.
struct ArgumentDomain {
  KindSet elements = {};  // Of TypeKind.
  KindSet containers = {};
  KindSet attr_kinds = {};  // Of AttrKind.
  Statement shape = {};
  Statement contents = {};
};

}  // namespace graft

#endif  // GRAFT_RUNTIME_IR_DOMAIN_H_
