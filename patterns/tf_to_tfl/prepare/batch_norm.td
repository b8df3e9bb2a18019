// Lowers batch normalization to a multiply and an add, which then fold into the
// weights of a neighbouring layer.
#ifndef GRAFT_TF_TO_TFL_PREPARE_BATCH_NORM_TD
#define GRAFT_TF_TO_TFL_PREPARE_BATCH_NORM_TD

include "tf/builders.td"

def TF_InverseDeviation : Define<(ins ValueT:$variance, FloatT:$epsilon),
    (TF_RsqrtOp (TF_AddV2Op $variance, (ScalarLike $variance, $epsilon)))>;

// Half-precision data are normalized in the type of their statistics.
def TF_Normalized : Define<(ins ValueT:$x, ValueT:$mean, ValueT:$factor, ValueT:$offset, StrT:$format),
    (TF_Converted
        (TF_AddV2Op (TF_MulOp (TF_Converted $x, $factor), (TF_PerChannel $factor, $x, $format)),
                    (TF_PerChannel (TF_SubOp $offset, (TF_MulOp $mean, $factor)), $x, $format)),
        $x)> {
  let summary = "x * factor + (offset - mean * factor), with vectors along the channels.";
}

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
             (TF_MulOp $scale,
                 (TF_InverseDeviation
                     (If $is_training, (TF_VariancePerChannel (TF_Converted $x, $scale), $mean, $format),
                                       $given_variance),
                     $epsilon)),
             $offset, $format)),
     (TF_StandIn $out__1), (TF_StandIn $out__2), (TF_StandIn $out__3), (TF_StandIn $out__4), (TF_StandIn $out__5)],
    [(Because (All (HasNoUse $out__1), (HasNoUse $out__2)), "the batch's mean or variance is used"),
     (Because (All (HasNoUse $out__3), (HasNoUse $out__4), (HasNoUse $out__5)), "a reserve space is used"),
     (Because (Any (HasRank $x), (All (Not $is_training), (Eq (TF_ChannelAxis $format), -1))),
              "the rank of x is unknown, and with it the axes around the channels")]> {
  let summary = "FusedBatchNormV3(x, scale, offset, mean, variance) -> x * f + (offset - mean * f), "
                "with f = scale * rsqrt(variance + epsilon)";
  let fidelity = Rounding;
}

def DecomposeGlobalBatchNorm : Pat<
    (TF_BatchNormWithGlobalNormalizationOp $x, $mean, $variance, $beta, $gamma, $epsilon, $is_scaled),
    (TF_IdentityOp
        (TF_Normalized $x, $mean,
            (If $is_scaled, (TF_MulOp $gamma, (TF_InverseDeviation $variance, $epsilon)),
                            (TF_InverseDeviation $variance, $epsilon)),
            $beta, "NHWC"))> {
  let summary = "BatchNormWithGlobalNormalization(x, mean, variance, beta, gamma) -> x * f + (beta - mean * f), "
                "with f = gamma * rsqrt(variance + epsilon)";
  let fidelity = Rounding;
}

#endif // GRAFT_TF_TO_TFL_PREPARE_BATCH_NORM_TD
