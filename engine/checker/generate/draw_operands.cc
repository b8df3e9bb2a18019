#include "graft/engine/checker/generate/draw_operands.h"

#include <algorithm>

#include "graft/engine/checker/generate/draw_shapes.h"
#include "graft/engine/checker/tensors/numbers.h"
#include "graft/runtime/functions/lists.h"

namespace graft::checker {
namespace {

// The op's shape function tells how many channels there are, since that does
// not rest on the operands that are still missing.
Ints ChannelShape(const PartialOp& op) {
  const OpInfo& info = *op.planned().op;
  const std::vector<Operand> given = op.AllOperands();
  if (info.def->result_shape == nullptr || given.empty())
    return Ints::Unknown();
  const Op probe = op.graph.Allocate(info, info.def->operands.size(),
                                     info.def->results.size(), 0);
  for (int i = 0; i < probe.num_operands(); ++i) {
    probe.use(i).value =
        (op.operands[i].empty() ? given : op.operands[i])[0].value;
  }
  for (int i = 0; i < info.num_slots; ++i) probe.set_attr(i, op.attrs[i]);
  Builder builder(op.context());
  Ints shape = info.def->result_shape(builder, probe, 0);
  op.graph.Free(probe);
  if (shape.conflict() != nullptr) return shape;

  // The op's seed, so that all of its operands agree.
  Random random(op.choices().seeds[kShapeAspect]);
  const int64_t axis = random.Usually() ? -1 : 1;
  for (const int64_t size : {At(shape, axis), At(op.DataShape(), axis)}) {
    if (IsKnown(size)) return {size};
  }
  return {DrawSize(random)};
}

class OperandDrawer {
 public:
  OperandDrawer(const PartialOp& op, int argument, int leaf, bool constant)
      : op_(op),
        argument_(argument),
        domain_(op.DomainOf(argument)),
        choices_(op.recipe.choices[leaf]),
        style_(op.recipe.style),
        example_(op.recipe.plan->nodes[leaf].example_value),
        constant_(constant) {}

  std::optional<Dense> Draw() const {
    if (choices_.attr && Dense::Of(*choices_.attr))
      return Dense::Of(*choices_.attr);
    std::optional<std::vector<double>> numbers = choices_.numbers;
    if (!numbers && Keeps(kContentsAspect) && example_.constant()) {
      numbers = NumbersOf(Dense::Of(example_.constant()));
    }
    Ints shape;
    if (domain_.IsStructured() && !(numbers && (example_ || choices_.shape))) {
      Random random(choices_.seeds[kContentsAspect]);
      const Structure structure = op_.DrawStructured(random, domain_);
      shape = structure.shape;
      if (!numbers) numbers = AsDoubles(structure.numbers);
    } else {
      shape = Shape();
    }
    if (op_.ContainerOf(domain_) == Container::kScalar) shape = {};
    // A type with a scale for each index of a huge axis would be huge too.
    if (!shape || !HasAtMost(shape, op_.recipe.MaxElements()))
      return std::nullopt;

    const Type element = Element(shape);
    if (element.kind() == TypeKind::kNone) return Dense();
    const Type type = Type::Tensor(shape, element);
    if (!type || !ScalesFit(type)) return std::nullopt;
    const Dense tensor = numbers ? TensorOf(type, *numbers) : Contents(type);
    return tensor ? std::optional(tensor) : std::nullopt;
  }

 private:
  // Whether this is to be as in the example.
  bool Keeps(Aspect aspect) const {
    return example_ && choices_.seeds[aspect] == 0;
  }

  Ints Shape() const {
    if (choices_.shape) return *choices_.shape;
    Random random(choices_.seeds[kShapeAspect]);
    if (example_ && example_.type().has_rank() &&
        (Keeps(kShapeAspect) || random.Evenly())) {
      // All leaves of the example fill in their `?` alike.
      Random shared(style_.seed);
      const Ints shape = WithSizesDrawn(shared, example_.type().shape());
      return Keeps(kShapeAspect) ? shape : DrawRelative(random, shape);
    }
    const Statement& statement = domain_.shape;
    if (statement.pick == Pick::kShapeLike)
      return op_.Given(statement, 0).shape;
    if (statement.pick == Pick::kLeading) {
      const Ints whole = op_.Given(statement, 0).shape;
      return Take(whole,
                  std::min(whole.size(), random.Pick({0, 1, 1, 1, whole.size(),
                                                      whole.size()})));
    }
    if (statement.pick == Pick::kPerChannel) return ChannelShape(op_);
    Ints shape = DataShape(random);
    // Later shapes mostly take it over from the first.
    const bool is_first = !op_.FirstData() && op_.precedents.shapes.empty();
    if (style_.odd_size && (is_first ? random.Usually() : random.Rarely()))
      shape = WithOddSize(random, shape, *style_.odd_size);
    for (int i = 0; statement.pick == Pick::kShape && i < shape.size(); ++i) {
      if (statement.words[i].argument == Statement::Word::kLiteral)
        shape[i] = static_cast<int64_t>(statement.words[i].number);
    }
    return shape;
  }

  // -1 for any.
  int Rank(Random& random, int usual, bool is_first) const {
    const Statement& statement = domain_.shape;
    if (statement.pick == Pick::kShape) return statement.words.size();
    if (statement.pick == Pick::kRankLike)
      return op_.Given(statement, 0).shape.size();
    const int expected = is_first && random.Usually() ? op_.expected.rank : -1;
    if (statement.pick != Pick::kRankBetween || statement.Includes(expected))
      return expected;
    return statement.Includes(usual) && random.Evenly()
               ? usual
               : DrawRank(random, statement);
  }

  Ints DataShape(Random& random) const {
    const Dense peer = op_.FirstOf(argument_);
    const Dense sibling = peer ? peer : op_.FirstData();
    Ints like;
    if (sibling) {
      like = sibling.type().shape();
    } else if (!op_.precedents.shapes.empty() && random.Usually()) {
      like = random.Pick(op_.precedents.shapes);
    } else {
      like = DrawShape(random, style_.odd_rank.value_or(DrawRank(random)));
      for (int64_t& size : like) size = std::min(size, style_.max_size);
    }
    const int rank = Rank(random, like.size(), !sibling);
    if (rank < 0)
      return peer && random.Usually() ? like : DrawRelative(random, like);
    if (rank == like.size() && !sibling) return like;

    // Weights have small windows, and mostly have the data's last size near
    // their own end.
    Ints shape = DrawShape(random, rank, like);
    for (int64_t& size : shape)
      size = std::min(size, sibling && random.Rarely() ? 1 : style_.max_size);
    if (sibling && rank > 1 && !like.empty() && random.Usually())
      shape[rank - random.Pick({1, 1, 2})] = like.back();
    return shape;
  }

  Type Element(const Ints& shape) const {
    if (choices_.element) return choices_.element;
    if (Keeps(kElementAspect)) {
      // The f32 of an example stands for the style's element.
      const Type element = example_.type().element();
      const bool restyled =
          element.kind() == TypeKind::kF32 && style_.element != TypeKind::kF32;
      if (!restyled || !domain_.Allows(style_.element)) return element;
    }
    Random random(choices_.seeds[kElementAspect]);
    if (domain_.Allows(TypeKind::kNone) && random.Rarely())
      return Type::Get(op_.context(), TypeKind::kNone);
    for (int i = 0; i < std::ssize(op_.operands); ++i) {
      if (!op_.FirstOf(i) || !domain_.SharesElementsWith(op_.DomainOf(i)))
        continue;
      const Type element = op_.FirstOf(i).type().element();
      if (element.quantization() == nullptr || (!constant_ && random.Usually()))
        return element;
    }
    TypeKind preferred = domain_.IsStructured()
                             ? op_.expected.Of(random, domain_).element
                             : op_.expected.element;
    if (constant_ && preferred == TypeKind::kQuantized)
      preferred = TypeKind::kF32;
    return op_.DrawElement(random, domain_, preferred, shape);
  }

  Dense Contents(Type type) const {
    // Guards look at constants, so only their own seed changes those.
    const uint32_t seed = choices_.seeds[kContentsAspect];
    Random random(constant_ ? seed : Mix(seed, style_.seed));
    if (domain_.contents.ListsNumbers())
      return TensorOf(type, DrawNumbers(random, domain_.contents, type,
                                        type.num_elements()));
    if (op_.expected.is_list && IsInteger(type.element_kind()))
      return DrawTensor(random, type, {Spread::kPositive});
    const Scope& scope = op_.recipe.scope;
    return constant_
               ? DrawConstant(random, type,
                              scope.PaletteOf(DrawSpread(random, scope.extent)))
               : DrawTensor(random, type, scope.PaletteOf(style_.spread));
  }

  const PartialOp& op_;
  int argument_;
  const Domain& domain_;
  const Choices& choices_;
  const Style& style_;
  Value example_;
  bool constant_;
};

}  // namespace

std::optional<Dense> DrawOperand(const PartialOp& op, int argument, int leaf,
                                 bool constant) {
  return OperandDrawer(op, argument, leaf, constant).Draw();
}

}  // namespace graft::checker
