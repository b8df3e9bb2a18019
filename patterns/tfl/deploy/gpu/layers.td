// Layers and products, in the forms that the GPU delegate reads.
#ifndef GRAFT_TFL_DEPLOY_GPU_LAYERS_TD
#define GRAFT_TFL_DEPLOY_GPU_LAYERS_TD

include "tfl/deploy/lowering/broadcasts.td"
include "tfl/targets/gpu/ops.td"

def FlattenBeforeFullyConnected : Pat<
    (TFL_FullyConnectedOp:$out $x, $weights, (with)), (ReshapeLike $rows, $out),
    [(IsRefused $out), (Terminating (IsGpuTensor $x)),
     (Let:$rows (like $out, (TFL_ReshapeOp $x, (ConstI32 (List -1, (Dim $weights, 1)))), (with "keep_num_dims", false))),
     (IsTaken $rows)]> {
  let summary = "fully_connected(x, w) -> reshape(fully_connected(reshape(x, [-1, width]), w))";
  let keepsQuantization = 1;
}

def SplitComputedBias : Pat<
    (OpGroup<GpuLayers>:$out (with "bias", F32Tensor:$bias, "fused_activation_function", $function)),
    (TFL_AddOp (like $out, (with "bias", (Const (Splat $bias, 0)), "fused_activation_function", TFL_AF_None)),
               (WithRank $bias, (Rank $out)), $function),
    [(Profitable (IsGpuTensor $bias)), (IsRefused $out), (Eq (Rank $bias), 1)]> {
  let summary = "layer(x, w, b) -> layer(x, w, 0) + b, if b is computed";
  let fidelity = Rounding;
}

def SwapRowsAndColumns : Define<(ins ValueT:$x),
    (TransposeBy $x, (List (Range 0, (Sub:$rows (Rank $x), 2)), (Add $rows, 1), $rows))>;

def AdjointToTranspose : Pat<
    (TFL_BatchMatMulOp:$out $x, $y, $adj_x, $adj_y, $_),
    (like $out, (If $adj_x, (SwapRowsAndColumns $x), $x), (If $adj_y, (SwapRowsAndColumns $y), $y), false, false),
    [(Terminating (Any $adj_x, $adj_y)), (Profitable (HasGpuElements $out))]> {
  let summary = "batch_matmul(x, y, adj_x, adj_y) -> batch_matmul(transpose(x), transpose(y))";
  let keepsQuantization = 1;
  let fidelity = Rounding;
}

def MatMulToFullyConnected : Pat<
    (TFL_BatchMatMulOp:$out F32Tensor:$x, F32Tensor:$y, false, false, $_),
    (ReshapeLike (TFL_FullyConnectedOp $x, (SwapRowsAndColumns (ReshapeTo $y, (Drop (Shape $y), -2))), (NoBias),
                                       TFL_AF_None, TFL_FCWO_Default, true, ?), $out),
    [(IsRefused $out), (AllAre (Take (Shape $y), -2), 1), (Profitable (IsGpuTensor $x))]> {
  let summary = "batch_matmul(x, y) -> fully_connected(x, transpose(y)), if y is one matrix";
  let fidelity = Rounding;
}

def TileBatchesOfMatMul : Pat<
    (TFL_BatchMatMulOp:$out $x, $y, false, false, $_),
    (like $out, (Tiled $x, (List $batches, (Drop (Shape $x), -2))), (Tiled $y, (List $batches, (Drop (Shape $y), -2)))),
    [(Let:$batches (Take (Shape $out), -2)), (Terminating (Ne (Take (Shape $x), -2), (Take (Shape $y), -2))),
     (IsRefused $out), (Profitable (All (F32Tensor $out), (Eq (NumGpuTensors $out), 2)))]> {
  let summary = "batch_matmul(x, y) -> batch_matmul(tile(x), tile(y)), if their batches broadcast";
  let fidelity = Rounding;
}

#endif // GRAFT_TFL_DEPLOY_GPU_LAYERS_TD
