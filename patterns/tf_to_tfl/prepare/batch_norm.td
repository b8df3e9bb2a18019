// Lowers batch normalization to a multiply and an add, which then fold into the
// weights of a neighbouring layer.
#ifndef GRAFT_TF_TO_TFL_PREPARE_BATCH_NORM_TD
#define GRAFT_TF_TO_TFL_PREPARE_BATCH_NORM_TD

include "tf/builders.td"

// How far the mean lies from 0, in units of the result. Rounding x * f costs that
// many times the precision, which shows once mean * f is subtracted from it.
def MeanInOutputUnits : Define<(ins TensorT:$mean, TensorT:$scale, TensorT:$variance, FloatT:$epsilon),
    (MaxElement (UnaryKernel<"Abs">
        (DivKernel (MulKernel $mean, $scale), (UnaryKernel<"Sqrt"> (AddKernel $variance, (ScalarTensor $variance, $epsilon))))))>;

def TF_ScaledAndShifted : Define<(ins ValueT:$x, ValueT:$factor, ValueT:$offset, StrT:$format),
    (TF_AddV2Op (TF_MulOp $x, (TF_PerChannel $factor, $x, $format)), (TF_PerChannel $offset, $x, $format))>;
def TF_NormalizedBy : Define<(ins ValueT:$x, ValueT:$mean, ValueT:$factor, ValueT:$offset, StrT:$format, BoolT:$isNearZero),
    (If $isNearZero, (TF_ScaledAndShifted $x, $factor, (TF_SubOp $offset, (TF_MulOp $mean, $factor)), $format),
                     (TF_ScaledAndShifted (TF_SubOp $x, (TF_PerChannel $mean, $x, $format)), $factor, $offset, $format))>;

// Half-precision data are normalized in the type of their statistics.
def TF_Normalized
    : Define<(ins ValueT:$x, ValueT:$mean, ValueT:$variance, ValueT:$scale, ValueT:$offset, FloatT:$epsilon, StrT:$format),
    (TF_Converted
        (TF_NormalizedBy (TF_Converted $x, $scale), $mean,
                         (TF_MulOp $scale, (TF_RsqrtOp (TF_AddV2Op $variance, (ScalarLike $variance, $epsilon)))),
                         $offset, $format, (Surely (Le (MeanInOutputUnits $mean, $scale, $variance, $epsilon), F<"16">))),
        $x)>;

def TF_MeanPerChannel : Define<(ins ValueT:$x, StrT:$format),
    (TF_MeanOp $x, (ConstI32 (Without (Range 0, (Rank $x)), (List (TF_ChannelAxis $format)))), false)>;
def TF_VariancePerChannel : Define<(ins ValueT:$x, ValueT:$mean, StrT:$format),
    (TF_MeanPerChannel (TF_SquaredDifferenceOp $x, (TF_PerChannel $mean, $x, $format)), $format)>;

def TF_StandIn : Define<(ins ValueT:$unused),
    (Const (Splat (WithShape $unused, (If (HasRank $unused),
                                          (Map $size, (Shape $unused), (If (IsKnown $size), $size, 0)),
                                          (List))), 0))> {
  let summary = "A constant that can replace a result which nothing uses.";
}

def DecomposeFusedBatchNorm : Pattern<
    (TF_FusedBatchNormV3Op:$out $x, $scale, $offset, $given_mean, $given_variance,
                                $epsilon, $_, $format, $is_training),
    [(TF_IdentityOp
         (TF_Normalized $x,
             (If:$mean $is_training, (TF_MeanPerChannel (TF_Converted $x, $scale), $format), $given_mean),
             (If $is_training, (TF_VariancePerChannel (TF_Converted $x, $scale), $mean, $format), $given_variance),
             $scale, $offset, $epsilon, $format)),
     (TF_StandIn $out__1), (TF_StandIn $out__2), (TF_StandIn $out__3), (TF_StandIn $out__4), (TF_StandIn $out__5)],
    [(Because (All (HasNoUse $out__1), (HasNoUse $out__2)), "the batch's mean or variance is used"),
     (Because (All (HasNoUse $out__3), (HasNoUse $out__4), (HasNoUse $out__5)), "a reserve space is used"),
     (Because (Any (HasRank $x), (All (Not $is_training), (Eq (TF_ChannelAxis $format), -1))),
              "the rank of x is unknown, and with it the axes around the channels")]> {
  let summary = "FusedBatchNormV3(x, scale, offset, mean, variance) -> (x - mean) * f + offset, "
                "with f = scale * rsqrt(variance + epsilon)";
  let fidelity = Rounding;
}

def DecomposeGlobalBatchNorm : Pat<
    (TF_BatchNormWithGlobalNormalizationOp $x, $mean, $variance, $beta, $gamma, $epsilon, $is_scaled),
    (TF_IdentityOp (TF_Normalized $x, $mean, $variance, (If $is_scaled, $gamma, (ScalarLike $x, F<"1">)), $beta,
                                  $epsilon, "NHWC"))> {
  let summary = "BatchNormWithGlobalNormalization(x, mean, variance, beta, gamma) -> (x - mean) * f + beta, "
                "with f = gamma * rsqrt(variance + epsilon)";
  let fidelity = Rounding;
}

#endif // GRAFT_TF_TO_TFL_PREPARE_BATCH_NORM_TD
