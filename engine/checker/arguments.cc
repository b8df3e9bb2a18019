#include "graft/engine/checker/arguments.h"

#include <algorithm>
#include <cmath>

#include "graft/engine/checker/draw_shapes.h"
#include "graft/engine/checker/numbers.h"
#include "graft/runtime/functions/builders.h"
#include "graft/runtime/functions/constants.h"
#include "graft/runtime/functions/lists.h"

namespace graft::checker {
namespace {

// A longer tensor is data, and no list.
constexpr int64_t kMaxGivenNumbers = 16;

int DrawRankBetween(Random& random, const Statement& statement) {
  const auto low = static_cast<int64_t>(statement.words.front().number());
  const auto high = static_cast<int64_t>(statement.words.back().number());
  return static_cast<int>(
      std::min(random.Between(low, high), random.Between(low, high + 1)));
}

bool FitsRankBetween(const Statement& statement, int rank) {
  return statement.words.front().number() <= rank &&
         rank <= statement.words.back().number();
}

std::vector<double> AsDoubles(const Ints& list) {
  return {list.begin(), list.end()};
}

// For kBetween and kOneOf.
std::vector<double> DrawStated(Random& random, const Statement& statement,
                               Type element, int64_t count) {
  std::vector<double> numbers(random.Percent(30) ? 1 : count);
  const double low = statement.words.front().number();
  const double high = statement.words.back().number();
  const bool whole = !IsFloat(element.element_kind()) || random.Percent(30);
  for (double& number : numbers) {
    if (statement.pick == Pick::kOneOf) {
      number = random.Pick(statement.words).number();
    } else {
      number = whole ? std::floor(random.Uniform(low, high + 1))
                     : random.Uniform(low, high);
    }
  }
  return numbers;
}

bool IsStated(const Statement& statement) {
  return (statement.pick == Pick::kBetween || statement.pick == Pick::kOneOf) &&
         !statement.words.empty();
}

// The kind of the numbers in an attribute.
TypeKind NumberKindOf(const Domain& domain, AttrKind kind) {
  const TypeKind usual =
      kind == AttrKind::kFloat ? TypeKind::kF32 : TypeKind::kI64;
  return domain.Allows(usual) || domain.elements.empty() ? usual
                                                         : domain.elements[0];
}

Attr NumbersAsAttr(AttrKind kind, Type element,
                   const std::vector<double>& numbers) {
  Ints list;
  for (const double number : numbers)
    list.push_back(std::abs(number) < 0x1p62 ? std::llround(number) : 0);
  if (kind == AttrKind::kArray) return MakeArrayAttr(list, element);
  if (kind == AttrKind::kDenseArray) return MakeDenseArrayAttr(list, element);
  if (numbers.empty()) return {};
  if (kind == AttrKind::kUnit)
    return list[0] != 0 ? Attr::Unit(element.context()) : Attr();
  if (kind == AttrKind::kFloat) return Attr::Float(element, numbers[0]);
  return Attr::Int(element, std::clamp(list[0], MinValue(element.kind()),
                                       MaxValue(element.kind())));
}

}  // namespace

Attr TextAsAttr(Context& context, std::string_view text) {
  return text.starts_with('#') ? Attr::Opaque(context, text)
                               : Attr::String(context, text);
}

Expectation Expectation::Of(Random& random, const Domain& domain) const {
  if (domain.IsStructured()) {
    // A list is mostly put together from scalars or vectors.
    const bool wide = domain.Allows(TypeKind::kI64) && random.Percent(25);
    return {wide ? TypeKind::kI64 : TypeKind::kI32, random.Pick({0, 1, -1}),
            true};
  }
  Expectation inner = *this;
  if (!domain.Allows(element) && !domain.elements.empty())
    inner.element = domain.elements[0];
  if (domain.shape.pick == Pick::kRankBetween &&
      !FitsRankBetween(domain.shape, rank)) {
    inner.rank = DrawRankBetween(random, domain.shape);
  }
  return inner;
}

Dense PartialOp::FirstData() const {
  for (size_t i = 0; i < operands.size(); ++i) {
    if (!operands[i].empty() && operands[i][0].tensor &&
        node.domains->arguments[i].IsData()) {
      return operands[i][0].tensor;
    }
  }
  return {};
}

Structure ArgumentDrawer::Given(const Statement& statement, int word) const {
  if (word >= std::ssize(statement.words)) return {};
  const int argument = statement.words[word].argument;
  if (argument < 0)
    return {{}, {static_cast<int64_t>(statement.words[word].number())}};
  if (argument >= std::ssize(op_.operands)) {
    const Attr attr = op_.attrs[argument - op_.operands.size()];
    if (attr.Is(AttrKind::kInt)) return {{}, {attr.int_value()}};
    const Ints list = attr ? IntsOf(attr) : Ints();
    return {{list.size()}, list};
  }
  const Dense tensor = op_.operands[argument].empty()
                           ? Dense()
                           : op_.operands[argument][0].tensor;
  if (!tensor) return {};
  return {tensor.type().shape(),
          tensor.size() <= kMaxGivenNumbers ? tensor.ToInts() : Ints()};
}

Structure ArgumentDrawer::DrawStructured(Random& random,
                                         const Domain& domain) const {
  return DrawStructure(random, domain.contents.pick, Given(domain.contents, 0),
                       Given(domain.contents, 1), precedents_);
}

// The op's shape function tells how many channels there are, as that does not
// rest on the operands that are still missing.
Ints ArgumentDrawer::ChannelShape() const {
  const OpDef& def = *op_.node.op->def;
  const auto given =
      std::ranges::find_if_not(op_.operands, &std::vector<Operand>::empty);
  if (def.result_shape == nullptr || given == op_.operands.end())
    return Ints::Unknown();
  const Op probe =
      graph_.Allocate(*op_.node.op, def.operands.size(), def.results.size(), 0);
  for (int i = 0; i < probe.num_operands(); ++i) {
    probe.use(i).value =
        (op_.operands[i].empty() ? *given : op_.operands[i])[0].value;
  }
  for (int i = 0; i < def.attrs.size(); ++i) probe.set_attr(i, op_.attrs[i]);
  const Ints shape = def.result_shape(builder_, probe, 0);
  graph_.Free(probe);
  if (shape.conflict() != nullptr) return shape;

  Random random(op_.choices.seeds[kShapeAspect]);
  const int64_t axis = random.Percent(75) ? -1 : 1;
  if (IsKnown(At(shape, axis))) return {At(shape, axis)};
  const Dense other = op_.FirstData();
  return {other && IsKnown(At(other.type().shape(), axis))
              ? At(other.type().shape(), axis)
              : DrawSize(random)};
}

Ints ArgumentDrawer::DrawDataShape(Random& random, int argument) const {
  const Statement& statement = DomainOf(argument).shape;
  const std::vector<Operand>& group = op_.operands[argument];
  const Dense sibling = group.empty() ? op_.FirstData() : group[0].tensor;
  Ints like;
  if (sibling) {
    like = sibling.type().shape();
  } else if (!precedents_.shapes.empty() && random.Percent(75)) {
    like = random.Pick(precedents_.shapes);
  } else {
    like = DrawShape(random, DrawRank(random));
    for (int64_t& size : like) size = std::min(size, recipe_.style.max_size);
  }

  int rank = !sibling && random.Percent(80) ? op_.expected.rank : -1;
  if (statement.pick == Pick::kShape)
    rank = static_cast<int>(statement.words.size());
  if (statement.pick == Pick::kRankLike)
    rank = Given(statement, 0).shape.size();
  if (statement.pick == Pick::kRankBetween &&
      !FitsRankBetween(statement, rank)) {
    rank = FitsRankBetween(statement, like.size()) && random.Percent(60)
               ? like.size()
               : DrawRankBetween(random, statement);
  }
  if (rank < 0)
    return !group.empty() && random.Percent(70) ? like
                                                : DrawRelative(random, like);
  if (rank == like.size() && !sibling) return like;

  // Weights have small windows, and mostly end in the size that the data end
  // in.
  Ints shape = DrawShape(random, rank, like);
  for (int64_t& size : shape)
    size = std::min(size,
                    sibling && random.Percent(30) ? 1 : recipe_.style.max_size);
  if (sibling && rank > 1 && !like.empty() && random.Percent(70))
    shape[rank - random.Pick({1, 1, 2})] = like.back();
  return shape;
}

Ints ArgumentDrawer::DrawOperandShape(int leaf, int argument) const {
  const Choices& choices = recipe_.choices[leaf];
  const Statement& statement = DomainOf(argument).shape;
  if (choices.shape) return *choices.shape;
  Random random(choices.seeds[kShapeAspect]);
  const Value example = recipe_.plan->nodes[leaf].example_value;
  if (example && example.type().has_rank() &&
      (choices.seeds[kShapeAspect] == 0 || random.Percent(40))) {
    Ints shape = example.type().shape();
    Random open_sizes(recipe_.style.seed);
    for (int64_t& size : shape)
      size = IsKnown(size) ? size : DrawSize(open_sizes);
    return choices.seeds[kShapeAspect] == 0 ? shape
                                            : DrawRelative(random, shape);
  }
  if (statement.pick == Pick::kShapeLike) return Given(statement, 0).shape;
  if (statement.pick == Pick::kPerChannel) return ChannelShape();
  if (statement.pick != Pick::kShape) return DrawDataShape(random, argument);
  Ints shape;
  for (const Statement::Word& word : statement.words)
    shape.push_back(word.text == "?" ? kDynamic
                                     : static_cast<int64_t>(word.number()));
  if (shape.IsStatic()) return shape;
  const Ints drawn = DrawDataShape(random, argument);
  for (int i = 0; i < shape.size(); ++i)
    shape[i] = IsKnown(shape[i]) ? shape[i] : drawn[i];
  return shape;
}

Type ArgumentDrawer::DrawElement(Random& random, const Domain& domain,
                                 TypeKind preferred, const Ints& shape) const {
  TypeKind kind = preferred;
  if (!domain.Allows(kind) && !domain.elements.empty()) {
    const int64_t count = std::ssize(domain.elements);
    kind = domain.elements[std::min(random.Below(count), random.Below(count))];
    const bool needless =
        kind == TypeKind::kQuantized && !recipe_.scope.quantized;
    if (needless && domain.Allows(TypeKind::kF32)) kind = TypeKind::kF32;
  }
  return kind == TypeKind::kQuantized
             ? DrawQuantizedType(random, builder_.context(), shape)
             : builder_.GetType(kind);
}

Type ArgumentDrawer::DrawOperandElement(int leaf, int argument,
                                        const Ints& shape,
                                        bool constant) const {
  const Choices& choices = recipe_.choices[leaf];
  const Domain& domain = DomainOf(argument);
  if (choices.element) return choices.element;
  const Value example = recipe_.plan->nodes[leaf].example_value;
  if (example && choices.seeds[kElementAspect] == 0 &&
      (example.type().element_kind() != TypeKind::kF32 ||
       !domain.Allows(recipe_.style.element) ||
       recipe_.style.element == TypeKind::kF32)) {
    return example.type().element();
  }
  Random random(choices.seeds[kElementAspect]);
  if (domain.Allows(TypeKind::kNone) && random.Percent(25))
    return builder_.GetType(TypeKind::kNone);
  // Operands of one constraint mostly have to have one type.
  for (size_t i = 0; i < op_.operands.size(); ++i) {
    const Domain& other = DomainOf(static_cast<int>(i));
    if (op_.operands[i].empty() || other.elements != domain.elements ||
        other.IsStructured() != domain.IsStructured())
      continue;
    const Type element = op_.operands[i][0].value.type().element();
    if (element.quantization() == nullptr || (!constant && random.Percent(70)))
      return element;
  }
  TypeKind preferred = domain.IsStructured()
                           ? op_.expected.Of(random, domain).element
                           : op_.expected.element;
  if (constant && preferred == TypeKind::kQuantized) preferred = TypeKind::kF32;
  return DrawElement(random, domain, preferred, shape);
}

std::vector<double> ArgumentDrawer::DrawContents(int leaf, const Domain& domain,
                                                 Type type,
                                                 bool constant) const {
  const uint32_t seed = recipe_.choices[leaf].seeds[kContentsAspect];
  if (IsStated(domain.contents)) {
    Random random(seed);
    return DrawStated(random, domain.contents, type, type.num_elements());
  }
  // Guards look at constants, so only their own seed changes those.
  Random random(constant ? seed : Mix(seed, recipe_.style.seed));
  Spread spread = recipe_.style.spread;
  if (constant) spread = DrawSpread(random, recipe_.scope.fidelity);
  if (op_.expected.positive && IsInteger(type.element_kind()))
    spread = Spread::kPositive;
  return DrawNumbers(random, type, spread, constant && !op_.expected.positive);
}

std::optional<Dense> ArgumentDrawer::DrawTensor(int leaf, int argument,
                                                bool constant) const {
  const Choices& choices = recipe_.choices[leaf];
  const Domain& domain = DomainOf(argument);
  const Value example = recipe_.plan->nodes[leaf].example_value;
  if (choices.attr && Dense::From(*choices.attr))
    return Dense::From(*choices.attr);

  std::optional<std::vector<double>> numbers = choices.numbers;
  if (!numbers && example && example.constant() &&
      choices.seeds[kContentsAspect] == 0) {
    numbers = NumbersOf(Dense::From(example.constant()));
  }
  Ints shape;
  if (domain.IsStructured() && !(numbers && (example || choices.shape))) {
    Random random(choices.seeds[kContentsAspect]);
    const Structure structure = DrawStructured(random, domain);
    shape = structure.shape;
    if (!numbers) numbers = AsDoubles(structure.numbers);
  } else {
    shape = DrawOperandShape(leaf, argument);
  }
  if (!shape) return std::nullopt;

  const Type element = DrawOperandElement(leaf, argument, shape, constant);
  if (element.kind() == TypeKind::kNone) return Dense();
  const Type type = Type::Tensor(shape, element);
  if (!type || !ScalesFit(type) || type.num_elements() > kMaxTrialElements)
    return std::nullopt;
  const Dense tensor = TensorOf(
      type, numbers ? *numbers : DrawContents(leaf, domain, type, constant));
  return tensor ? std::optional(tensor) : std::nullopt;
}

std::vector<double> ArgumentDrawer::DrawAttrNumbers(Random& random,
                                                    const Domain& domain,
                                                    Type element,
                                                    bool is_list) const {
  const Dense data = op_.FirstData();
  const Structure x = {data ? data.type().shape() : Ints(), {}};
  if (domain.IsStructured()) {
    const Ints list = DrawStructured(random, domain).numbers;
    // One number can be a part of such a list, as the height of a window is.
    return is_list || list.empty() ? AsDoubles(list)
                                   : AsDoubles({list[list.size() > 2 ? 1 : 0]});
  }
  if (IsStated(domain.contents)) {
    const int64_t count =
        domain.shape.pick == Pick::kShape && !domain.shape.words.empty()
            ? static_cast<int64_t>(domain.shape.words[0].number())
            : x.shape.size();
    std::vector<double> numbers = DrawStated(random, domain.contents, element,
                                             std::max<int64_t>(count, 1));
    if (is_list) numbers.resize(count, numbers[0]);
    return numbers;
  }
  if (is_list) {
    const Pick pick =
        random.Pick({Pick::kPermutation, Pick::kAxes, Pick::kWindow,
                     Pick::kMultiples, Pick::kReshape, Pick::kStarts});
    return AsDoubles(
        random.Percent(25)
            ? Range(0, x.shape.size())
            : DrawStructure(random, pick, x, {}, precedents_).numbers);
  }
  if (element.kind() == TypeKind::kI1) return {random.Pick({0.0, 1.0})};
  if (IsFloat(element.kind()))
    return {random.Pick({1.0, 1.0, 1.0, 0.5, 2.0, 0.2, 0.0, -1.0, 6.0, 0.01})};
  // Such a number often counts the operands, or the indices of an axis.
  const int64_t count = op_.operands.empty() ? 0 : std::ssize(op_.operands[0]);
  return AsDoubles(
      {random.Pick<int64_t>({0, 1, 1, 2, 3, -1, count, count,
                             x.shape.empty() ? 4 : random.Pick(x.shape)})});
}

Attr ArgumentDrawer::DrawText(Random& random, const Domain& domain,
                              AttrKind kind) const {
  std::string text;
  if (domain.contents.pick == Pick::kEquation) {
    std::vector<Ints> shapes;
    for (const std::vector<Operand>& group : op_.operands) {
      for (const Operand& operand : group)
        shapes.push_back(operand.tensor ? operand.tensor.type().shape()
                                        : Ints());
    }
    text = DrawEquation(random, shapes);
  } else if (IsStated(domain.contents)) {
    text = random.Percent(25) ? domain.contents.words[0].text
                              : random.Pick(domain.contents.words).text;
  }
  return text.empty() && kind == AttrKind::kOpaque
             ? Attr()
             : TextAsAttr(builder_.context(), text);
}

Attr ArgumentDrawer::DrawAttr(int leaf, int argument) const {
  const Choices& choices = recipe_.choices[leaf];
  const Plan::Node& node = recipe_.plan->nodes[leaf];
  const Domain& domain = DomainOf(argument);
  if (choices.attr) return *choices.attr;
  Random random(choices.seeds[kContentsAspect]);
  const AttrKind kind =
      !domain.attr_kinds.empty()             ? random.Pick(domain.attr_kinds)
      : domain.contents.pick == Pick::kOneOf ? AttrKind::kString
                                             : AttrKind::kDense;
  const Type element = builder_.GetType(
      kind == AttrKind::kUnit ? TypeKind::kI1 : NumberKindOf(domain, kind));
  const bool is_list =
      kind == AttrKind::kArray || kind == AttrKind::kDenseArray;
  const bool of_numbers = is_list || kind == AttrKind::kUnit ||
                          kind == AttrKind::kInt || kind == AttrKind::kFloat;
  if (choices.numbers && of_numbers)
    return NumbersAsAttr(kind, element, *choices.numbers);
  if (node.has_example && choices.seeds[kContentsAspect] == 0)
    return node.example_attr;

  const bool required =
      op_.node.op->def->attrs[argument - std::ssize(op_.operands)].required;
  const bool is_vague =
      domain.contents.pick == Pick::kAnything && !(of_numbers && !is_list);
  if (!required && random.Percent(is_vague ? 70 : 20)) return {};
  if (of_numbers)
    return NumbersAsAttr(kind, element,
                         DrawAttrNumbers(random, domain, element, is_list));
  if (kind == AttrKind::kString || kind == AttrKind::kOpaque)
    return DrawText(random, domain, kind);

  const Dense data = op_.FirstData();
  const Ints shape =
      data ? data.type().shape() : DrawShape(random, DrawRank(random));
  if (kind == AttrKind::kType) {
    return Attr::OfType(
        Type::Tensor(shape, DrawElement(random,
                                        op_.node.domains->results.empty()
                                            ? domain
                                            : op_.node.domains->results[0],
                                        op_.expected.element, shape)));
  }
  if (kind != AttrKind::kDense) return {};
  if (domain.IsStructured()) {
    const Structure structure = DrawStructured(random, domain);
    return TensorOf(Type::Tensor(structure.shape, element),
                    AsDoubles(structure.numbers));
  }
  const Type type =
      Type::Tensor(shape, DrawElement(random, domain, TypeKind::kI8, shape));
  return TensorOf(type, DrawContents(leaf, domain, type, true));
}

Type ArgumentDrawer::DrawResultElement(int result) const {
  if (op_.choices.element) return op_.choices.element;
  const Op example = op_.node.example_op;
  if (example && op_.choices.seeds[kElementAspect] == 0 &&
      result < example.num_results()) {
    return example.result(result).type().element();
  }
  Random random(Mix(op_.choices.seeds[kElementAspect], result));
  const std::vector<Domain>& results = op_.node.domains->results;
  const Dense data = op_.FirstData();
  return DrawElement(
      random, results[std::min<size_t>(result, results.size() - 1)],
      random.Percent(40) ? op_.expected.element : TypeKind::kOpaque,
      data ? data.type().shape() : Ints());
}

Ints ArgumentDrawer::DrawResultShape() const {
  if (op_.choices.shape) return *op_.choices.shape;
  const Op example = op_.node.example_op;
  if (example && op_.choices.seeds[kShapeAspect] == 0)
    return example.result().type().shape();
  Random random(op_.choices.seeds[kShapeAspect]);
  const Dense data = op_.FirstData();
  const Pick pick =
      data ? random.Pick({Pick::kReshape, Pick::kBroadcast}) : Pick::kSizes;
  const Structure x = {data ? data.type().shape() : Ints(), {}};
  const Ints shape = DrawStructure(random, pick, x, {}, precedents_).numbers;
  return std::ranges::count(shape, -1) == 0 ? shape : x.shape;
}

}  // namespace graft::checker
