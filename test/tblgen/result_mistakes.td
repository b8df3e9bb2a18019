// RUN: %mistakes
include "ops.td"

// CHECK: [[#@LINE+1]]:5: error: in rule 'Misspelt': '$inptu' is not bound; did you mean '$input'?
def Misspelt : Pat<(AOp $input), (BOp $inptu)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'Unbound': '$other' is not bound; the names are $x, $y
def Unbound : Pat<(PairOp $x, $y), (BOp $other)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'Rebound': '$x' is defined twice
def Rebound : Pat<(AOp $x), (BOp (COp:$x $x))>;

// CHECK: [[#@LINE+2]]:5: error: in rule 'Several': PairOp takes 2 arguments (x, y), but has 1
// CHECK-NEXT: [[#@LINE+1]]:5: error: in rule 'Several': '$z' is not bound
def Several : Pat<(AOp $x), (PairOp $z)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'AttrForValue': 'x' of AOp must be a value, but $value is an attribute (any attribute); (Arith_ConstantOp ...) makes a value of a constant
def AttrForValue : Pat<(HoldOp $value), (AOp $value)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'ValueForAttr': 'value' of HoldOp must be an attribute, but $x is a value
def ValueForAttr : Pat<(AOp $x), (HoldOp $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'NoSuchCase': 'finish' of PaintOp must be matt or gloss, but is "satin"
def NoSuchCase : Pat<(AOp $x), (PaintOp Red, $x, "satin")>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'Blank': '?' and '$_' can stand only for an optional operand or attribute
def Blank : Pat<(AOp $_), (BOp $_)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'NoType': the result type of (CastOp $x) cannot be inferred; give it a (returnType ...)
def NoType : Pat<(AOp $x), (BOp (CastOp $x))>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'TooFewTypes': TwoOp has 2 results, but its returnType lists 1
def TooFewTypes : Pat<(TwoOp $x), (TwoOp $x, (returnType $x))>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'TooFewResults': TwoOp has 2 results, but the rule gives 1 value
def TooFewResults : Pat<(TwoOp $x), (AOp $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'TooManyResults': AOp has 1 result, but the rule gives 2 values; pick one with a name such as $op__0
def TooManyResults : Pat<(AOp $x), (TwoOp $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'WholeOp': 'x' of BOp must be a value, but (TwoOp $x) is an op with 2 results; name one of its results, as in $op__0
def WholeOp : Pat<(AOp $x), (BOp (TwoOp $x))>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'StrayEither': (either $x, $y) belongs in a source pattern
def StrayEither : Pat<(PairOp $x, $y), (BOp (either $x, $y))>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'EarlyDirective': BOp takes 1 argument (x), but has 0
def EarlyDirective : Pat<(AOp $x), (BOp (location $x), $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'Placeholder': '$1' stands for nothing in "f($1)", which is given 1 argument
def Placeholder : Pat<(AOp $x), (NativeCodeCall<"f($1)"> $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'VoidOperand': 'x' of BOp must be a value, but (NativeCodeCallVoid<{{"f\(\)"|\.\.\.}}>) is 0 values
def VoidOperand : Pat<(AOp $x), (BOp (NativeCodeCallVoid<"f()">))>;
