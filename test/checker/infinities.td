// A rule of rounding keeps the infinity at a pole, and a rule on a group is never taken for a renaming.
// RUN: not graft-check --rules=%s --trials=200 2>&1 >/dev/null | FileCheck %s
// CHECK-DAG: 'FlipPole' is wrong as rounding
// CHECK-DAG: 0 passed, 1 wrong, 1 unchecked, 0 structural

include "tfl/ops.td"

def FlipPole : Pat<
    (TFL_RsqrtOp (TFL_AbsOp:$size F32Tensor:$x)),
    (TFL_DivOp (ScalarLike $x, -1), (TFL_SubOp (ScalarLike $x, 0), (TFL_SqrtOp $size), TFL_AF_None), TFL_AF_None)> {
  let fidelity = Rounding;
}

def Never : Pat<(OpGroup<[TFL_SinOp, TFL_CosOp]>:$out), (Const (Splat $out, 0)), [(Lt (Rank $out), 0)]>;
