#include "graft/engine/checker/prove/terms.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "absl/container/flat_hash_set.h"

namespace graft::prover {
namespace {

constexpr TypeKind kFloatKinds[] = {TypeKind::kF16, TypeKind::kBF16,
                                    TypeKind::kF32, TypeKind::kF64};

constexpr uint32_t FormatBit(TypeKind kind) {
  return uint32_t{1} << static_cast<int>(kind);
}

uint32_t FormatsOf(const Node& node) {
  uint32_t formats = FormatBit(TypeKind::kF64);
  using enum Primitive;
  switch (node.op) {
    case kConstant:
      for (const TypeKind kind : kFloatKinds) {
        const double held = kernels::Convert(node.drawn, kind).real;
        if (held == node.drawn.real || std::isnan(held))
          formats |= FormatBit(kind);
      }
      return formats;
    case kConvert:
    case kVariable:
      formats |= FormatBit(node.kind);
      return formats |
             (BitWidth(node.kind) < 32 ? FormatBit(TypeKind::kF32) : 0);
    // These never round.
    case kAbs:
    case kFloor:
    case kNeg:
    case kRoundAway:
    case kRoundToEven:
      return node.operands[0]->formats;
    case kChoose:
    case kMax:
    case kMin:
    case kRemainder:
      return node.operands.end()[-2]->formats & node.operands.back()->formats;
    default:
      return formats;
  }
}

std::pair<int64_t, int64_t> RangeOf(TypeKind kind) {
  // Number holds the bits of a ui64.
  if (BitWidth(kind) == 64) return {INT64_MIN, INT64_MAX};
  return {MinValue(kind), MaxValue(kind)};
}

std::pair<int64_t, int64_t> RangeOf(const Node& node) {
  using enum Primitive;
  if (node.is_constant()) return {node.number, node.number};
  if (node.op == kConvert || node.op == kVariable) return RangeOf(node.kind);
  if (node.op >= kEqual && node.op <= kLessEqual) return {0, 1};
  if (node.operands.size() == 1) return RangeOf(TypeKind::kI64);
  const Node& a = *node.operands.end()[-2];
  const Node& b = *node.operands.back();
  if (node.op == kChoose)
    return {std::min(a.low, b.low), std::max(a.high, b.high)};
  if (node.op == kMax)
    return {std::max(a.low, b.low), std::max(a.high, b.high)};
  if (node.op == kMin)
    return {std::min(a.low, b.low), std::min(a.high, b.high)};
  if (node.op == kAnd && b.low >= 0) return {0, b.high};
  if ((node.op == kOr || node.op == kXor) && a.is_boolean() && b.is_boolean())
    return {0, 1};
  if (node.op == kAdd && a.Fits(TypeKind::kI32) && b.Fits(TypeKind::kI32))
    return {a.low + b.low, a.high + b.high};
  return RangeOf(TypeKind::kI64);
}

}  // namespace

Number Evaluate(Primitive op, Span<Number> operands, TypeKind kind) {
  const Number first = Drawn(operands[0]);
  const Number last = Drawn(operands.back());
  if (op == Primitive::kConvert) return kernels::Convert(first, kind);
  if (op == Primitive::kChoose) return Choose(first, Drawn(operands[1]), last);
  return kernels::Perform(op, first, last);
}

bool AreAlike(Number a, Number b) {
  return (Equals(a, b) | (IsNan(a) & IsNan(b))).integer != 0;
}

bool Node::Fits(TypeKind kind) const {
  if (is_real() != IsFloat(kind)) return false;
  if (is_real()) return (formats & FormatBit(kind)) != 0;
  const auto [least, most] = RangeOf(kind);
  return least <= low && high <= most;
}

TypeKind Node::NarrowestKind() const {
  using enum TypeKind;
  for (const TypeKind kind :
       {kI1, kI8, kU8, kI16, kU16, kI32, kU32, kF16, kBF16, kF32}) {
    if (Fits(kind)) return kind;
  }
  return is_real() ? kF64 : kI64;
}

const Node* Terms::Intern(Node node) {
  std::array<const Node*, 3> operands = {};
  std::ranges::copy(node.operands, operands.begin());
  const auto [entry, is_new] =
      index_.try_emplace({node.op, operands, node.kind, node.number});
  if (!is_new) return entry->second;
  node.id = static_cast<int>(nodes_.size());
  for (const Node* operand : node.operands) node.sources |= operand->sources;
  if (node.is_real()) {
    node.formats = FormatsOf(node);
  } else {
    std::tie(node.low, node.high) = RangeOf(node);
  }
  return entry->second = &nodes_.emplace_back(std::move(node));
}

const Node* Terms::Constant(Number value) {
  Node node = {{tracer_, value}, Primitive::kConstant};
  node.kind = value.is_real ? TypeKind::kF64 : TypeKind::kI64;
  node.number =
      value.is_real ? std::bit_cast<int64_t>(value.real) : value.integer;
  return Intern(std::move(node));
}

const Node* Terms::Variable(int64_t number, TypeKind kind, Number drawn,
                            uint64_t sources) {
  Node node = {{tracer_, drawn}, Primitive::kVariable, {}, kind, number};
  node.sources = sources;
  return Intern(std::move(node));
}

const Node* Terms::Make(Primitive op, Nodes operands, TypeKind kind) {
  using enum Primitive;
  const Node* first = operands[0];
  const Node* last = operands.back();
  if (op == kConvert && first->Fits(kind)) return first;
  if (op == kChoose && first->is_constant())
    return operands[first->Is(0) ? 2 : 1];
  if (op == kChoose && operands[1] == last) return last;
  // Each store of a boolean negates it twice.
  if (op == kEqual && first->is_boolean() && last->Is(0))
    return Make(kXor, {first, Constant(int64_t{1})});
  if (op == kXor && first->op == kXor && first->operands[1] == last)
    return first->operands[0];

  const Number drawn = Evaluate(
      op, {first->drawn, operands[operands.size() / 2]->drawn, last->drawn},
      kind);
  const bool is_known = std::ranges::all_of(
      operands, [](const Node* operand) { return operand->sources == 0; });
  if (is_known && !drawn.is_real) return Constant(drawn);
  return Intern({{tracer_, drawn}, op, std::move(operands), kind});
}

std::vector<const Node*> Subterms(Span<const Node*> roots) {
  absl::flat_hash_set<const Node*> seen(roots.begin(), roots.end());
  std::vector<const Node*> nodes(seen.begin(), seen.end());
  for (size_t i = 0; i < nodes.size(); ++i) {
    for (const Node* operand : nodes[i]->operands) {
      if (seen.insert(operand).second) nodes.push_back(operand);
    }
  }
  std::ranges::sort(nodes, {}, &Node::id);
  return nodes;
}

}  // namespace graft::prover
