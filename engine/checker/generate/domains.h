// What an op's definition says of its arguments: see patterns/base/domains.td.

#ifndef GRAFT_ENGINE_CHECKER_GENERATE_DOMAINS_H_
#define GRAFT_ENGINE_CHECKER_GENERATE_DOMAINS_H_

#include <cstdint>
#include <string_view>
#include <vector>

#include "graft/runtime/ir/attr.h"
#include "graft/runtime/ir/op_def.h"

namespace graft::checker {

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
    int argument;  // The one that it names, or -1 for a literal.
    std::string_view text;

    // 0 if it is not a number.
    double number() const;
  };

  // Whether it gives the numbers that each element may be.
  bool ListsNumbers() const {
    return (pick == Pick::kBetween || pick == Pick::kOneOf) && !words.empty();
  }
  // Of one that gives a range.
  double low() const { return words.empty() ? 0 : words.front().number(); }
  double high() const { return words.empty() ? 0 : words.back().number(); }
  bool Includes(int number) const {
    return low() <= number && number <= high();
  }

  Pick pick = Pick::kAnything;
  std::vector<Word> words = {};  // Those after the subject.
};

struct Domain {
  bool Allows(TypeKind element) const;
  bool AllowsRank(int rank) const;
  // Operands of one constraint and one sort mostly have to have one element
  // type.
  bool SharesElementsWith(const Domain& other) const;
  bool IsStructured() const { return contents.pick >= Pick::kAxis; }

  // Whether it takes a graph's data, and not a parameter of the op.
  bool IsData() const {
    return contents.pick == Pick::kAnything && shape.pick != Pick::kShape &&
           shape.pick != Pick::kPerChannel;
  }

  // The most common first.
  std::vector<TypeKind> elements;
  // Empty if an attribute may be of any kind.
  std::vector<AttrKind> attr_kinds;
  Statement shape;
  Statement contents;
};

struct OpDomains {
  explicit OpDomains(const OpDef& def);

  // For each entry of OpDef::operands, and then for each attribute.
  std::vector<Domain> arguments;
  std::vector<Domain> results;
  // The arguments, each after those that its statements name.
  std::vector<int> order;
};

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_GENERATE_DOMAINS_H_
