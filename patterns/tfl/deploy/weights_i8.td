// --tfl-quantize-weights=i8: stores the weights of layers as bytes. A hybrid
// layer then quantizes its data as it runs, and multiplies integers.
#ifndef GRAFT_TFL_DEPLOY_WEIGHTS_I8_TD
#define GRAFT_TFL_DEPLOY_WEIGHTS_I8_TD

include "tfl/deploy/weights/narrowing.td"

def IsSpared : Fn<BoolT, (ins ValueT:$constant), "graft::IsSpared($constant)"> {
  let summary = "Whether the constant is among a model's smallest weights, which together are a twelfth of all.";
  let header = "graft/engine/passes/narrow_weights.h";
  let reach = 1;
}

def LargeWeights : Fragment<(ins $weights), (where
    (oneOf:$floats (Arith_ConstantOp:$stored $weights), (TFL_DequantizeOp (Arith_ConstantOp:$stored $weights))),
    (F32Tensor $floats), (IsFloat $weights),
    (Profitable (Because (All (Ge (NumElements $floats), 512), (Not (IsSpared $stored))),
                         "the weights are too few to be worth their error")))>;

// A filter over the colours of an image is slower as bytes, and all later layers
// magnify its error.
def ReadsColours : Define<(ins TypeT:$filter), (Le (Dim $filter, 3), 4)>;

def AsBytes : Define<(ins TensorT:$weights, IntT:$axis),
    (TFL_QConstOp (SpanningBytes:$type $weights, $axis), (Narrowed $weights, $type), (location "bytes"))> {
  let summary = "Builds the weights as bytes, with a scale for each index of an axis.";
}

// XNNPACK quantizes the data by rows of their last axis.
def InRows : Define<(ins ValueT:$x, IntT:$depth), (If (Surely (Eq (Dim $x, -1), $depth)), $x, (TFL_ReshapeOp $x, (ConstI32 (List -1, $depth))))>;

// XNNPACK takes a bias of f16 only beside a filter of f16.
def FloatBias : Fragment<(ins $bias), (oneOf
    (where (TFL_DequantizeOp:$floats (Arith_ConstantOp $halves)), (Let:$bias (Const (DequantizeKernel $halves, $floats)))),
    $bias)>;

// One index of the first axis, as a scan over layers takes of their stacked weights.
def OneRow : Fragment<(ins $table, $index), (where
    (TFL_SliceOp:$row $table, $begin, (Arith_ConstantOp $_)), (Eq (Shape $row), (WithAt (Shape $table), 0, 1)),
    (Let:$index (TFL_SliceOp $begin, (ConstI32 (List 0)), (ConstI32 (List 1)))))>;

let fidelity = Rounding in {

class HybridFullyConnected<int axis, int benefit> : Pat<
    (TFL_FullyConnectedOp:$layer F32Tensor:$x, (LargeWeights $w), (FloatBias $b), (with "weights_format", TFL_FCWO_Default)),
    (like $layer, (InRows $x, (Dim $w, 1)), (AsBytes $w, axis), $b, (with "asymmetric_quantize_inputs", true)),
    [], [], (addBenefit benefit)>;

def QuantizeFullyConnected : HybridFullyConnected<0, 0> {
  let summary = "fully_connected(x, w) -> the same, with w as bytes and a scale for each output";
}
// For the GPU delegate, and releases before 2.17.
def QuantizeFullyConnectedByOneScale : HybridFullyConnected<OneScale, -1> {
  let summary = "fully_connected(x, w) -> the same, with w as bytes of one scale";
}

def QuantizeConv : Pat<
    (TFL_Conv2DOp:$layer F32Tensor:$x, (LargeWeights $w), (with "bias", (FloatBias $b))),
    (like $layer, $x, (AsBytes $w, 0), $b),
    [(Profitable (Because (All (Ge (NumElements $w), 2048), (Not (ReadsColours $w))), "it is as fast on floats"))]> {
  let summary = "conv_2d(x, w) -> the same, with w as bytes and a scale for each output";
}

// The builtin reads one scale.
def QuantizeBatchMatMul : Pat<
    (TFL_BatchMatMulOp:$layer F32Tensor:$x, (LargeWeights $w), (with "adj_x", $_)),
    (like $layer, $x, (AsBytes $w, OneScale), (with "asymmetric_quantize_inputs", true))> {
  let summary = "batch_matmul(x, w) -> the same, with w as bytes of one scale";
}

// It takes bytes only on its right, and an einsum may put those of experts on either side. One matrix that has not
// become a fully_connected is more likely that of a resize.
def QuantizeLeftOfBatchMatMul : Pat<
    (TFL_BatchMatMulOp (LargeWeights $w), F32Tensor:$x, $adjW, $adjX, $_),
    (SwapLastAxes (TFL_BatchMatMulOp (If $adjX, $x, (SwapLastAxes $x)), (AsBytes $w, OneScale), false, (Not $adjW), true)),
    [(Profitable (Gt (Rank $w), 2))]> {
  let summary = "batch_matmul(w, x) -> transpose(batch_matmul(transpose(x), w as bytes of one scale))";
}

// The other convolutions stay on floats: XNNPACK dequantizes a constant as it loads
// the model. The filter is the second operand, with its outputs along `axis`.
class StoreFilterAsBytes<Op op, int axis, list<dag> guards = []> : Pat<
    (op:$layer $first, (LargeWeights $w), (with "bias", (FloatBias $b))),
    (like $layer, $first, (TFL_DequantizeOp (AsBytes $w, axis), (location "filter")), (with "bias", $b)),
    guards, [], (addBenefit -1)> {
  let ruleName = "StoreFilterAsBytes";
  let summary = "convolution(x, w) -> convolution(x, dequantize(w as bytes))";
}
def : StoreFilterAsBytes<TFL_Conv2DOp, 0, [(Profitable (Any (Not (ReadsColours $w)), (Ge (NumElements $w), 16384)))]>;
def : StoreFilterAsBytes<TFL_DepthwiseConv2DOp, 3>;
def : StoreFilterAsBytes<TFL_TransposeConvOp, 0>;
def : StoreFilterAsBytes<TFL_Conv3DOp, 4>;
def : StoreFilterAsBytes<TFL_Conv3DTransposeOp, 3>;

// With a scale for each row, a table has the bytes of a layer that is tied to it.
def QuantizeEmbedding : Pat<
    (oneOf:$out (TFL_GatherOp (LargeWeights $w), $indices, 0, 0),
                (where (TFL_GatherNdOp (LargeWeights $w), $indices), (Eq (Dim $indices, -1), 1)),
                (TFL_EmbeddingLookupOp $indices, (LargeWeights $w)), (OneRow (LargeWeights $w), $indices)),
    (ReshapeLike (TFL_EmbeddingLookupOp (TFL_ReshapeOp:$list (AsI32 $indices), (ConstI32 (List -1))), (AsBytes $w, 0),
                                        (returnType (WithShape $out, (WithAt (Shape $w), 0, (Dim $list, 0))))),
                 $out),
    [(Profitable (Because (Ge (NumElements $w), (Mul (Dim $w, 0), 32)), "its rows are too short for a scale each"))]> {
  let summary = "gather(w, i) -> embedding_lookup(i, w as bytes and a scale for each row)";
}
def QuantizeTable : Pat<
    (oneOf:$out (TFL_GatherOp (LargeWeights $w), $_, $_, $_), (TFL_GatherNdOp (LargeWeights $w), $_)),
    (TFL_DequantizeOp (like $out, (AsBytes:$table $w, OneScale), (returnType (WithElement $out, $table)))),
    [], [], (addBenefit -1)> {
  let summary = "gather(w, i) -> dequantize(gather(w as bytes of one scale, i))";
}

}

def TFL_WeightsI8 : RuleSet<"tfl-quantize-weights=i8", "Stores the weights of layers as bytes."> {
  let foldConstants = 0;
  let protectQuantized = 0;
}

#endif // GRAFT_TFL_DEPLOY_WEIGHTS_I8_TD
