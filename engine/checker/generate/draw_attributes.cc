#include "graft/engine/checker/generate/draw_attributes.h"

#include <algorithm>
#include <cmath>

#include "graft/engine/checker/generate/draw_shapes.h"
#include "graft/engine/checker/tensors/numbers.h"
#include "graft/engine/text/parser.h"
#include "graft/runtime/functions/builders.h"
#include "graft/runtime/functions/lists.h"

namespace graft::checker {
namespace {

bool IsListKind(AttrKind kind) {
  return kind == AttrKind::kArray || kind == AttrKind::kDenseArray;
}
bool IsNumberKind(AttrKind kind) {
  return kind == AttrKind::kUnit || kind == AttrKind::kInt ||
         kind == AttrKind::kFloat;
}

AttrKind DrawAttrKind(Random& random, const Domain& domain) {
  if (!domain.attr_kinds.empty()) return random.Pick(domain.attr_kinds);
  return domain.contents.pick == Pick::kOneOf ? AttrKind::kString
                                              : AttrKind::kDense;
}

// Of the numbers in an attribute.
TypeKind NumberKindOf(const Domain& domain, AttrKind kind) {
  if (kind == AttrKind::kUnit) return TypeKind::kI1;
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

std::vector<double> DrawListAttr(Random& random, const PartialOp& op,
                                 const Domain& domain, Type element) {
  if (domain.IsStructured())
    return AsDoubles(op.DrawStructured(random, domain).numbers);
  const Structure data = {op.DataShape(), {}};
  if (domain.contents.ListsNumbers()) {
    const bool is_sized =
        domain.shape.pick == Pick::kShape && !domain.shape.words.empty();
    const auto count = is_sized
                           ? static_cast<int64_t>(domain.shape.words[0].number)
                           : data.shape.size();
    std::vector<double> numbers = DrawNumbers(random, domain.contents, element,
                                              std::max<int64_t>(count, 1));
    numbers.resize(count, numbers[0]);
    return numbers;
  }
  // With nothing said of it, it is one of the lists that other ops take.
  if (random.Rarely()) return AsDoubles(Range(0, data.shape.size()));
  const Pick pick = random.Pick({Pick::kPermutation, Pick::kAxes, Pick::kWindow,
                                 Pick::kMultiples, Pick::kReshape,
                                 Pick::kStarts, Pick::kPlaces});
  return AsDoubles(
      DrawStructure(random, pick, data, {}, op.precedents).numbers);
}

double DrawNumberAttr(Random& random, const PartialOp& op, const Domain& domain,
                      Type element) {
  if (domain.IsStructured()) {
    // It can be one entry of a list, as the height of a window is.
    const Ints list = op.DrawStructured(random, domain).numbers;
    return list.empty() ? 0
                        : static_cast<double>(list[list.size() > 2 ? 1 : 0]);
  }
  if (domain.contents.ListsNumbers())
    return DrawNumbers(random, domain.contents, element, 1)[0];
  if (element.kind() == TypeKind::kI1) return random.Below(2);
  if (IsFloat(element.kind())) {
    const Scope& scope = op.recipe.scope;
    return DrawConstant(random, Type::Tensor({}, element),
                        scope.PaletteOf(DrawSpread(random, scope.extent)))
        .FloatAt(0);
  }
  if (op.recipe.style.odd_size && random.Rarely())
    return static_cast<double>(*op.recipe.style.odd_size);
  // Such a number often counts the operands, or the indices of an axis.
  const int64_t count = op.operands.empty() ? 0 : std::ssize(op.operands[0]);
  const Ints shape = op.DataShape();
  return static_cast<double>(
      random.Pick<int64_t>({0, 1, 1, 2, 3, -1, count, count,
                            shape.empty() ? 4 : random.Pick(shape)}));
}

std::string DrawTextAttr(Random& random, const PartialOp& op,
                         const Statement& statement) {
  if (statement.pick == Pick::kEquation) {
    std::vector<Ints> shapes;
    for (const Operand& operand : op.AllOperands())
      shapes.push_back(operand.tensor ? operand.tensor.type().shape() : Ints());
    return DrawEquation(random, shapes);
  }
  if (statement.pick != Pick::kOneOf || statement.words.empty()) return "";
  // The first case is mostly the plain one.
  return random.Rarely() ? statement.words[0].text
                         : random.Pick(statement.words).text;
}

Attr DrawTensorAttr(Random& random, const PartialOp& op, const Domain& domain,
                    AttrKind kind) {
  const Ints shape =
      op.FirstData() ? op.DataShape() : DrawShape(random, DrawRank(random));
  if (kind == AttrKind::kType) {
    // An op that holds a type mostly gives that.
    const Domain& result =
        op.domains.results.empty() ? domain : op.domains.results[0];
    return Attr::OfType(Type::Tensor(
        shape, op.DrawElement(random, result, op.expected.element, shape)));
  }
  if (domain.IsStructured()) {
    const Structure structure = op.DrawStructured(random, domain);
    const Type element = Type::Get(op.context(), NumberKindOf(domain, kind));
    return TensorOf(Type::Tensor(structure.shape, element),
                    AsDoubles(structure.numbers));
  }
  const Type type =
      Type::Tensor(shape, op.DrawElement(random, domain, TypeKind::kI8, shape));
  return DrawConstant(random, type, {Spread::kWhole});
}

}  // namespace

Attr TextAsAttr(Context& context, std::string_view text) {
  if (!text.starts_with('#')) return Attr::String(context, text);
  return ParseAttr(context, text).value_or(Attr::Opaque(context, text));
}

Attr DrawAttribute(const PartialOp& op, int argument, int leaf) {
  const Choices& choices = op.recipe.choices[leaf];
  const Plan::Node& node = op.recipe.plan->nodes[leaf];
  const Domain& domain = op.DomainOf(argument);
  if (choices.attr) return *choices.attr;
  Random random(choices.seeds[kContentsAspect]);
  const AttrKind kind = DrawAttrKind(random, domain);
  const Type element = Type::Get(op.context(), NumberKindOf(domain, kind));
  if (choices.numbers && (IsListKind(kind) || IsNumberKind(kind)))
    return NumbersAsAttr(kind, element, *choices.numbers);
  if (node.has_example && choices.seeds[kContentsAspect] == 0)
    return node.example_attr;

  const bool is_guess =
      domain.contents.pick == Pick::kAnything && !IsNumberKind(kind);
  const AttrDef& def =
      op.planned().op->def->attrs[argument - std::ssize(op.operands)];
  if (!def.required && (is_guess ? random.Usually() : random.Rarely()))
    return {};
  if (IsListKind(kind))
    return NumbersAsAttr(kind, element,
                         DrawListAttr(random, op, domain, element));
  if (IsNumberKind(kind))
    return NumbersAsAttr(kind, element,
                         {DrawNumberAttr(random, op, domain, element)});
  if (kind == AttrKind::kType || kind == AttrKind::kDense)
    return DrawTensorAttr(random, op, domain, kind);
  const std::string text = DrawTextAttr(random, op, domain.contents);
  return kind == AttrKind::kString || !text.empty()
             ? TextAsAttr(op.context(), text)
             : node.example_attr;
}

}  // namespace graft::checker
