// RUN: %tblgen -dump-tree %s | FileCheck %s --strict-whitespace --match-full-lines
// RUN: %tblgen -gen-rewriters %s | FileCheck %s --check-prefix=CPP

// Twice the choices are the square of the combinations, and under twice the code.
// RUN: %tblgen -gen-rewriters %s | wc -l > %t.few
// RUN: sed 's/^defvar Operand = .*/defvar Operand = (Four (Four $x));/' %s > %t.td
// RUN: %tblgen -gen-rewriters %t.td | wc -l > %t.many
// RUN: awk 'NR == 1 { few = $1 } NR == 2 { exit !(few < $1 && $1 < 2 * few) }' %t.few %t.many
include "ops.td"

def Spelled : Fragment<(ins $x), (oneOf (AOp $x), (where (PairOp (either $x, $y)), (IsArgument $y)))>;
def Four : Fragment<(ins $x), (Spelled (Spelled (Spelled (Spelled $x))))>;
defvar Operand = (Four $x);

def Grouped : Pat<(COp (OpGroup<[AOp, BOp]> $x)), (BOp $x)>;
def Searched : Pat<(CastOp Operand), (BOp $x)>;
def AlsoGrouped : Pat<(MaybeOp (AOp $x), $_), (BOp $x)>;

//      CHECK:t.c
// CHECK-NEXT:  switch op.operand(0)
// CHECK-NEXT:    case t.a, t.b as op_0
// CHECK-NEXT:      try Grouped (benefit 2)
// CHECK-NEXT:t.cast
// CHECK-NEXT:  switch op.operand(0)
// CHECK-NEXT:    case t.a, t.pair as op_0
// CHECK-NEXT:      search Searched (benefit 5)
// CHECK-NEXT:        Spelled 1: (AOp $x)
// CHECK-NEXT:        Spelled 2: (PairOp (either $x, $y))
//      CHECK:        given IsArgument $y (in Spelled 2)

// A snippet's #line has the path by which its file was opened.
// CPP: #line {{[0-9]+}} "/{{.*}}/base/functions/values.td"

// A function that rules share is named for what it does.
// CPP: // Grouped: c(a|b(x)) -> b(x)
// CPP: bool BuildB(Rewriter& rw, Value x)
