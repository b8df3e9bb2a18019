#include "graft/runtime/tensor/kernels/elementwise.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include "graft/runtime/functions/broadcast.h"
#include "graft/runtime/functions/forms.h"
#include "graft/runtime/functions/lists.h"
#include "graft/runtime/tensor/kernels/copy.h"
#include "graft/runtime/tensor/kernels/layout.h"
#include "graft/runtime/tensor/shapes/layout.h"

namespace graft::kernels {
namespace {

// Whether one stored element serves for all.
bool IsUniform(Dense x) { return x.is_splat() || x.size() == 1; }

template <class Operation>
void CombineFloats(StridedLoop& row, const Result& result, const Reader a,
                   const Reader b) {
  char* write = result.address(0);
  const int64_t size = row.size();
  const int64_t a_step = row.step(0);
  const int64_t b_step = row.step(1);
  while (row.Next()) {
    const int64_t a_start = row.At(0);
    const int64_t b_start = row.At(1);
#pragma GCC unroll 4
    for (int64_t i = 0; i < size; ++i, write += sizeof(float)) {
      const float value = Operation()(a.Load<float>(a_start + i * a_step),
                                      b.Load<float>(b_start + i * b_step));
      std::memcpy(write, &value, sizeof value);
    }
  }
}

// The arithmetic that folds scales and biases into weights has loops of its
// own.
auto* FindFloatLoop(BinaryOp op) {
  return op == BinaryOp::kAdd   ? CombineFloats<std::plus<>>
         : op == BinaryOp::kSub ? CombineFloats<std::minus<>>
         : op == BinaryOp::kMul ? CombineFloats<std::multiplies<>>
         : op == BinaryOp::kDiv ? CombineFloats<std::divides<>>
                                : nullptr;
}

// The bits of an integer of that kind, with zeros above them.
Number ZeroExtended(Number x, TypeKind kind) {
  return x & static_cast<int64_t>(UINT64_MAX >> (64 - BitWidth(kind)));
}

// `function` of each element.
template <class Function>
Dense MapElements(Builder& builder, Dense x, Type element,
                  const Function& function) {
  const Result result(builder, Dims(x), element, x.is_splat());
  const TermReader input(x);
  for (int64_t i = 0; i < result.size(); ++i) result.Set(i, function(input[i]));
  return result.tensor();
}

}  // namespace

Dense Unary(Builder& builder, UnaryOp op, Dense x) {
  if (!AreNumbers(builder, {x})) return {};
  if (!Takes(op, IsFloat(x.type().element_kind())))
    return builder.Refuse<Dense>(kUnsupported);
  if (op == UnaryOp::kRsqrt) {
    // The runtimes round the root before they divide by it.
    return Unary(builder, UnaryOp::kReciprocal,
                 Unary(builder, UnaryOp::kSqrt, x));
  }
  if (op == UnaryOp::kBitwiseNot && x.type().element_kind() == TypeKind::kI1)
    op = UnaryOp::kLogicalNot;
  return MapElements(
      builder, x,
      GivesBooleans(op) ? builder.GetType(TypeKind::kI1) : ElementOf(x),
      [op](Number element) { return Compute(op, element); });
}

Dense Binary(Builder& builder, BinaryOp op, Dense a, Dense b) {
  if (!AreNumbers(builder, {a, b})) return {};
  const TypeKind kind = a.type().element_kind();
  if (!Takes(op, IsFloat(kind))) return builder.Refuse<Dense>(kUnsupported);
  // The runtimes round after each of the two steps of these.
  if (op == BinaryOp::kSquaredDifference) {
    return Unary(builder, UnaryOp::kSquare,
                 Binary(builder, BinaryOp::kSub, a, b));
  }
  if (op == BinaryOp::kFloorDiv && IsFloat(kind)) {
    return Unary(builder, UnaryOp::kFloor,
                 Binary(builder, BinaryOp::kDiv, a, b));
  }
  // The runtimes shift by less than the width, even an unsigned number.
  if (op == BinaryOp::kRightShift) {
    const Dense most = Dense::FromInts(Type::Tensor({}, ElementOf(b)),
                                       {int64_t{BitWidth(kind)} - 1});
    b = Binary(builder, BinaryOp::kMinimum, b, most);
    if (!b) return {};
  }
  // One bit wraps around as any integer does.
  if (kind == TypeKind::kI1 && (op == BinaryOp::kAdd || op == BinaryOp::kSub))
    op = BinaryOp::kBitwiseXor;
  const Ints shape = Broadcast(Dims(a), Dims(b));
  const Result result(
      builder, shape,
      GivesBooleans(op) ? builder.GetType(TypeKind::kI1) : ElementOf(a),
      IsUniform(a) && IsUniform(b));
  if (result.size() == 0) return result.tensor();

  StridedLoop row(result.size() == 1 ? Ints() : shape,
                  {View::Broadcast(Dims(a), shape.size()),
                   View::Broadcast(Dims(b), shape.size())});
  if (auto* loop = FindFloatLoop(op);
      loop != nullptr && kind == TypeKind::kF32 && !result.is_traced()) {
    loop(row, result, Reader(a), Reader(b));
    return result.tensor();
  }
  const TermReader left(a);
  const TermReader right(b);
  for (int64_t next = 0; row.Next();) {
    for (int64_t i = 0; i < row.size(); ++i) {
      Number first = left[row.At(0, i)];
      Number second = right[row.At(1, i)];
      if (ReadsUnsigned(op)) {
        first = ZeroExtended(first, kind);
        second = ZeroExtended(second, kind);
      }
      if (const char* why = WhyUndefined(op, first, second, kind))
        return builder.Refuse<Dense>(why);
      result.Set(next++, Compute(op, first, second));
    }
  }
  return result.tensor();
}

Dense AddAll(Builder& builder, Values terms) {
  if (terms.empty()) return builder.Refuse<Dense>("there are no operands");
  if (!CommonShapeOf(terms)) return builder.Refuse<Dense>(kShapesDiffer);
  Dense sum = Dense::From(terms[0].constant());
  for (int i = 1; i < terms.size(); ++i) {
    sum =
        Binary(builder, BinaryOp::kAdd, sum, Dense::From(terms[i].constant()));
  }
  return sum;
}

Dense Activate(Builder& builder, Dense x, std::string_view function) {
  if (function == "NONE") return x;
  if (function == "RELU") return Unary(builder, UnaryOp::kRelu, x);
  if (function == "RELU6") return Unary(builder, UnaryOp::kRelu6, x);
  if (function == "RELU_N1_TO_1") return Unary(builder, UnaryOp::kReluN1To1, x);
  if (function == "TANH") return Unary(builder, UnaryOp::kTanh, x);
  return builder.Refuse<Dense>(kUnsupported);
}

Dense Cast(Builder& builder, Dense x, Type type) {
  if (!x || ElementOf(x) == type.element()) return x;
  const TypeKind kind = type.element_kind();
  if (!AreNumbers(builder, {x})) return {};
  if (!IsFloat(kind) && !IsInteger(kind))
    return builder.Refuse<Dense>(kUnsupported);
  const bool must_fit = IsFloat(x.type().element_kind()) && IsInteger(kind) &&
                        kind != TypeKind::kI1;
  bool fits = true;
  const Dense result =
      MapElements(builder, x, type.element(), [&](Number element) {
        fits = fits && (!must_fit || Require(FitsInteger(element, kind)));
        return element;
      });
  return fits ? result
              : builder.Refuse<Dense>("a float does not fit the integer type");
}

Dense Extend(Builder& builder, Dense x, Type type, bool with_sign) {
  if (!AreNumbers(builder, {x})) return {};
  const TypeKind from = x.type().element_kind();
  if (!IsInteger(from) || !IsInteger(type.element_kind()))
    return builder.Refuse<Dense>(kUnsupported);
  const Number sign =
      static_cast<int64_t>(uint64_t{with_sign} << (BitWidth(from) - 1));
  return MapElements(builder, x, type.element(), [&](Number element) {
    const Number wide = (ZeroExtended(element, from) ^ sign) - sign;
    return ZeroExtended(wide, type.element_kind());
  });
}

Dense RoundToBits(Builder& builder, Dense x, int64_t exponent_bits,
                  int64_t mantissa_bits) {
  if (!AreNumbers(builder, {x})) return {};
  const TypeKind kind = x.type().element_kind();
  if (!IsFloat(kind)) return builder.Refuse<Dense>(kUnsupported);
  if (exponent_bits < 1 || mantissa_bits < 0)
    return builder.Refuse<Dense>("no float has so few bits");
  const int own_bits = kind == TypeKind::kF16   ? 5
                       : kind == TypeKind::kF64 ? 11
                                                : 8;
  const auto bias = [](int64_t bits) { return (1 << (bits - 1)) - 1; };
  const int most = bias(std::min<int64_t>(exponent_bits, own_bits));
  const int digits = static_cast<int>(std::min<int64_t>(mantissa_bits, 52));
  return Tabulate(builder, Dims(x), ElementOf(x), [&](int64_t i) -> Number {
    const double given = x.FloatAt(i);
    if (given == 0 || !std::isfinite(given)) return given;
    const int last = std::max(std::ilogb(given), 1 - bias(own_bits)) - digits;
    const double rounded =
        std::ldexp(std::rint(std::ldexp(given, -last)), last);
    if (std::ilogb(rounded) > most) return std::copysign(INFINITY, given);
    const bool underflows =
        exponent_bits < own_bits && std::ilogb(rounded) < 1 - most;
    return underflows ? std::copysign(0.0, given) : rounded;
  });
}

Dense Select(Builder& builder, Dense condition, Dense x, Dense y) {
  if (!condition) return {};
  if (ElementOf(x) != ElementOf(y) ||
      condition.type().element_kind() != TypeKind::kI1) {
    return builder.Refuse<Dense>(kElementsDiffer);
  }
  const Ints shape = Broadcast(Dims(condition), Broadcast(Dims(x), Dims(y)));
  const Result result(builder, shape, ElementOf(x));
  if (!result) return {};
  const TermReader holds(condition);
  const TermReader choices[] = {TermReader(x), TermReader(y)};
  const auto view = [&](Dense tensor) {
    return View::Broadcast(Dims(tensor), shape.size());
  };
  int64_t next = 0;
  for (StridedLoop row(shape, {view(x), view(y), view(condition)});
       row.Next();) {
    for (int64_t i = 0; i < row.size(); ++i) {
      const Number first = holds[row.At(2, i)];
      if (first.is_term) {
        result.Set(next++, Choose(first, choices[0][row.At(0, i)],
                                  choices[1][row.At(1, i)]));
      } else {
        const int choice = first.integer != 0 ? 0 : 1;
        result.Copy(next++, choices[choice], row.At(choice, i));
      }
    }
  }
  return result.tensor();
}

Dense SelectRows(Builder& builder, Dense condition, Dense x, Dense y) {
  const Ints shape = SelectRowsShape(Dims(condition), Dims(x), Dims(y));
  if (!ResultType(builder, shape, ElementOf(x))) return {};
  const Ints rows = Join(
      {Dims(condition), Repeat(1, shape.size() - condition.type().rank())});
  return Select(builder, Reshape(builder, condition, rows), x, y);
}

}  // namespace graft::kernels
