#include "graft/engine/checker/prove/simplifier.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "graft/runtime/functions/numbers.h"

namespace graft::prover {
namespace {

using enum Primitive;

constexpr int kLargestExpandedPower = 16;

// Constants come last.
bool Precedes(const Node* a, const Node* b) {
  return std::pair(a->is_constant(), a->id) <
         std::pair(b->is_constant(), b->id);
}

// Whether `x` never wins against `other` in a minimum or a maximum.
bool AlwaysLoses(Primitive op, const Node& x, const Node& other) {
  if (x.is_real()) return x.Is(op == kMax ? -HUGE_VAL : HUGE_VAL);
  return op == kMax ? x.high <= other.low : x.low >= other.high;
}

}  // namespace

const Node* Simplifier::Visit(const Node* node, Zeros zeros) {
  if (node->operands.empty()) return node;
  if (theory_ == Theory::kIeee && node->sources == 0)
    return terms_.Constant(node->drawn);
  if (theory_ == Theory::kReals || !node->is_real()) zeros = Zeros::kAlike;
  if (const auto found = done_.find(std::pair(node, zeros));
      found != done_.end())
    return found->second;
  const Node* result = Rebuild(node, zeros);
  assert(theory_ == Theory::kReals || !facts_.empty() ||
         AreAlike(node->drawn, result->drawn));
  return done_[{node, zeros}] = result;
}

const Node* Simplifier::Rebuild(const Node* node, Zeros zeros) {
  const Primitive op = node->op;
  if ((op == kMax || op == kMin) && zeros == Zeros::kAlike)
    return Extreme(node);
  Nodes operands;
  for (const Node* operand : node->operands) {
    const bool shows_sign =
        op == kPow || op == kAtan2 || (op == kDiv && !operands.empty());
    operands.push_back(Visit(operand, shows_sign ? Zeros::kSigned : zeros));
  }
  const Node* a = operands[0];
  const Node* b = operands.back();
  const bool is_ordinary = theory_ == Theory::kReals || !a->is_real();
  switch (op) {
    case kAbs:
      return terms_.Make(kAbs, {SplitSign(a).second});
    case kAdd:
      return zeros == Zeros::kAlike ? Sum(a, b) : Commuted(op, a, b);
    case kAnd:
    case kOr:
    case kXor:
      return Commuted(op, a, b);
    case kConvert:
      return Converted(a, node->kind);
    case kDiv:
    case kMul:
      return Product(op, a, b);
    case kEqual:
      if (is_ordinary && a == b) return terms_.Constant(int64_t{1});
      return Commuted(op, a, b);
    case kNeg:
      return Negated(a);
    case kPow:
      return Power(a, b);
    default:
      return terms_.Make(op, std::move(operands));
  }
}

const Node* Simplifier::Commuted(Primitive op, const Node* a, const Node* b) {
  return Precedes(a, b) ? terms_.Make(op, {a, b}) : terms_.Make(op, {b, a});
}

const Node* Simplifier::Negated(const Node* x) {
  if (x->is_constant()) return terms_.Constant(-x->drawn);
  return x->op == kNeg ? x->operands[0] : terms_.Make(kNeg, {x});
}

std::pair<bool, const Node*> Simplifier::SplitSign(const Node* x) {
  const bool negative =
      x->is_real() &&
      (x->op == kNeg || (x->is_constant() && x->drawn.real < 0));
  return {negative, negative ? Negated(x) : x};
}

// Its first part has no minus, so that b - a becomes -(a - b).
const Node* Simplifier::Sum(const Node* a, const Node* b) {
  if (a->Is(0) || b->Is(0)) return a->Is(0) ? b : a;
  if (Precedes(SplitSign(b).second, SplitSign(a).second)) std::swap(a, b);
  return SplitSign(a).first
             ? Negated(terms_.Make(kAdd, {Negated(a), Negated(b)}))
             : terms_.Make(kAdd, {a, b});
}

// The order in which a minimum or a maximum meets its operands does not matter.
const Node* Simplifier::Extreme(const Node* node) {
  std::vector<const Node*> parts;
  absl::flat_hash_map<const Node*, bool> seen;
  for (std::vector<const Node*> left = {node}; !left.empty();) {
    const Node* part = left.back();
    left.pop_back();
    if (part->op != node->op) part = Visit(part, Zeros::kAlike);
    if (std::exchange(seen[part], true)) continue;
    if (part->op == node->op) {
      left.insert(left.end(), part->operands.begin(), part->operands.end());
    } else {
      parts.push_back(part);
    }
  }
  std::ranges::sort(parts, Precedes);
  const Node* result = parts[0];
  for (const Node* part : Span(parts.data() + 1, parts.size() - 1)) {
    if (AlwaysLoses(node->op, *part, *result)) continue;
    result = AlwaysLoses(node->op, *result, *part)
                 ? part
                 : terms_.Make(node->op, {result, part});
  }
  return result;
}

// A solver would have to compare two multipliers bit by bit to see these.
const Node* Simplifier::Product(Primitive op, const Node* a, const Node* b) {
  const auto [a_negative, x] = SplitSign(a);
  const auto [b_negative, y] = SplitSign(b);
  const Node* product = nullptr;
  if (y->Is(1)) {
    product = x;
  } else if (op == kMul && x->Is(1)) {
    product = y;
  } else if (op == kMul && x == y && x->op == kAbs) {
    product = Product(kMul, x->operands[0], x->operands[0]);
  } else if (op == kMul) {
    product = Commuted(kMul, x, y);
  } else if (y->is_constant() && y->is_real() && IsPowerOfTwo(y->drawn.real) &&
             std::isfinite(1 / y->drawn.real)) {
    product = Commuted(kMul, x, terms_.Constant(1 / y->drawn.real));
  } else {
    product = terms_.Make(kDiv, {x, y});
  }
  return a_negative != b_negative ? Negated(product) : product;
}

const Node* Simplifier::Power(const Node* base, const Node* exponent) {
  const bool rounds = theory_ == Theory::kIeee && base->is_real();
  for (int count = 0; count <= (rounds ? 2 : kLargestExpandedPower); ++count) {
    if (!exponent->Is(count)) continue;
    if (rounds) facts_.insert("pow rounds correctly for the exponents 0 to 2");
    const Node* power = terms_.Constant(Like(base->drawn, 1));
    for (int i = 0; i < count; ++i) power = Product(kMul, power, base);
    return power;
  }
  return terms_.Make(kPow, {base, exponent});
}

const Node* Simplifier::Converted(const Node* x, TypeKind kind) {
  if (!x->is_real() || !IsFloat(kind)) return terms_.Make(kConvert, {x}, kind);
  if (theory_ == Theory::kReals) return x;
  const auto [negative, size] = SplitSign(x);
  const Node* rounded = terms_.Make(kConvert, {size}, kind);
  return negative ? Negated(rounded) : rounded;
}

}  // namespace graft::prover
