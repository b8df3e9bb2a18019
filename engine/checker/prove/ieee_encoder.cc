// Floats by IEEE 754, for exact rules.

#include "graft/engine/checker/prove/encoder.h"

namespace graft::prover {
namespace {

class IeeeEncoder final : public Encoder {
 public:
  explicit IeeeEncoder(z3::context& z3)
      : Encoder(z3), nearest_(Wrap(Z3_mk_fpa_rne(z3))) {}

  z3::solver MakeSolver() const override {
    return z3::tactic(z3_, "qffp").mk_solver();
  }

 private:
  z3::expr CompareFloats(Primitive op, const Node* a, const Node* b) override {
    const TypeKind kind = CommonKind(a, b);
    const auto compare = op == Primitive::kEqual  ? Z3_mk_fpa_eq
                         : op == Primitive::kLess ? Z3_mk_fpa_lt
                                                  : Z3_mk_fpa_leq;
    return Wrap(compare(z3_, Float(a, kind), Float(b, kind)));
  }

  z3::expr FloatsAgree(const Node* a, const Node* b) override {
    const TypeKind kind = CommonKind(a, b);
    return (CompareFloats(Primitive::kEqual, a, b) ||
            (IsNan(Float(a, kind)) && IsNan(Float(b, kind))))
        .simplify();
  }

  z3::expr Truncated(const Node* x) override {
    return Wrap(Z3_mk_fpa_to_sbv(z3_, Wrap(Z3_mk_fpa_rtz(z3_)),
                                 Float(x, x->NarrowestKind()), 64));
  }

  double FloatValueOf(const Node* variable, const z3::model& model) override {
    return FloatFromBits(
        variable->kind,
        model.eval(BitsOfVariable(variable), true).get_numeral_uint64());
  }

  void Relate(const Call& a, const Call& b) override { AssumeSymmetry(a, b); }

  static TypeKind CommonKind(const Node* a, const Node* b) {
    using enum TypeKind;
    for (const TypeKind kind : {kF16, kBF16, kF32}) {
      if (a->Fits(kind) && b->Fits(kind)) return kind;
    }
    return kF64;
  }

  z3::sort SortOf(TypeKind kind) const {
    const int exponent = kind == TypeKind::kF16   ? 5
                         : kind == TypeKind::kF64 ? 11
                                                  : 8;
    return z3_.fpa_sort(exponent, BitWidth(kind) - exponent);
  }

  z3::expr BitsOfVariable(const Node* variable) {
    return Unknown(variable, z3_.bv_sort(BitWidth(variable->kind)));
  }
  z3::expr FromBits(const z3::expr& bits, TypeKind kind) {
    return Wrap(Z3_mk_fpa_to_fp_bv(z3_, bits, SortOf(kind)));
  }
  z3::expr Literal(double value, TypeKind kind) {
    return FromBits(z3_.bv_val(FloatToBits(kind, value), BitWidth(kind)), kind);
  }
  z3::expr Rounded(const z3::expr& x, TypeKind kind) {
    if (z3::eq(x.get_sort(), SortOf(kind))) return x;
    return Wrap(Z3_mk_fpa_to_fp_float(z3_, nearest_, x, SortOf(kind)));
  }
  z3::expr IsNan(const z3::expr& x) { return Wrap(Z3_mk_fpa_is_nan(z3_, x)); }

  // Rounded to that kind.
  z3::expr Float(const Node* node, TypeKind kind) {
    return Remembered(floats_, {node->id, kind},
                      [&] { return MakeFloat(node, kind); });
  }

  z3::expr MakeFloat(const Node* node, TypeKind kind) {
    using enum Primitive;
    const Nodes& operands = node->operands;
    if (node->op == kConstant) return Literal(node->drawn.real, kind);
    if (node->op == kVariable)
      return Rounded(FromBits(BitsOfVariable(node), node->kind), kind);
    if (node->op == kConvert)
      return Rounded(Converted(operands[0], node->kind), kind);
    if (node->op == kChoose) {
      return z3::ite(Holds(operands[0]), Float(operands[1], kind),
                     Float(operands[2], kind));
    }
    // f64 has over twice the digits of the others, so rounding a sum, a
    // product, a quotient or a root of those to it first changes nothing.
    const bool is_narrow = operands[0]->Fits(kind) &&
                           operands.back()->Fits(kind) && !IsCall(node->op);
    const TypeKind in = is_narrow ? kind : TypeKind::kF64;
    return Rounded(
        Operate(node->op, Float(operands[0], in), Float(operands.back(), in)),
        kind);
  }

  z3::expr Converted(const Node* x, TypeKind kind) {
    if (x->is_real()) return Float(x, kind);
    if (x->is_boolean())
      return z3::ite(Holds(x), Literal(1, kind), Literal(0, kind));
    const z3::sort first =
        SortOf(kind == TypeKind::kF32 ? kind : TypeKind::kF64);
    return Rounded(
        Wrap(Z3_mk_fpa_to_fp_signed(z3_, nearest_, Bits(x, 64), first)), kind);
  }

  static bool IsCall(Primitive op) {
    return op >= Primitive::kAtan2 || op == Primitive::kPow ||
           op == Primitive::kRemainder;
  }

  z3::expr Operate(Primitive op, const z3::expr& a, const z3::expr& b) {
    const auto whole = [&](Z3_ast mode) {
      return Wrap(Z3_mk_fpa_round_to_integral(z3_, Wrap(mode), a));
    };
    using enum Primitive;
    switch (op) {
        // clang-format off
      case kAbs: return Wrap(Z3_mk_fpa_abs(z3_, a));
      case kAdd: return Wrap(Z3_mk_fpa_add(z3_, nearest_, a, b));
      case kDiv: return Wrap(Z3_mk_fpa_div(z3_, nearest_, a, b));
      case kFloor: return whole(Z3_mk_fpa_rtn(z3_));
      case kMax: return z3::ite(IsNan(b) || a < b, b, a);
      case kMin: return z3::ite(IsNan(b) || b < a, b, a);
      case kMul: return Wrap(Z3_mk_fpa_mul(z3_, nearest_, a, b));
      case kNeg: return -a;
      case kRoundAway: return whole(Z3_mk_fpa_rna(z3_));
      case kRoundToEven: return whole(nearest_);
      case kSqrt: return Wrap(Z3_mk_fpa_sqrt(z3_, nearest_, a));
      default: return Library(op, a, b);
        // clang-format on
    }
  }

  z3::expr Library(Primitive function, const z3::expr& a, const z3::expr& b) {
    const z3::expr value = CallOf(function, a, b);
    const auto lies_between = [&](double low, double high) {
      return z3::ite(IsNan(a), IsNan(value),
                     Literal(low, TypeKind::kF64) <= value &&
                         value <= Literal(high, TypeKind::kF64));
    };
    if (function == Primitive::kExp)
      Assume("exp is not negative", lies_between(0, HUGE_VAL));
    if (function == Primitive::kErf || function == Primitive::kTanh)
      Assume("erf and tanh lie from -1 to 1", lies_between(-1, 1));
    return value;
  }

  z3::expr nearest_;
  std::map<std::pair<int, TypeKind>, z3::expr> floats_;
};

}  // namespace

std::unique_ptr<Encoder> Encoder::ForIeee(z3::context& z3) {
  return std::make_unique<IeeeEncoder>(z3);
}

}  // namespace graft::prover
