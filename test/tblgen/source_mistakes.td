// RUN: %mistakes
include "ops.td"

// CHECK: source_mistakes.td:[[#@LINE+1]]:5: error: in rule 'TooFew': PaintOp takes 3 arguments (color, x, finish), but has 2
def TooFew : Pat<(PaintOp $color, $x), (AOp $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'NotAnOp': (Rank $x) cannot stand there in a source pattern: it is not an op
def NotAnOp : Pat<(AOp (Rank $x)), (BOp $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'OpTwice': '$op' is defined twice
def OpTwice : Pat<(PairOp (AOp:$op $x), (BOp:$op $y)), (BOp $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'TwoKinds': '$x' is defined twice, as an attribute and as a value
def TwoKinds : Pat<(PaintOp $x, $x, $_), (HitOp "", (variadic))>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'AttrAtOperand': 'x' is an operand, but I32Attr matches an attribute; for a constant, write (Arith_ConstantOp ...)
def AttrAtOperand : Pat<(AOp I32Attr:$x), (BOp $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'OpAtAttr': 'value' is an attribute, but (AOp $x) matches a value
def OpAtAttr : Pat<(HoldOp (AOp $x)), (BOp $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'NoResult': StoreOp has no result to be an operand
def NoResult : Pat<(AOp (StoreOp $x)), (BOp $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'NoSuchResult': $two has 2 results, so there is no $two__2
def NoSuchResult : Pat<(AOp (TwoOp:$two__2 $x)), (BOp $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'EitherOfThree': either takes 2 operands, but has 3
def EitherOfThree : Pat<(ManyOp (either $x, $y, $z)), (BOp $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'EitherOfAttr': either in PaintOp must stand for two single operands
def EitherOfAttr : Pat<(PaintOp (either $color, $x), $_), (BOp $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'NotVariadic': 'x' is one operand, so (variadic ...) cannot match it
def NotVariadic : Pat<(AOp (variadic $x)), (BOp $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'OpAtRegion': 'body' is a region: match it with a name, or with (region (SomeOp ...))
def OpAtRegion : Pat<(ReduceOp $x, (AOp $y)), (BOp $x)>;

// CHECK: [[#@LINE+1]]:5: error: in rule 'BadBenefit': its benefit must be (addBenefit N)
def BadBenefit : Pat<(AOp $x), (BOp $x), [], [], (addBenefit "much")>;

// A mistake in a family is reported at its rule, and at the use of the family.
multiclass Family<Op op> {
  // CHECK: [[#@LINE+1]]:7: error: in rule 'PairsRule': PairOp takes 2 arguments
  def Rule : Pat<(op $x), (BOp $x)>;
}
// CHECK-NEXT: [[#@LINE+1]]:{{[0-9]+}}: note: instantiated here
defm Pairs : Family<PairOp>;
