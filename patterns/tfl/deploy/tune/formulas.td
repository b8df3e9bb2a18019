// Ops that XNNPACK leaves to the builtin kernels, as ops that it takes.
#ifndef GRAFT_TFL_DEPLOY_TUNE_FORMULAS_TD
#define GRAFT_TFL_DEPLOY_TUNE_FORMULAS_TD

include "tfl/deploy/lowering/lowering.td"

def ExpandGeluByTanh : Pat<
    (TFL_GeluOp:$out F32Tensor:$x, true), (replaceWithValue $new), [(Let:$new (GeluByLogistic $x)), (Pays $new, $out)]> {
  let summary = "gelu(x), approximate -> x * logistic(x * (0.0714 * x^2 + 1.596))";
  let fidelity = Rounding;
}

def BroadcastByProduct : Pat<
    (TFL_BroadcastToOp:$out F32Tensor:$x, (Arith_ConstantOp $_)),
    (replaceWithValue $new),
    [(Let:$sizes (PadRank (Shape $x), (Rank $out))),
     (Let:$repeats (Map $axis, (Range 0, (Rank $out)), (If (Eq (At $sizes, $axis), 1), (Dim $out, $axis), 1))),
     (Profitable (Because (Le (Product $repeats), 64), "the ones would take too much room")), (Profitable (Not (IsConstant $x))),
     (Let:$new (Times $x, (Const (Splat (WithShape $x, $repeats), 1)))), (Pays $new, $out)]> {
  let summary = "broadcast_to(x) -> x * [1, 1, ...]";
}

// Each window has a pixel of `$x`, so no padding that is at most 0 wins.
def PadRectifiedWithZeros : Pat<
    (TFL_MaxPool2DOp:$out
        (TFL_PadV2Op:$padded (oneOf:$x (TFL_Conv2DOp (with "fused_activation_function", TFL_AF_Relu)), (TFL_ReluOp $_)),
                             (Arith_ConstantOp $pads), (Arith_ConstantOp $value)),
        TFL_PAD_Valid, $_, $_, $width, $height, $_),
    (replaceWithValue $new),
    [(HasOneUse $padded), (Le (FloatOf $value), 0), (Gt (Product (Gather (Shape $x), [1, 2])), 0),
     (AllAre (Gather $pads, [0, 1, 6, 7]), 0),
     (Because (Every $i, [2, 3, 4, 5], (Lt (At $pads, $i), (If (Lt $i, 4), (IntOf $height), (IntOf $width)))),
              "a window may hold only padding"),
     (Let:$new (like $out, (Padded $x, $pads))), (Pays $new, $out)]> {
  let summary = "max_pool_2d(padv2(relu(x), -inf)) -> max_pool_2d(pad(relu(x)))";
}

// What is masked must be finite.
def SelectByArithmetic : Pat<
    (TFL_SelectV2Op:$out $mask, F32Tensor:$x, (Arith_ConstantOp:$fill $_)),
    (replaceWithValue $new),
    [(IsFinite $fill), (Profitable (Eq (NumElements $fill), 1)),
     (Let:$kept (TFL_CastOp $mask, (returnType (WithElement $mask, F32)))),
     (Let:$new (Plus (Times $x, $kept), (Times (Minus (ScalarLike $x, 1), $kept), $fill))), (Pays $new, $out)]> {
  let summary = "select_v2(m, x, c) -> x * m + (1 - m) * c";
  let fidelity = FastMath;
}

#endif // GRAFT_TFL_DEPLOY_TUNE_FORMULAS_TD
