// Comparisons and arithmetic.
#ifndef GRAFT_BASE_FUNCTIONS_NUMBERS_TD
#define GRAFT_BASE_FUNCTIONS_NUMBERS_TD

include "base/expr.td"

let header = "graft/runtime/functions/numbers.h" in {

def ToFloat : Fn<FloatT, (ins IntT:$n), "static_cast<double>($n)">, Conversion {
  let summary = "An integer as a float.";
}

// Two unknowns can be known to be equal: the same size of the same value.
let seesUnknown = 1 in {
  def EqInt : Fn<BoolT, (ins IntT:$a, IntT:$b), "graft::Equal($a, $b)">;
  def EqInts : Fn<BoolT, (ins IntsT:$a, IntsT:$b), "graft::Equal($a, $b)">;
}
class Compare<ExprType type, string operator>
    : Fn<BoolT, (ins type:$a, type:$b), "$a " # operator # " $b">;
class CompareFloats<string operator>
    : Fn<BoolT, (ins FloatT:$a, FloatT:$b), "$a.Beside($b) " # operator # " $b.Beside($a)">;
def EqFloat : CompareFloats<"==">;
def EqBool : Compare<BoolT, "==">;
def EqStr : Compare<StrT, "==">;
def EqValue : Compare<ValueT, "==">;
def EqValues : Fn<BoolT, (ins ValuesT:$a, ValuesT:$b), "graft::Equal($a, $b)">;
def EqType : Compare<TypeT, "==">;
def EqAttr : Fn<BoolT, (ins AttrT:$a, AttrT:$b), "graft::Equal($a, $b)"> {
  let seesUnknown = 1;
}
def Eq : Overloaded<[EqInt, EqFloat, EqInts, EqBool, EqStr, EqValue, EqValues, EqType, EqAttr]> {
  let summary = "Whether two things of one type are equal. Floats are compared at the lower of their precisions.";
}
class NotEq<ExprType type> : Define<(ins type:$a, type:$b), (Not (Eq $a, $b))>;
def Ne : Overloaded<!foreach(type, [IntT, FloatT, IntsT, BoolT, StrT, ValueT, TypeT, AttrT],
                             NotEq<type>)> {
  let summary = "The negation of `Eq`.";
}

class Ordering<string operator>
    : Overloaded<[Compare<IntT, operator>, CompareFloats<operator>]> {
  let summary = "a " # operator # " b";
}
def Lt : Ordering<"<">;
def Le : Ordering<"<=">;
def Gt : Ordering<">">;
def Ge : Ordering<">=">;

def Near : Fn<BoolT, (ins FloatT:$a, FloatT:$b), "graft::Near($a, $b)"> {
  let summary = "Whether two floats agree to one part in a million, as a constant typed with fewer digits does.";
}

class Arithmetic<string operation, string summary_> : Overloaded<[
    Fn<IntT, (ins IntT:$a, IntT:$b), "graft::Apply(graft::Arithmetic::k" # operation # ", $a, $b)">,
    Fn<FloatT, (ins FloatT:$a, FloatT:$b), "graft::Apply(graft::Arithmetic::k" # operation # ", $a, $b)">]> {
  let summary = summary_;
}
def Add : Arithmetic<"Add", "a + b. Unknown if an integer overflows.">;
def Sub : Arithmetic<"Sub", "a - b">;
def Mul : Arithmetic<"Mul", "a * b">;
def Div : Arithmetic<"Div", "a / b. For integers it rounds down, and is unknown if b is 0.">;
def Mod : Arithmetic<"Mod", "What remains of a / b, with the sign of b.">;
def Min : Arithmetic<"Min", "The smaller of two numbers.">;
def Max : Arithmetic<"Max", "The larger of two numbers.">;

def IsPowerOfTwo : Fn<BoolT, (ins FloatT:$number), "graft::IsPowerOfTwo($number)"> {
  let summary = "Whether the magnitude is 2 to an integer power, so that dividing by it is exact.";
}

}

class IsKnownOf<ExprType type> : Fn<BoolT, (ins type:$x), "graft::IsKnown($x)"> {
  let seesUnknown = 1;
}
def IsKnown : Overloaded<!foreach(type, [IntT, FloatT, IntsT, StrT, TypeT, AttrT, TensorT, ValueT],
                                  IsKnownOf<type>)> {
  let summary = "Whether an expression has a value, a list a length, or an optional attribute or operand is given. Never unknown.";
}
def Surely : Fn<BoolT, (ins BoolT:$guard), "graft::Holds($guard)"> {
  let summary = "Whether a guard is true. Never unknown, so it can choose between the branches of an `If`.";
  let seesUnknown = 1;
}

#endif // GRAFT_BASE_FUNCTIONS_NUMBERS_TD
