// What the rules for idioms share: formulas that the runtime has one op for.
#ifndef GRAFT_TFL_OPTIMIZE_IDIOM_TD
#define GRAFT_TFL_OPTIMIZE_IDIOM_TD

include "tfl/optimize/op_groups.td"

// A constant with more axes or larger sizes would widen the formula's result.
def IsNumber : Define<(ins ValueT:$c, FloatT:$number, ValueT:$x),
    (All (Eq (FloatOf $c), $number), (Fits $c, $x))> {
  let summary = "Whether every element of `c` is this number, and `c` leaves the shape of `x` as it is.";
}
def IsNearNumber : Define<(ins ValueT:$c, FloatT:$number, ValueT:$x),
    (All (Near (FloatOf $c), $number), (Fits $c, $x))> {
  let summary = "`IsNumber`, for a number that graphs give with more or fewer digits.";
}
def IsBetween : Define<(ins ValueT:$c, FloatT:$low, FloatT:$high, ValueT:$x),
    (All (Ge (FloatOf $c), $low), (Le (FloatOf $c), $high), (Fits $c, $x))> {
  let summary = "`IsNumber`, for some number from `low` to `high`.";
}
def IsF32 : Define<(ins TypeT:$type), (Supported (Eq (ElementType $type), F32))> {
  let summary = "Whether the elements are of the one float type that every kernel takes.";
}
def IsLastAxis : Define<(ins IntsT:$axes, TypeT:$type),
    (Eq (Axes $axes, (Rank $type)), (List (Sub (Rank $type), 1)))> {
  let summary = "Whether the list holds the last axis, and no other.";
}

// One of the ways in which graphs write a part of a formula.
class Spelling<string stem_, string text_, dag pattern_, list<dag> guards_ = []> {
  string stem = stem_;
  string text = text_;
  dag pattern = pattern_;
  list<dag> guards = guards_;
}

// The places of the constant in the product of `$x`, a gate and a constant.
// `scale` is the mul or div that applies it, and `c` shows that in a summary.
class GatedProducts<Spelling gate, Op scale, string c> {
  defvar factor = (Arith_ConstantOp:$factor $_);
  list<Spelling> all = [
      Spelling<"ScaledInput", "(x" # c # ") * " # gate.text,
               (TFL_MulOp (either (scale $x, factor, TFL_AF_None), gate.pattern), TFL_AF_None)>,
      Spelling<"ScaledGate", "x * (" # gate.text # c # ")",
               (TFL_MulOp (either $x, (scale gate.pattern, factor, TFL_AF_None)), TFL_AF_None)>,
      Spelling<"ScaledProduct", "(x * " # gate.text # ")" # c,
               (scale (TFL_MulOp (either $x, gate.pattern), TFL_AF_None), factor, TFL_AF_None)>];
}

#endif // GRAFT_TFL_OPTIMIZE_IDIOM_TD
