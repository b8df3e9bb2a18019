// Ops that Micro lacks, at all or for some elements, as formulas of those that it has.
#ifndef GRAFT_TFL_DEPLOY_MICRO_FORMULAS_TD
#define GRAFT_TFL_DEPLOY_MICRO_FORMULAS_TD

include "tfl/deploy/lowering/lowering.td"

def CastTo : Define<(ins ValueT:$x, TypeT:$element), (TFL_CastOp $x, (returnType (WithElement $x, $element)))>;

// select reads a rank-1 condition along the first axis and select_v2 along the
// last, so such a condition gets unit axes behind it.
def SelectToSelectV2 : Pat<
    (TFL_SelectOp:$out $condition, $x, $y),
    (TFL_SelectV2Op (If (Any (Ne (Rank $condition), 1), (Eq (Rank $out), 1)), $condition,
                        (TFL_ReshapeOp $condition, (ConstI32 (List -1, (Repeat 1, (Sub (Rank $out), 1)))))),
                    $x, $y)> {
  let summary = "select(c, x, y) -> select_v2(c, x, y)";
  let keepsQuantization = 1;
}

def SelectIntegersByProducts : Pat<
    (TFL_SelectV2Op $condition, I32Tensor:$x, $y),
    (Plus (Times (CastTo $condition, I32), $x), (Times (CastTo (TFL_LogicalNotOp $condition), I32), $y))> {
  let summary = "select_v2(c, x, y), of i32 -> cast(c) * x + cast(not c) * y";
}

def NegateIntegers : Pat<(TFL_NegOp I32Tensor:$x), (Minus (ScalarI32 0), $x)> {
  let summary = "-x, of i32 -> 0 - x";
}

def CastToBoolByComparing : Pat<
    (where (TFL_CastOp:$out TensorOf<[F32, I32, I64]>:$x), (IsBool $out)), (TFL_NotEqualOp $x, (ScalarLike $x, 0))> {
  let summary = "cast(x), to booleans -> x != 0";
}

def ReduceAnyToReduceAll : Pat<
    (TFL_ReduceAnyOp $x, $axes, $keep), (TFL_LogicalNotOp (TFL_ReduceAllOp (TFL_LogicalNotOp $x), $axes, $keep))> {
  let summary = "reduce_any(x) -> not reduce_all(not x)";
}

// A quantized builtin rounds in its own way, so the result may be a step off.
def ComputeOnFloats : Pat<
    (OpGroup<[TFL_EluOp, TFL_ExpOp, TFL_GeluOp, TFL_HardSwishOp, TFL_LogOp, TFL_Relu0To1Op, TFL_Relu1Op, TFL_RsqrtOp,
              TFL_SqrtOp]>:$out TensorOf<[QI8, QI16]>:$x),
    (TFL_QuantizeOp (like $out, (TFL_DequantizeOp $x), (returnType (WithElement $out, F32))), (TypeOf $out)),
    [(IsRefused $out)]> {
  let summary = "op(x), quantized -> quantize(op(dequantize(x)))";
  let fidelity = FastMath;
  let keepsQuantization = 1;
}

#endif // GRAFT_TFL_DEPLOY_MICRO_FORMULAS_TD
