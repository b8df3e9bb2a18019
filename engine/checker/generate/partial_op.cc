#include "graft/engine/checker/generate/partial_op.h"

#include <algorithm>

#include "graft/engine/checker/generate/draw_shapes.h"
#include "graft/runtime/functions/constants.h"

namespace graft::checker {
namespace {

// A longer tensor is data, and no list.
constexpr int64_t kMaxGivenNumbers = 16;

}  // namespace

Expectation Expectation::Of(Random& random, const Domain& domain) const {
  if (domain.IsStructured()) {
    const bool wide = domain.Allows(TypeKind::kI64) && random.Rarely();
    // A list is mostly put together from scalars or vectors.
    return {wide ? TypeKind::kI64 : TypeKind::kI32, random.Pick({0, 1, -1}),
            true};
  }
  Expectation inner = *this;
  if (!domain.Allows(element) && !domain.elements.empty())
    inner.element = domain.elements[0];
  if (domain.shape.pick == Pick::kRankBetween && !domain.shape.Includes(rank)) {
    inner.rank = DrawRank(random, domain.shape);
  }
  return inner;
}

Type InContainer(Container container, Type tensor) {
  if (container == Container::kTensor || !tensor) return tensor;
  if (container == Container::kScalar) return tensor.element();
  return tensor.rank() > 0 && tensor.num_elements() > 0
             ? Type::Vector(tensor.shape(), tensor.element())
             : Type();
}

Dense PartialOp::FirstOf(int argument) const {
  if (argument >= std::ssize(operands))
    return Dense::From(attrs[argument - operands.size()]);
  return operands[argument].empty() ? Dense() : operands[argument][0].tensor;
}

Dense PartialOp::FirstData() const {
  for (int i = 0; i < std::ssize(operands); ++i) {
    if (FirstOf(i) && DomainOf(i).IsData()) return FirstOf(i);
  }
  return {};
}

Ints PartialOp::DataShape() const {
  const Dense data = FirstData();
  return data ? data.type().shape() : Ints();
}

std::vector<Operand> PartialOp::AllOperands() const {
  std::vector<Operand> all;
  for (const std::vector<Operand>& group : operands)
    all.insert(all.end(), group.begin(), group.end());
  return all;
}

Structure PartialOp::Given(const Statement& statement, int word) const {
  if (word >= statement.words.size()) return {};
  const int argument = statement.words[word].argument;
  if (argument < 0)
    return {{}, {static_cast<int64_t>(statement.words[word].number)}};
  if (const Dense tensor = FirstOf(argument)) {
    return {tensor.type().shape(),
            tensor.size() <= kMaxGivenNumbers ? tensor.ToInts() : Ints()};
  }
  const Attr attr = argument >= std::ssize(operands)
                        ? attrs[argument - operands.size()]
                        : Attr();
  if (attr.Is(AttrKind::kInt)) return {{}, {attr.int_value()}};
  if (!attr.Is(AttrKind::kArray)) return {};
  return {{attr.elements().size()}, IntsOf(attr)};
}

Structure PartialOp::DrawStructured(Random& random,
                                    const Domain& domain) const {
  const Statement& statement = domain.contents;
  Structure structure =
      DrawStructure(random, statement.pick, Given(statement, 0),
                    Given(statement, 1), precedents);
  // In these lists, an entry that is not the plain one may be of any size.
  constexpr Pick kAmounts[] = {Pick::kSizes,  Pick::kMultiples,  Pick::kPads,
                               Pick::kWindow, Pick::kWindowPads, Pick::kSteps};
  const std::optional<int64_t> size = recipe.style.odd_size;
  if (size && !structure.numbers.empty() &&
      std::ranges::count(kAmounts, statement.pick) > 0) {
    int64_t& entry = structure.numbers[random.Below(structure.numbers.size())];
    if (entry > 1 && (*size > 0 || statement.pick <= Pick::kMultiples))
      entry = *size;
  }
  return structure;
}

Type PartialOp::DrawElement(Random& random, const Domain& domain,
                            TypeKind preferred, const Ints& shape) const {
  TypeKind kind = preferred;
  if (!domain.Allows(kind) && !domain.elements.empty()) {
    const int first = random.Below(std::ssize(domain.elements));
    kind = domain.elements[std::min(first,
                                    random.Below(std::ssize(domain.elements)))];
    if (kind == TypeKind::kQuantized && !recipe.scope.quantized &&
        domain.Allows(TypeKind::kF32))
      kind = TypeKind::kF32;
  }
  if (kind == TypeKind::kQuantized) {
    const Palette palette = recipe.scope.PaletteOf(Spread::kEdges);
    return DrawQuantizedType(random, context(), shape,
                             palette.extent == Extent::kOrdinary
                                 ? Span<double>()
                                 : palette.landmarks);
  }
  return Type::Get(context(),
                   kind == Expectation::kAnyElement ? TypeKind::kF32 : kind);
}

}  // namespace graft::checker
