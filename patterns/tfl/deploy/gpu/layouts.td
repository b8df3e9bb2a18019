// Ops that the GPU delegate takes, and gets right, only in certain shapes.
#ifndef GRAFT_TFL_DEPLOY_GPU_LAYOUTS_TD
#define GRAFT_TFL_DEPLOY_GPU_LAYOUTS_TD

include "tfl/deploy/lowering/broadcasts.td"
include "tfl/targets/gpu/ops.td"

def KeepReducedAxes : Pat<
    (OpGroup<TFL_NumericReductionOps>:$out F32Tensor:$x, (Arith_ConstantOp $_), false),
    (ShapedAs (like $out, (with "keep_dims", true)), $out),
    [(IsRefused $out), (Profitable (All (Gt (Rank $x), 0), (Any (IsOp $out, TFL_MeanOp), (Eq (Rank $out), 0))))]> {
  let summary = "mean(x, axes) -> reshape(mean(x, axes, keep_dims))";
}

let keepsQuantization = 1 in {

// One op on scalar arguments may be the body of a reduction, which must stay one op.
def RaiseRank : Pat<
    (OpGroup<GpuUnaryOps # GpuArithmetic # [TFL_BatchMatMulOp, TFL_ConcatenationOp, TFL_CumsumOp, TFL_SoftmaxOp]<Op>>:$out),
    (ShapedAs $raised, $out),
    [(IsRefused $out), (Le (Rank $out), 4),
     (Profitable (Any (Gt (Rank $out), 0), (Some $x, (Operands $out), (Not (IsArgument $x))))),
     (Let:$raised (At (OnNewAxes $out, (Map $x, (DataOf $out), (WithRank $x, 4)), (Range (Sub 4, (Rank $out)), 4)), 0)),
     (IsTaken $raised)]> {
  let summary = "op(x, ...) -> reshape(op(reshape(x, [1, ...]), ...)), of rank 4";
}

def RaiseRankOfPad : Pat<
    (OpGroup<GpuPads>:$out $x, (Arith_ConstantOp $pads)), (ReshapeLike $raised, $out),
    [(IsRefused $out), (Lt (Rank $x), 4),
     (Let:$raised (like $out, (WithRank $x, 4), (ConstPads (List (Repeat 0, (Mul (Sub 4, (Rank $x)), 2)), (IntsOf $pads))))),
     (IsTaken $raised)]> {
  let summary = "pad(x) -> reshape(pad(reshape(x, [1, ...]))), of rank 4";
}

def TileAddends : Pat<
    (TFL_AddOp:$out $x, $y, $_), (replaceWithValue $sum),
    [(IsRefused $out), (Profitable (Eq (NumGpuTensors $out), 2)),
     (Let:$sum (like $out, (Tiled $x, (Shape $out)), (Tiled $y, (Shape $out)))), (IsTaken $sum)], [], (addBenefit -1)> {
  let summary = "x + y -> tile(x) + tile(y)";
}

def PackToConcatenation : Pat<
    (TFL_PackOp:$out $parts, $_, $axis),
    (ReshapeLike (TFL_ConcatenationOp
                     (Map $part, $parts, (ReshapeTo $part, (PadRank (WithAt (Shape $out), $axis, 1), (Max (Rank $out), 4)))),
                     (Sub (Axis $axis, (Rank $out)), (Rank $out)), TFL_AF_None), $out),
    [(IsRefused $out), (Profitable (All (HasGpuElements $out), (Gt (Rank $out), 1))),
     (Every $part, $parts, (SameElementType $part, $out))]> {
  let summary = "pack(x, ...) -> concatenation(reshape(x), ...)";
}

def FlattenGather : Pat<
    (TFL_GatherOp:$out $x, $indices, $given, 0), (ShapedAs $flat, $out),
    [(IsRefused $out), (Profitable (IsGpuTensor $x)), (Let:$axis (Axis $given, (Rank $x))),
     (Let:$flat (TFL_GatherOp (ReshapeTo $x, (List (Product (Take (Shape $x), $axis)), (Dim $x, $axis), 1,
                                                   (Product (Drop (Shape $x), (Add $axis, 1))))),
                              (WithRank (If (Le (Rank $indices), 1), $indices, (ReshapeTo $indices, (List (NumElements $indices)))), 1),
                              1, 0)),
     (IsTaken $flat)]> {
  let summary = "gather(x, i) -> reshape(gather(reshape(x, [before, n, 1, after]), reshape(i, [-1])))";
}

}

// The delegate leaves this op to the CPU, where it would fail on the gather.
def GatherToEmbeddingLookup : Pat<
    (TFL_GatherOp:$out F32Tensor:$table, 1DTensorOf<[I32]>:$indices, 0, 0), (TFL_EmbeddingLookupOp $indices, $table),
    [(Profitable (IsGpuConstant $table)), (IsRefused $out), (Ge (Rank $table), 2)]> {
  let summary = "gather(c, i) -> embedding_lookup(i, c)";
}

#endif // GRAFT_TFL_DEPLOY_GPU_LAYOUTS_TD
