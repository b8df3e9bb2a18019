// What a verdict of --prove says.

// RUN: not graft-check --rules=%s --trials=20 --prove --shapes=8 2>&1 | FileCheck %s

// RUN: not graft-check --rules=%s --prove --mutate 2>&1 | FileCheck %s --check-prefix=MODE
// MODE: --prove goes only with the plain check of rule sets
// RUN: not graft-check --rules=%s --prove --shapes=0 2>&1 | FileCheck %s --check-prefix=SHAPES
// SHAPES: --shapes goes with --prove, and is from 1 to

include "tf/ops.td"
include "tfl/ops.td"

defvar Plain = TFL_AF_None;

// CHECK-DAG: 'SwapSub' is proved bit for bit for all values, on {{[0-9]+}} shapes ({{[^)]*}}f32{{[^)]*}}){{$}}
def SwapSub : Pat<(TFL_SubOp $a, $b, Plain), (TFL_NegOp (TFL_SubOp $b, $a, Plain))>;

// Nothing reads these constants, so the proof is for all of their values too.
// CHECK-DAG: 'CombineFactors' is proved bit for bit for all values, on {{[0-9]+}} shapes (i32){{$}}
def CombineFactors : Pat<
    (TFL_MulOp (TFL_MulOp I32Tensor:$x, (Arith_ConstantOp $a), Plain), (Arith_ConstantOp $b), Plain),
    (TFL_MulOp $x, (Const (MulKernel $a, $b)), Plain)>;

// CHECK-DAG: 'MaximumOfZero' is proved bit for bit {{.*}} (f32); constants that are read stay as drawn{{$}}
def MaximumOfZero : Pat<(TFL_MaximumOp F32Tensor:$x, (Arith_ConstantOp:$c $_)), (TFL_ReluOp $x),
    [(IsAll $c, 0), (Fits $c, $x)]>;

// CHECK-DAG: 'AbsAfterReshape' is proved bit for bit {{.*}}; inputs of sizes or indices stay as drawn
def AbsAfterReshape : Pat<(TFL_ReshapeOp (TFL_AbsOp F32Tensor:$x), (TFL_NegOp:$shape $_)),
    (TFL_AbsOp (TFL_ReshapeOp $x, $shape))>;

// CHECK-DAG: 'DropSign' is proved bit for bit {{.*}} of 2 variants
def DropSign : Pat<(TFL_SquareOp (oneOf (TFL_NegOp F32Tensor:$x), (TFL_AbsOp F32Tensor:$x))), (TFL_SquareOp $x)>;

// CHECK-DAG: 'TanBySinAndCos' is proved over the reals {{.*}}; given that tan = sin / cos
def TanBySinAndCos : Pat<(TF_TanOp F32Tensor:$x), (TF_DivOp (TF_SinOp $x), (TF_CosOp $x))> {
  let fidelity = Rounding;
}

// It is right but for 1e-17 or less.
// CHECK-DAG: warning: rule 'CapTanh' is not proved: the solver finds a difference over the reals
def CapTanh : Pat<(TFL_TanhOp F32Tensor:$x), (TFL_TanhOp (TFL_MinimumOp $x, (ScalarLike $x, 20)))> {
  let fidelity = Rounding;
}

// No real number is the root of a negative one, so anything would follow.
// CHECK-DAG: warning: rule 'OfNoNumber' is not proved: no values meet the assumptions
def OfNoNumber : Pat<(TFL_SqrtOp (TFL_NegOp:$negative (TFL_ExpOp F32Tensor:$_))), (TFL_LogOp $negative)> {
  let fidelity = Rounding;
}

// CHECK-DAG: warning: rule 'WhereAbs' is not proved: 'tfl.where' has no symbolic form
def WhereAbs : Pat<(TFL_WhereOp:$out (TFL_AbsOp F32Tensor:$x)), (TFL_WhereOp $x, (returnType $out))>;

// CHECK: 0 wrong, 0 unchecked, 0 structural, 6 proved
