// Floats as real numbers, for rules that may round differently. The solver
// gets polynomials: a reciprocal, a root or a function is a new variable.

#include <cmath>
#include <cstdlib>
#include <string>

#include "absl/strings/str_format.h"
#include "graft/engine/checker/prove/encoder.h"
#include "graft/runtime/functions/numbers.h"

namespace graft::prover {
namespace {

class RealEncoder final : public Encoder {
 public:
  RealEncoder(z3::context& z3, bool merges_factors)
      : Encoder(z3), merges_factors_(merges_factors) {}

  z3::expr IsDefined(const Node* node) override {
    return Remembered(defined_, node->id, [&] { return MakeDefined(node); });
  }

  z3::expr AreFarApart(const Node* a, const Node* b) override {
    if (!a->is_real()) return !Agree(a, b);
    return 100 * Size(Real(a) - Real(b)) > 1 + Size(Real(a));
  }

  // Z3's own choice of a method for polynomials goes by the clock.
  z3::solver MakeSolver() const override {
    return (z3::tactic(z3_, "simplify") &
            z3::cond(z3::probe(z3_, "is-qfnra"), z3::tactic(z3_, "qfnra-nlsat"),
                     z3::tactic(z3_, "smt")))
        .mk_solver();
  }

 private:
  using enum Primitive;

  // exp(n * x) is a power of exp(x) up to this.
  static constexpr int kLargestMultiple = 4;

  z3::expr CompareFloats(Primitive op, const Node* a, const Node* b) override {
    const z3::expr gap = Normal(Real(b) - Real(a));
    return op == kEqual ? gap == 0 : op == kLess ? gap > 0 : gap >= 0;
  }

  z3::expr FloatsAgree(const Node* a, const Node* b) override {
    return CompareFloats(kEqual, a, b).simplify();
  }

  z3::expr Truncated(const Node* x) override {
    return z3::int2bv(64, Wrap(Z3_mk_real2int(z3_, Whole(Real(x)))));
  }

  double FloatValueOf(const Node* variable, const z3::model& model) override {
    constexpr int kDigits = 60;
    return std::strtod(
        model.eval(Real(variable), true).get_decimal_string(kDigits).c_str(),
        nullptr);
  }

  void Relate(const Call& a, const Call& b) override {
    AssumeSymmetry(a, b);
    const Primitive f = a.function;
    if (f != kErf && f != kExp && f != kLog) return;
    Assume("erf, exp and log rise",
           (a.first < b.first) == (a.value < b.value) &&
               (b.first < a.first) == (b.value < a.value));
    if (f == kExp)
      Assume(kExpOfSum,
             z3::implies(a.first == -b.first, a.value * b.value == 1));
  }

  void RelateFunctions() override {
    static constexpr char kLogOfExp[] = "log(a * exp(b)) = log(a) + b";
    for (const Call& log : CallsOf(kLog)) {
      for (const Call& exp : CallsOf(kExp)) {
        Assume(kLogOfExp,
               (log.first == exp.value) == (log.value == exp.first) ||
                   log.first <= 0);
        for (const Call& other : CallsOf(kLog)) {
          Assume(kLogOfExp,
                 z3::implies(
                     other.first > 0 && log.first == other.first * exp.value,
                     log.value == other.value + exp.first));
        }
      }
    }
    for (const Call& sin : CallsOf(kSin)) {
      for (const Call& cos : CallsOf(kCos)) {
        Assume("sin^2 + cos^2 = 1",
               z3::implies(sin.first == cos.first,
                           sin.value * sin.value + cos.value * cos.value == 1));
      }
    }
  }

  std::vector<Call> CallsOf(Primitive function) const {
    std::vector<Call> found;
    for (const Call& call : calls_) {
      if (call.function == function) found.push_back(call);
    }
    return found;
  }

  z3::expr MakeDefined(const Node* node) {
    const Nodes& operands = node->operands;
    if (node->is_constant())
      return z3_.bool_val(std::isfinite(node->drawn.AsReal()));
    z3::expr defined = z3_.bool_val(true);
    const auto need = [&](const z3::expr& condition) {
      if (condition.is_true()) return;
      defined = defined.is_true() ? condition : defined && condition;
    };
    if (node->op == kChoose) {
      need(IsDefined(operands[0]));
      need(z3::ite(Holds(operands[0]), IsDefined(operands[1]),
                   IsDefined(operands[2]))
               .simplify());
      return defined;
    }
    for (const Node* operand : operands) need(IsDefined(operand));
    if (node->is_real() && !operands.empty() && operands[0]->is_real())
      need(Normal(InDomain(node)));
    return defined;
  }

  z3::expr InDomain(const Node* node) {
    const z3::expr a = Real(node->operands[0]);
    const z3::expr b = Real(node->operands.back());
    const Node& last = *node->operands.back();
    switch (node->op) {
        // clang-format off
      case kDiv: case kRemainder: return b != 0;
      case kLog: return a > 0;
      case kLog1p: return a > -1;
      case kSqrt: return a >= 0;
      case kTan: return Function(kCos, a) != 0;
        // clang-format on
      case kPow: {
        const z3::expr is_whole =
            last.is_constant()
                ? z3_.bool_val(last.drawn.real == std::floor(last.drawn.real))
                : b == Floor(b);
        return a > 0 || (a == 0 && b >= 0) || (a < 0 && is_whole);
      }
      default:
        return z3_.bool_val(true);
    }
  }

  z3::expr Real(const Node* node) {
    return Remembered(reals_, node->id, [&] { return MakeReal(node); });
  }

  z3::expr MakeReal(const Node* node) {
    const Nodes& operands = node->operands;
    switch (node->op) {
        // clang-format off
      case kChoose: return z3::ite(Holds(operands[0]), Real(operands[1]), Real(operands[2]));
      case kConstant: return Literal(node->drawn.real);
      case kConvert: return operands[0]->is_real() ? Real(operands[0]) : FromInteger(operands[0]);
      case kDiv: return Factor(operands[0]) * Inverse(Factor(operands[1]));
      case kMul: return Factor(operands[0]) * Factor(operands[1]);
      case kPow: return Power(Real(operands[0]), operands[1]);
      case kVariable: return Unknown(node, z3_.real_sort());
      default: return Operate(node->op, Real(operands[0]), Real(operands.back()));
        // clang-format on
    }
  }

  z3::expr Operate(Primitive op, const z3::expr& a, const z3::expr& b) {
    const z3::expr half = z3_.real_val(1, 2);
    switch (op) {
        // clang-format off
      case kAbs: return Size(a);
      case kAdd: return a + b;
      case kAtan2: return CallOf(op, Normal(a), Normal(b));
      case kExp: return Exp(a);
      case kFloor: return Floor(a);
      case kMax: return Larger(a, b);
      case kMin: return -Larger(-a, -b);
      case kNeg: return -a;
      case kRemainder: return a - b * Whole(a * Inverse(b));
      case kRoundAway: return Whole(z3::ite(a < 0, a - half, a + half));
      case kErfc: return Defining("erfc(x) = 1 - erf(x)", 1 - Function(kErf, a));
      case kExpm1: return Defining("expm1(x) = exp(x) - 1", Exp(a) - 1);
      case kLog1p: return Defining("log1p(x) = log(1 + x)", Function(kLog, 1 + a));
      case kTan: return Defining("tan = sin / cos", Function(kSin, a) * Inverse(Function(kCos, a)));
      case kTanh: return Defining("tanh(x) = 2 / (1 + exp(-2 * x)) - 1", 2 * Inverse(1 + Exp(-2 * a)) - 1);
        // clang-format on
      case kRoundToEven: {
        const z3::expr up = Floor(a + half);
        return z3::ite(up == a + half, 2 * Floor(up * half), up);
      }
      default:
        return Function(op, a);
    }
  }

  // What is not finite has no value, as IsDefined says.
  z3::expr Literal(double value) {
    if (!std::isfinite(value)) value = 0;
    int exponent = 0;
    std::frexp(value, &exponent);
    const int places = std::max(53 - exponent, 0);
    return z3_.real_val(absl::StrFormat("%.*f", places, value).c_str());
  }

  z3::expr Factor(const Node* node) {
    if (!merges_factors_ || !node->is_constant()) return Real(node);
    const double size = std::abs(node->drawn.real);
    const int sign = node->drawn.real < 0 ? -1 : 1;
    for (const double other : factors_) {
      const bool is_inverse = !Near(size, other);
      if (is_inverse && !Near(size * other, 1)) continue;
      const z3::expr merged =
          Normal(sign * (is_inverse ? 1 / Literal(other) : Literal(other)));
      if (!z3::eq(merged, Real(node)))
        facts_.insert("constant factors that agree to 6 digits are equal");
      return merged;
    }
    if (size != 0) factors_.push_back(size);
    return Real(node);
  }

  z3::expr FromInteger(const Node* x) {
    if (x->is_boolean())
      return z3::ite(Holds(x), z3_.real_val(1), z3_.real_val(0));
    return z3::to_real(z3::bv2int(Bits(x, WidthOf({x})), true));
  }

  z3::expr Defining(std::string_view fact, const z3::expr& value) {
    facts_.insert(fact);
    return value;
  }

  z3::expr Larger(const z3::expr& a, const z3::expr& b) {
    z3::expr x = Normal(a);
    z3::expr y = Normal(b);
    if (x.id() > y.id()) std::swap(x, y);
    return z3::ite(x < y, y, x);
  }
  z3::expr Size(const z3::expr& x) { return Larger(x, -x); }
  z3::expr Floor(const z3::expr& x) {
    return z3::to_real(Wrap(Z3_mk_real2int(z3_, x)));
  }
  z3::expr Whole(const z3::expr& x) {
    return z3::ite(x < 0, -Floor(-x), Floor(x));
  }

  z3::expr Inverse(const z3::expr& divisor) {
    const z3::expr x = Normal(divisor);
    if (x.is_numeral()) return z3::eq(x, z3_.real_val(0)) ? x : Normal(1 / x);
    const z3::expr inverse = CallOf(kDiv, x, x);
    axioms_.push_back(x == 0 || x * inverse == 1);
    return inverse;
  }

  z3::expr Power(const z3::expr& base, const Node* exponent) {
    if (exponent->Is(0.5)) return Function(kSqrt, base);
    if (exponent->Is(-0.5)) return Inverse(Function(kSqrt, base));
    if (exponent->Is(-1)) return Inverse(base);
    if (exponent->Is(-2)) return Inverse(base * base);
    return CallOf(kPow, Normal(base), Normal(Real(exponent)));
  }

  z3::expr Function(Primitive function, const z3::expr& operand) {
    const z3::expr x = Normal(operand);
    const z3::expr y = CallOf(function, x, x);
    const auto crosses = [&](int from, int to) {
      return (x < from) == (y < to) && (x > from) == (y > to);
    };
    if (function == kSqrt) axioms_.push_back(x < 0 || (y >= 0 && y * y == x));
    if (function == kExp)
      Assume("exp > 0 and exp(0) = 1", y > 0 && crosses(0, 1));
    if (function == kLog) Assume("log(1) = 0", crosses(1, 0));
    if (function == kCos || function == kErf || function == kSin)
      Assume("cos, erf and sin lie from -1 to 1", -1 <= y && y <= 1);
    return y;
  }

  z3::expr Exp(const z3::expr& operand) {
    const z3::expr x = Normal(operand);
    const Z3_decl_kind kind = x.decl().decl_kind();
    z3::expr product = z3_.real_val(1);
    if (kind == Z3_OP_ADD) {
      for (unsigned i = 0; i < x.num_args(); ++i)
        product = product * Exp(x.arg(i));
      return Defining(kExpOfSum, product);
    }
    if (kind != Z3_OP_MUL || !x.arg(0).is_numeral()) return Function(kExp, x);
    if (Normal(x.arg(0) < 0).is_true())
      return Defining(kExpOfSum, Inverse(Exp(-x)));
    for (int multiple = 2; multiple <= kLargestMultiple; ++multiple) {
      if (!z3::eq(x.arg(0), z3_.real_val(multiple))) continue;
      for (int i = 0; i < multiple; ++i) product = product * Exp(x / multiple);
      return Defining(kExpOfSum, product);
    }
    return Function(kExp, x);
  }

  static constexpr char kExpOfSum[] = "exp(a + b) = exp(a) * exp(b)";

  bool merges_factors_;
  // The sizes of those so far.
  std::vector<double> factors_;
  std::map<int, z3::expr> reals_;
  std::map<int, z3::expr> defined_;
};

}  // namespace

std::unique_ptr<Encoder> Encoder::ForReals(z3::context& z3,
                                           bool merges_factors) {
  return std::make_unique<RealEncoder>(z3, merges_factors);
}

}  // namespace graft::prover
