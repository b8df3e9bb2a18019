// RUN: %mistakes
include "ops.td"

class Guarded<dag guard> : Pat<(PaintOp $color, $x, $finish), (AOp $x), [guard]>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'NotATruth': a guard must be a truth value, but (Rank $x) is an integer
def NotATruth : Guarded<(Rank $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'Arity': Rank takes 1 argument (type), but (Rank $x, 1) has 2
def Arity : Guarded<(Eq (Rank $x, 1), 2)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'Argument': argument 'end' of Take must be an integer, but $x is a value; (IntOf ...) reads a constant
def Argument : Guarded<(IsStatic (Take (Shape $x), $x))>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'Overload': Le cannot take (Ints (Shape $x), Int 4); it takes (Int, Int) or (Float, Float)
def Overload : Guarded<(Le (Shape $x), 4)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'AttrKind': Lt cannot take (Attr $finish, Int 1)
def AttrKind : Guarded<(Lt $finish, 1)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'Subject': the subject of I32Attr must be an attribute, but $x is a value
def Subject : Guarded<(I32Attr:$x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'Branches': the branches of If differ: "one" is a string, and (Shape $x) is a list of integers
def Branches : Guarded<(IsKnown (If (IsFloat $x), "one", (Shape $x)))>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'Float': F<"half"> is not a number
def Float : Guarded<(IsAll $x, F<"half">)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'Builds': BOp is an op, which only the result of a rule can build
def Builds : Guarded<(HasOneUse (BOp $x))>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'Native': NativeCodeCall<"f($0)"> cannot stand in a guard, Every or Map; declare an Fn
def Native : Guarded<(NativeCodeCall<"f($0)"> $x)>;

def Faulty : Define<(ins ValueT:$value), (HasOneUse $valve)>;
// CHECK: [[#@LINE+1]]:5: error: in rule 'InDefine': in 'Faulty': '$valve' is not bound; did you mean '$value'?
def InDefine : Guarded<(Faulty $x)>;

// Each level doubles the expression, to 2^40 parts.
def Doubled0 : Define<(ins ValueT:$x), (HasOneUse $x)>;
foreach i = 1...40 in {
  defvar half = !cast<Define>("Doubled" # !sub(i, 1));
  def Doubled # i : Define<(ins ValueT:$x), (All (half $x), (half $x))>;
}
// CHECK: [[#@LINE+1]]:5: error: in rule 'Huge': an expression is nested more than 200 deep or has more than 200000 parts
def Huge : Guarded<(Doubled40 $x)>;
