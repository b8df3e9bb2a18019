#include "graft/engine/checker/prove/encoder.h"

#include <algorithm>
#include <bit>
#include <climits>

namespace graft::prover {
namespace {

z3::expr Resized(const z3::expr& bits, int width, bool with_sign = true) {
  const int more = width - static_cast<int>(bits.get_sort().bv_size());
  if (more <= 0) return more == 0 ? bits : bits.extract(width - 1, 0);
  return with_sign ? z3::sext(bits, more) : z3::zext(bits, more);
}

bool IsComparison(Primitive op) {
  return op >= Primitive::kEqual && op <= Primitive::kLessEqual;
}

}  // namespace

int Encoder::WidthOf(const Nodes& nodes) {
  uint64_t bits = 0;
  for (const Node* node : nodes) {
    for (const int64_t end : {node->low, node->high})
      bits |= end < 0 ? ~end : end;
  }
  return static_cast<int>(std::bit_width(bits)) + 1;
}

z3::expr Encoder::Unknown(const Node* variable, const z3::sort& sort) {
  return z3_.constant(z3_.int_symbol(static_cast<int>(variable->number)), sort);
}

z3::expr Encoder::Bits(const Node* node, int width) {
  return Remembered(bits_, {node->id, width},
                    [&] { return MakeBits(node, width); });
}

z3::expr Encoder::MakeBits(const Node* node, int width) {
  const auto operand = [&](int i) { return Bits(node->operands[i], width); };
  using enum Primitive;
  if (IsComparison(node->op) || (node->op == kVariable && node->is_boolean()))
    return z3::ite(Holds(node), z3_.bv_val(1, width), z3_.bv_val(0, width));
  // The low bits of these depend on the low bits of their operands alone.
  switch (node->op) {
      // clang-format off
    case kAdd: return operand(0) + operand(1);
    case kAnd: return operand(0) & operand(1);
    case kChoose: return z3::ite(Holds(node->operands[0]), operand(1), operand(2));
    case kConstant: return z3_.bv_val(node->number, width);
    case kMul: return operand(0) * operand(1);
    case kNeg: return -operand(0);
    case kOr: return operand(0) | operand(1);
    case kXor: return operand(0) ^ operand(1);
      // clang-format on
    case kVariable:
      return Resized(Unknown(node, z3_.bv_sort(BitWidth(node->kind))), width,
                     node->low < 0);
    case kConvert: {
      const Node* x = node->operands[0];
      const int kept = std::min(width, BitWidth(node->kind));
      return Resized(x->is_real() ? Resized(Truncated(x), kept) : Bits(x, kept),
                     width, node->low < 0);
    }
    default:
      return Resized(AtFullWidth(node), width);
  }
}

z3::expr Encoder::AtFullWidth(const Node* node) {
  using enum Primitive;
  const Primitive op = node->op;
  const bool is_signed = op == kDiv || op == kRemainder || op == kMax ||
                         op == kMin ||
                         (op == kUnsignedDiv && node->operands[0]->low >= 0 &&
                          node->operands[1]->low >= 0);
  // The smallest integer, divided by -1, takes one more bit.
  const int width = is_signed ? std::min(WidthOf(node->operands) + 1, 64) : 64;
  const z3::expr a = Bits(node->operands[0], width);
  const z3::expr b = Bits(node->operands[1], width);
  switch (op) {
      // clang-format off
    case kDiv: return z3::ite(b == 0, b, a / b);
    case kMax: return z3::ite(a < b, b, a);
    case kMin: return z3::ite(b < a, b, a);
    case kRemainder: return z3::ite(b == 0, b, z3::srem(a, b));
    case kShiftLeft: return z3::shl(a, b & 63);
    case kShiftRight: return z3::ashr(a, b & 63);
    case kUnsignedDiv: return z3::ite(b == 0, b, z3::udiv(a, b));
    case kUnsignedShiftRight: return z3::lshr(a, b & 63);
    default: return CallOf(op, a, b);
      // clang-format on
  }
}

z3::expr Encoder::Holds(const Node* condition) {
  return Remembered(conditions_, condition->id,
                    [&] { return MakeCondition(condition); });
}

// A condition on floats gets no bit-vectors, so that it stays in their theory.
z3::expr Encoder::MakeCondition(const Node* node) {
  using enum Primitive;
  const Primitive op = node->op;
  const Nodes& operands = node->operands;
  if (op == kConstant) return z3_.bool_val(node->number != 0);
  if (op == kVariable) return Unknown(node, z3_.bool_sort());
  if (IsComparison(op)) {
    if (operands[0]->is_real())
      return CompareFloats(op, operands[0], operands[1]);
    const z3::expr a = Bits(operands[0], WidthOf(operands));
    const z3::expr b = Bits(operands[1], WidthOf(operands));
    return op == kEqual ? a == b : op == kLess ? a < b : a <= b;
  }
  if (std::ranges::all_of(operands, &Node::is_boolean)) {
    const auto operand = [&](int i) { return Holds(operands[i]); };
    if (op == kAnd || op == kMin) return operand(0) && operand(1);
    if (op == kOr || op == kMax) return operand(0) || operand(1);
    if (op == kXor) return operand(0) != operand(1);
    if (op == kChoose) return z3::ite(operand(0), operand(1), operand(2));
  }
  return Bits(node, 1) == 1;
}

z3::expr Encoder::Agree(const Node* a, const Node* b) {
  if (a->is_real()) return FloatsAgree(a, b);
  if (a->is_boolean() && b->is_boolean()) return Normal(Holds(a) == Holds(b));
  // Both fit one element type, whose bits tell them apart.
  const int width = WidthOf({a, b}) - (a->low >= 0 && b->low >= 0 ? 1 : 0);
  const z3::expr x = Bits(a, width);
  const z3::expr y = Bits(b, width);
  // Multiplied out, a sum that is not 0 is harder for the solver.
  const z3::expr normal = Normal(x - y == 0);
  return normal.is_true() ? normal : x == y;
}

z3::expr Encoder::Normal(const z3::expr& e) {
  z3::params params(z3_);
  params.set("som", true);
  params.set("som_blowup", unsigned{INT_MAX});
  params.set("sort_sums", true);
  return e.simplify(params);
}

Number Encoder::ValueOf(const Node* variable, const z3::model& model) {
  if (variable->is_real()) return FloatValueOf(variable, model);
  return static_cast<int64_t>(
      model.eval(Bits(variable, 64), true).get_numeral_uint64());
}

z3::expr Encoder::CallOf(Primitive function, const z3::expr& first,
                         const z3::expr& last) {
  for (const Call& call : calls_) {
    if (call.function == function && z3::eq(call.first, first) &&
        z3::eq(call.last, last))
      return call.value;
  }
  calls_.push_back({function, first, last,
                    Wrap(Z3_mk_fresh_const(z3_, "call", first.get_sort()))});
  return calls_.back().value;
}

void Encoder::RelateCalls() {
  for (size_t i = 0; i < calls_.size(); ++i) {
    for (size_t j = 0; j < i; ++j) {
      const Call& a = calls_[i];
      const Call& b = calls_[j];
      if (a.function != b.function || a.value.is_bv() != b.value.is_bv())
        continue;
      // Unlike `==`, this tells -0 from 0, and takes NaN for itself.
      const auto same = [&](const z3::expr& x, const z3::expr& y) {
        return Wrap(Z3_mk_eq(z3_, x, y));
      };
      axioms_.push_back(
          z3::implies(same(a.first, b.first) && same(a.last, b.last),
                      same(a.value, b.value)));
      if (!a.value.is_bv()) Relate(a, b);
    }
  }
  RelateFunctions();
}

void Encoder::Assume(std::string_view fact, const z3::expr& axiom) {
  facts_of_axioms_.insert(fact);
  axioms_.push_back(axiom);
}

void Encoder::AssumeSymmetry(const Call& a, const Call& b) {
  using enum Primitive;
  const Primitive f = a.function;
  if (f != kCos && f != kErf && f != kSin && f != kTan && f != kTanh) return;
  Assume(f == kCos ? "cos is even" : "erf, sin, tan and tanh are odd",
         z3::implies(
             Wrap(Z3_mk_eq(z3_, a.first, -b.first)),
             Wrap(Z3_mk_eq(z3_, a.value, f == kCos ? b.value : -b.value))));
}

}  // namespace graft::prover
