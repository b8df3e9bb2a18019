// RUN: %tblgen -dump-tree %s | FileCheck %s --strict-whitespace --match-full-lines
// RUN: %tblgen -gen-rewriters %s | FileCheck %s --check-prefix=CPP
include "ops.td"

def OfB : Pat<(AOp (BOp $input)), (COp $input), [(IsFloat $input), (HasOneUse $input)]> {
  let summary = "a(b(x)) -> c(x)";
}
def OfBAgain : Pat<(AOp (BOp $x)), (BOp $x), [(IsFloat $x)]>;
def OfC : Pat<(AOp (COp $x)), (BOp $x)>;
def Matt : Pat<(PaintOp $_, $x, "matt"), (AOp $x)>;
def Gloss : Pat<(PaintOp $_, $x, "gloss"), (BOp $x)>;

//      CHECK:t.a
// CHECK-NEXT:  switch op.operand(0)
// CHECK-NEXT:    case t.b as op_0
// CHECK-NEXT:      if IsFloat $input
// CHECK-NEXT:        try OfB (benefit 2)
// CHECK-NEXT:          given HasOneUse $input
// CHECK-NEXT:        try OfBAgain (benefit 2)
// CHECK-NEXT:    case t.c as op_0
// CHECK-NEXT:      try OfC (benefit 2)
// CHECK-NEXT:t.paint
// CHECK-NEXT:  switch op.attr(1)
// CHECK-NEXT:    case "matt"
// CHECK-NEXT:      try Matt (benefit 1)

// CPP: // OfB: a(b(x)) -> c(x) (tree.td:5)
// CPP-NEXT: {{.*}} bool AdmitsOfB(Rewriter& rw, Value input)
// CPP: bool MatchAOp(Rewriter& rw, Op op)
// CPP: switch (Inspect(rw, op.operand(0), op_0))
// CPP: switch (KeyOf(op.attr(1)))
// CPP-NEXT: case StringKey("matt"):
