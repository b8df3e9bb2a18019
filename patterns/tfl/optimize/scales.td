// A constant that multiplies or divides just after a layer, or just before it,
// goes into its weights.
#ifndef GRAFT_TFL_OPTIMIZE_SCALES_TD
#define GRAFT_TFL_OPTIMIZE_SCALES_TD

include "tfl/optimize/layer.td"

// How weights are stored: the ops that give them, which `scaled` builds anew
// from `(compute weights, factors)`.
class Storage<string stem_, string text_, dag pattern_, dag scaled_> {
  string stem = stem_;
  string text = text_;
  dag pattern = pattern_;
  dag scaled = scaled_;
}

class Plain<Callable compute, dag factors>
    : Storage<"", "", (Arith_ConstantOp $stored), (Const (compute $stored, factors))>;

// The scales change with the weights. Those are rounded first, so that each
// keeps its integer.
class Quantized<dag factors> : Storage<"Quantized", ", where w = dequantize(quantize(constant))",
    (TFL_DequantizeOp (TFL_QuantizeOp (Arith_ConstantOp $stored), $qtype)),
    (TFL_DequantizeOp (TFL_QuantizeOp (Const (MulKernel (FloatsOf $w), factors)),
                                      (ScaledQuantization (WithElement $stored, $qtype), factors)))>;

class ScaleRule<dag source, dag result, list<dag> guards, Callable compute, Storage storage> : Pat<
    source, result,
    guards # [(Because (IsFinite !if(!eq(compute, MulKernel), (ConstantOf $c), (DivKernel (ScalarTensor $c, 1), $c))),
                       "the factor is not finite")]> {
  let fidelity = Rounding;
  let keepsQuantization = !eq(storage.stem, "Quantized");
}

class AlongOutputs<TFL_Layer layer> {
  dag factors = (ReshapeKernel $c, (WithAt (Repeat 1, (Rank $w)), layer.outputAxis, -1));
}

// A fused activation would stand between the weights and the constant.
class ScaleAfter<TFL_Layer layer, Op scale, Callable compute, string sign, Storage storage> : ScaleRule<
    (scale TFL_LayerOf<layer, (ins $x), (ins storage.pattern:$w), (ins $b), (ins TFL_AF_None)>.pattern:$mid,
           (Arith_ConstantOp:$c $_), $activation),
    TFL_LayerOf<layer, (ins $x), (ins storage.scaled),
                (ins (If (IsNone $b), $b, (Const (compute (Flat (FloatsOf $b)), (Flat $c))))),
                (ins $activation)>.pattern,
    [(HasOneUse $mid), (IsFloat $mid), (IsPerChannel $c, $mid), (HasKnownBias $b, (Dim $mid, -1)),
     (IsClamp $activation)] # layer.guards #
    // Its shape is an operand, which may disagree with the weights.
    !if(!eq(layer, TFL_TransposeConv), [(Eq (Dim $w, 0), (Dim $mid, -1))], []<dag>),
    compute, storage> {
  let summary = layer.op.opName # "(x, w, b)" # sign # "c -> " #
                layer.op.opName # "(x, w" # sign # "c, b" # sign # "c)" # storage.text;
}

// Large weights that something else uses, as an embedding does, are not copied.
class ScaleBefore<TFL_Layer layer, Op scale, Callable compute, string sign, Storage storage> : ScaleRule<
    TFL_LayerOf<layer, (ins (scale:$mid $x, (Arith_ConstantOp:$c $_), TFL_AF_None)), (ins storage.pattern:$w),
                (ins $b), (ins $activation)>.pattern,
    TFL_LayerOf<layer, (ins $x), (ins storage.scaled), (ins $b), (ins $activation)>.pattern,
    [(Any (HasOneUse $mid), (FeedsOnlyLayers $mid)), (IsFloat $mid), (IsPerInputChannel $c, $x, $w),
     (Profitable (Any (HasOneUse $w), (Le (NumElements $w), 65536)))] # layer.guards,
    compute, storage> {
  let summary = layer.op.opName # "(x" # sign # "c, w) -> " # layer.op.opName # "(x, w" # sign # "c)" # storage.text;
}

foreach layer = TFL_Layers in {
  defvar factors = AlongOutputs<layer>.factors;
  def FoldMulInto # layer.stem : ScaleAfter<layer, TFL_MulOp, MulKernel, " * ", Plain<MulKernel, factors>>;
  def FoldDivInto # layer.stem : ScaleAfter<layer, TFL_DivOp, DivKernel, " / ", Plain<DivKernel, factors>>;
}

foreach layer = TFL_CommonLayers in {
  def FoldMulIntoQuantized # layer.stem
      : ScaleAfter<layer, TFL_MulOp, MulKernel, " * ", Quantized<AlongOutputs<layer>.factors>>;
  foreach storage = [Plain<MulKernel, (Flat $c)>, Quantized<(Flat $c)>]<Storage> in
    def FoldMulIntoFollowing # storage.stem # layer.stem
        : ScaleBefore<layer, TFL_MulOp, MulKernel, " * ", storage>;
  def FoldDivIntoFollowing # layer.stem
      : ScaleBefore<layer, TFL_DivOp, DivKernel, " / ", Plain<DivKernel, (Flat $c)>>;
}

// Attention scales its scores, which are larger than the queries that they come
// from. Next to the layer that gives those, the rules above take the factor.
def LiftScaleOfAttention : Pat<
    (TFL_MulOp (TFL_BatchMatMulOp:$scores
                   (TFL_TransposeOp:$heads
                       (TFL_ReshapeOp:$split
                           (TFL_FullyConnectedOp:$queries $_, (Arith_ConstantOp:$w $_), $b, $activation, $format, $_, $_),
                           $shape),
                       $perm),
                   $keys, $adjX, $adjY, $asymmetric),
               (Arith_ConstantOp:$c $_), TFL_AF_None),
    (TFL_BatchMatMulOp
        (TFL_TransposeOp (TFL_ReshapeOp (TFL_MulOp $queries, $c, TFL_AF_None), $shape, (returnType $split)), $perm),
        $keys, $adjX, $adjY, $asymmetric),
    [(HasOneUse $scores), (HasOneUse $heads), (HasOneUse $split), (HasOneUse $queries), (Eq (Rank $c), 0),
     (IsFinite $c),
     (Profitable (Because (All (Eq $activation, "NONE"), (Eq $format, "DEFAULT"), (HasKnownFloats $w),
                               (HasKnownBias $b, (Dim $w, 0))), "the layer could not take the factor"))]> {
  let summary = "batch_matmul(transpose(reshape(q)), k) * c -> batch_matmul(transpose(reshape(q * c)), k), "
                "where q = fully_connected(...)";
  let fidelity = Rounding;
}

#endif // GRAFT_TFL_OPTIMIZE_SCALES_TD
