#include "graft/engine/checker/generate/domains.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "absl/strings/str_split.h"

namespace graft::checker {
namespace {

// In the order of Pick and of AttrKind.
constexpr auto kPicks = std::to_array<std::string_view>({"",
                                                         "PickShape",
                                                         "PickShapeLike",
                                                         "PickLeading",
                                                         "PickRankBetween",
                                                         "PickRankLike",
                                                         "PickPerChannel",
                                                         "PickBetween",
                                                         "PickOneOf",
                                                         "PickEquation",
                                                         "PickAxis",
                                                         "PickNewAxis",
                                                         "PickAxes",
                                                         "PickMask",
                                                         "PickPads",
                                                         "PickIndices",
                                                         "PickCoordinates",
                                                         "PickSizes",
                                                         "PickPermutation",
                                                         "PickUnitAxes",
                                                         "PickReshape",
                                                         "PickBroadcast",
                                                         "PickMultiples",
                                                         "PickStarts",
                                                         "PickExtents",
                                                         "PickBounds",
                                                         "PickSteps",
                                                         "PickParts",
                                                         "PickWindow",
                                                         "PickWindowPads",
                                                         "PickUpsampling",
                                                         "PickPlaces"});
constexpr auto kAttrKinds = std::to_array<std::string_view>(
    {"Unit", "Int", "Float", "String", "Type", "Array", "Dict", "Dense",
     "DenseArray", "Symbol", "Opaque"});

constexpr auto kElements = std::to_array<std::pair<std::string_view, TypeKind>>(
    {{"F32", TypeKind::kF32},
     {"I32", TypeKind::kI32},
     {"I64", TypeKind::kI64},
     {"I1", TypeKind::kI1},
     {"Quantized", TypeKind::kQuantized},
     {"F16", TypeKind::kF16},
     {"I8", TypeKind::kI8},
     {"U8", TypeKind::kU8},
     {"I16", TypeKind::kI16},
     {"F64", TypeKind::kF64},
     {"BF16", TypeKind::kBF16},
     {"U16", TypeKind::kU16},
     {"U32", TypeKind::kU32},
     {"Index", TypeKind::kIndex},
     {"Complex64", TypeKind::kComplex64},
     {"None", TypeKind::kNone}});

std::vector<std::string_view> Split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (const absl::string_view part :
       absl::StrSplit(absl::string_view(text.data(), text.size()), separator)) {
    parts.emplace_back(part.data(), part.size());
  }
  return parts;
}

int PlaceOf(Span<std::string_view> words, std::string_view word) {
  const auto* found = std::ranges::find(words, word);
  return found != words.end() ? static_cast<int>(found - words.begin()) : -1;
}

Domain AnyDomain() {
  Domain domain;
  for (const auto& [name, kind] : kElements) {
    if (kind != TypeKind::kNone && kind != TypeKind::kIndex)
      domain.elements.push_back(kind);
  }
  return domain;
}

// `names` are those of the arguments, and then of the results.
void Read(std::string_view verb, int subject, Span<std::string_view> words,
          Span<std::string_view> names, Domain& domain) {
  if (verb == "Elements") {
    domain.elements.clear();
    for (const auto& [name, kind] : kElements) {
      if (PlaceOf(words, name) >= 0) domain.elements.push_back(kind);
    }
  } else if (verb == "Attribute") {
    for (const std::string_view word : words) {
      domain.attr_kinds.push_back(
          static_cast<AttrKind>(PlaceOf(kAttrKinds, word)));
    }
  } else {
    Statement statement = {
        static_cast<Pick>(std::max(PlaceOf(kPicks, verb), 0))};
    for (const std::string_view word : words) {
      const int argument =
          word.starts_with('$') ? PlaceOf(names, word.substr(1)) : -1;
      if (argument == subject) return;
      statement.words.push_back({argument, word});
    }
    Statement& place =
        statement.pick <= Pick::kPerChannel ? domain.shape : domain.contents;
    if (place.pick == Pick::kAnything) place = std::move(statement);
  }
}

// Data come first, since the rest is made to fit them.
int Lateness(const Domain& domain) {
  if (domain.shape.pick == Pick::kPerChannel) return 2;
  return domain.contents.pick != Pick::kAnything ? 1 : 0;
}

void Schedule(int argument, OpDomains& op, std::vector<bool>& seen) {
  if (argument < 0 || seen[argument]) return;
  seen[argument] = true;
  for (const Statement* statement :
       {&op.arguments[argument].shape, &op.arguments[argument].contents}) {
    for (const Statement::Word& word : statement->words)
      Schedule(word.argument, op, seen);
  }
  op.order.push_back(argument);
}

}  // namespace

double Statement::Word::number() const {
  double number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

bool Domain::Allows(TypeKind element) const {
  return std::ranges::count(elements, element) > 0;
}

bool Domain::AllowsRank(int rank) const {
  if (contents.pick >= Pick::kSizes || shape.pick == Pick::kPerChannel)
    return rank == 1;
  if (contents.pick >= Pick::kAxis && contents.pick <= Pick::kMask)
    return rank <= 1;
  return contents.pick != Pick::kPads || rank == 2;
}

bool Domain::SharesElementsWith(const Domain& other) const {
  return elements == other.elements && IsStructured() == other.IsStructured();
}

OpDomains::OpDomains(const OpDef& def)
    : arguments(def.operands.size() + def.attrs.size(), AnyDomain()),
      results(def.results.size(), AnyDomain()) {
  std::vector<std::string_view> names;
  for (const ValueDef& operand : def.operands) names.emplace_back(operand.name);
  for (const AttrDef& attr : def.attrs) names.emplace_back(attr.name);
  for (const ValueDef& result : def.results) names.emplace_back(result.name);

  const int count = static_cast<int>(arguments.size());
  for (const std::string_view line : Split(def.domains, '\n')) {
    const std::vector<std::string_view> parts = Split(line, '\t');
    const Span<std::string_view> words = parts;
    const int subject = words.size() > 1 && !words[1].empty()
                            ? PlaceOf(names, words[1].substr(1))
                            : -1;
    if (subject < 0) continue;
    Read(words[0], subject, words.subspan(2, words.size() - 2),
         {names.data(), count},
         subject < count ? arguments[subject] : results[subject - count]);
  }

  std::vector<bool> seen(count);
  for (const int lateness : {0, 1, 2}) {
    for (int i = 0; i < count; ++i) {
      if (Lateness(arguments[i]) == lateness) Schedule(i, *this, seen);
    }
  }
}

}  // namespace graft::checker
