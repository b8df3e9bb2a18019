// --tfl-fold-fp16: stores as f32 the weights that a model keeps as f16.
#ifndef GRAFT_TFL_DEPLOY_FP16_TD
#define GRAFT_TFL_DEPLOY_FP16_TD

include "tfl/ops.td"

def FoldFp16Dequantize : Pat<
    (TFL_DequantizeOp:$out (Arith_ConstantOp $weights)), (Const (DequantizeKernel $weights, $out))> {
  let summary = "dequantize(c) -> c as f32, if it is f16";
}

def TFL_FoldFp16 : RuleSet<"tfl-fold-fp16", "Folds each DEQUANTIZE of f16 into its weights, which doubles their size."> {
  let foldConstants = 0;
  let quiet = 1;
  let removesWhere = (All (Any (IsOp $_op, TFL_DequantizeOp), (Eq (OpName $_op), "tflite.DEQUANTIZE")),
                          (SameElementType (OperandAt $_op, 0), F16));
}

#endif // GRAFT_TFL_DEPLOY_FP16_TD
