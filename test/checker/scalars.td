// Ops on scalars and vectors are checked as those on tensors are.
//
// RUN: graft-check --rules=%s --trials=1000 > %t.mlir 2> %t; test $? = 1
// RUN: FileCheck %s < %t
// RUN: graft-check --run %t.mlir --rules=%s --disable-rule='*'
include "base/graft.td"
include "base/tensor.td"

def S_Dialect : Dialect { let name = "s"; }

class Binary<string name, string operation, Type type> : Op<S_Dialect, name, [Pure, Elementwise, SameOperandsAndResultType]> {
  let arguments = (ins type:$a, type:$b);
  let results = (outs type:$result);
  let kernel = (BinaryKernel<operation> $a, $b);
}

defvar Integer = AnyTypeOf<[I32, Index, SI16]>;
defvar IntegerLike = AnyTypeOf<[Integer, ShapedOf<["Tensor", "Vector"], [Integer]>]>;
def AddI : Binary<"addi", "Add", IntegerLike>;
def SubI : Binary<"subi", "Sub", IntegerLike>;
def MulI : Binary<"muli", "Mul", Integer>;
def DivI : Binary<"divi", "Div", Integer>;
def AddF : Binary<"addf", "Add", F32>;
def SubF : Binary<"subf", "Sub", F32>;

def Wraps : Pat<(SubI (AddI $x, $y), $y), (replaceWithValue $x)>;
def AddsZero : Pat<(AddI $x, (Arith_ConstantOp:$zero $_)), (replaceWithValue $x), [(IsAll $zero, 0)]>;

// CHECK-DAG: rule 'Overflows' is wrong
def Overflows : Pat<(DivI (MulI $x, $y), $y), (replaceWithValue $x)>;
// CHECK-DAG: rule 'Rounds' is wrong
def Rounds : Pat<(SubF (AddF $x, $y), $y), (replaceWithValue $x)>;
// CHECK-DAG: rule 'OnVectors' is wrong
def OnVectors : Pat<(SubI ShapedOf<["Vector"], [Index]>:$x, $y), (SubI $y, $x)>;

// CHECK: 5 rules: 2 passed on at least 1000 graphs each, 3 wrong, 0 unchecked
