// Rules that are wrong on too few values for random inputs to find one.

// RUN: graft-check --rules=%s --trials=50 2>&1 | FileCheck %s --check-prefix=PLAIN
// PLAIN: 3 rules: 3 passed

// RUN: not graft-check --rules=%s --trials=50 --prove 2>&1 > %t.mlir | FileCheck %s
// CHECK: 3 rules: 0 passed, 3 wrong, 0 unchecked, 0 structural, 0 proved

// RUN: FileCheck %s --check-prefix=FILE < %t.mlir
// FILE: Rule NeverFive
// FILE: Input {{.*}}-1840700269
// FILE: Rule OutsideBand

// The counterexample replays.
// RUN: not graft-check --rules=%s --trials=50 --prove --only-rule=OutsideRoundedBand > %t.band.mlir
// RUN: graft-check --run %t.band.mlir
// RUN: not graft-check --run %t.band.mlir --rules=%s --only-rule=OutsideRoundedBand

include "tfl/ops.td"

def Number : Fragment<(ins $n, $x), (where (Arith_ConstantOp:$c $_), (IsAll $c, $n), (Fits $c, $x))>;

// 7 has an inverse among integers that wrap around.
def NeverFive : Pat<
    (TFL_EqualOp (TFL_MulOp I32Tensor:$x, (Number F<"7">, $x), TFL_AF_None), (Number F<"5">, $x)),
    (TFL_LessOp $x, $x)>;

// The band is around the cube root of 1000.3, which the rule does not name.
class DropsBand<int benefit> : Pat<
    (TFL_NegOp F32Tensor:$x),
    (TFL_SelectV2Op
        (TFL_LessOp (TFL_AbsOp (TFL_SubOp (TFL_MulOp (TFL_SquareOp $x), $x, TFL_AF_None),
                                          (ScalarLike $x, F<"1000.3">), TFL_AF_None)),
                    (ScalarLike $x, F<"0.001">)),
        $x, (TFL_SubOp (ScalarLike $x, 0), $x, TFL_AF_None)),
    [], [], (addBenefit benefit)>;
def OutsideBand : DropsBand<0>;
def OutsideRoundedBand : DropsBand<-1> { let fidelity = Rounding; }
