// Lowers batch normalization to arithmetic by vectors, which then folds into the
// weights of a neighbouring layer.
#ifndef GRAFT_TF_TO_TFL_PREPARE_BATCH_NORM_TD
#define GRAFT_TF_TO_TFL_PREPARE_BATCH_NORM_TD

include "tf/builders.td"

// How far the mean lies from 0, in units of the result. Rounding x * f costs that
// many times the precision, which shows once mean * f is subtracted from it.
def MeanInOutputUnits : Define<(ins TensorT:$mean, TensorT:$variance, TensorT:$scale, FloatT:$epsilon),
    (MaxElement (UnaryKernel<"Abs"> (MulKernel (MulKernel $mean, $scale),
        (UnaryKernel<"Rsqrt"> (AddKernel $variance, (ScalarTensor $variance, $epsilon))))))>;

def TF_ScaledAndShifted : Define<(ins ValueT:$x, ValueT:$factor, ValueT:$offset, StrT:$format),
    (TF_AddV2Op (TF_MulOp $x, (TF_PerChannel $factor, $x, $format)), (TF_PerChannel $offset, $x, $format))>;
def TF_MeanPerChannel : Define<(ins ValueT:$x, StrT:$format),
    (TF_MeanOp $x, (ConstI32 (Without (Range 0, (Rank $x)), (List (TF_ChannelAxis $format)))), false)>;
def TF_StandIn : Define<(ins ValueT:$unused),
    (Const (Splat (WithShape $unused, (If (HasRank $unused), (Map $size, (Shape $unused), (If (IsKnown $size), $size, 0)),
                                          (List))), 0))> {
  let summary = "A constant that can replace a result which nothing uses.";
}

// Half-precision data are normalized in the type of their statistics.
def DecomposeFusedBatchNorm : Pattern<
    (TF_FusedBatchNormV3Op:$out $data, $scale, $offset, $given_mean, $given_variance, $epsilon, $_, $format, $training),
    [(TF_IdentityOp (TF_Converted
         (If (Surely (Le (MeanInOutputUnits $mean, $variance, $scale, $epsilon), F<"16">)),
             (TF_ScaledAndShifted $x, $f, (TF_SubOp $offset, (TF_MulOp $mean, $f)), $format),
             (TF_ScaledAndShifted (TF_SubOp $x, (TF_PerChannel $mean, $x, $format)), $f, $offset, $format)),
         $data)),
     (TF_StandIn $out__1), (TF_StandIn $out__2), (TF_StandIn $out__3), (TF_StandIn $out__4), (TF_StandIn $out__5)],
    [(Because (All (HasNoUse $out__1), (HasNoUse $out__2)), "the batch's mean or variance is used"),
     (Because (All (HasNoUse $out__3), (HasNoUse $out__4), (HasNoUse $out__5)), "a reserve space is used"),
     (Because (Any (HasRank $data), (All (Not $training), (Eq (TF_ChannelAxis $format), -1))),
              "the rank of x is unknown, and with it the axes around the channels"),
     (Let:$x (TF_Converted $data, $scale)),
     (Let:$mean (If $training, (TF_MeanPerChannel $x, $format), $given_mean)),
     (Let:$variance (If $training,
         (TF_MeanPerChannel (TF_SquaredDifferenceOp $x, (TF_PerChannel $mean, $x, $format)), $format), $given_variance)),
     (Let:$f (TF_MulOp $scale, (TF_RsqrtOp (TF_AddV2Op $variance, (ScalarLike $variance, $epsilon)))))]> {
  let summary = "FusedBatchNormV3(x) -> (x - mean) * f + offset, with f = scale * rsqrt(variance + epsilon)";
  let fidelity = Rounding;
}

def GlobalBatchNormToFused : Pat<
    (TF_BatchNormWithGlobalNormalizationOp $x, $mean, $variance, $beta, $gamma, $epsilon, $is_scaled),
    (TF_FusedBatchNormV3Op:$fused__0 $x, (If $is_scaled, $gamma, (ScalarLike $x, F<"1">)), $beta, $mean, $variance,
                                     $epsilon, (with "is_training", false))> {
  let fidelity = Rounding;
}

#endif // GRAFT_TF_TO_TFL_PREPARE_BATCH_NORM_TD
