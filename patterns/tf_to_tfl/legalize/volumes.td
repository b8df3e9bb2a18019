// Lowers the ops on volumes that have no builtin to ops on their frames.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_VOLUMES_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_VOLUMES_TD

include "tf_to_tfl/legalize/windows.td"

def TF_Frames : Define<(ins ValueT:$x), (ReshapeTo $x, (List (Product (Take (Shape $x), 2)), (Drop (Shape $x), 2)))> {
  let summary = "The frames of all volumes, as one batch of images.";
}

def TF_PoolOfFrames : OpTable<[[TF_AvgPool3DOp, TF_AvgPoolOp], [TF_MaxPool3DOp, TF_MaxPoolOp]]>;

let fidelity = Rounding in {

// A window holds equally many pixels of each of its frames, so its mean is the mean of theirs.
def LowerPool3D : Pat<
    (TF_PoolOfFrames:$out $x, $ksize, $steps, $padding, $format),
    (TF_Transposed (ReshapeTo $pooled, (Permute (Shape $out), $perm)), (Invert $perm)),
    [(Let:$perm (ChannelsLast $format)), (Let:$size (Permute $ksize, $perm)), (Let:$strides (Permute $steps, $perm)),
     (IsSpatial $size), (IsSpatial $strides), (Let:$volumes (TF_Transposed $x, $perm)),
     (Let:$frames (TF_PoolOfFrames $out, (TF_Frames $volumes),
         (with "ksize", (Without $size, [1]), "strides", (Without $strides, [1]), "padding", $padding))),
     (Let:$columns (ReshapeTo $frames, (List (Take (Shape $volumes), 2), (Mul (Dim $frames, 1), (Dim $frames, 2)),
                                             (Dim $frames, 3)))),
     (Let:$pooled (TF_PoolOfFrames $out, $columns,
         (with "ksize", (List (Take $size, 2), 1, 1), "strides", (List (Take $strides, 2), 1, 1), "padding", $padding)))]> {
  let summary = "MaxPool3D(x) -> MaxPool(MaxPool(x) of each frame) across the frames, and likewise AvgPool3D";
}

// The builtin has no groups, and that of images does.
def Conv3DByFrames : Fallback<
    (TF_Conv3DOp:$out $x, $filter, $strides, $padding, "NDHWC", $dilations),
    (ReshapeLike (TF_AddNOp (Map $tap, (Range 0, (Dim $filter, 0)),
        (TF_Conv2DOp
            (TF_Frames (TF_GatherV2Op $padded,
                (ConstI32 (Map $i, (Range 0, (Dim $out, 1)),
                               (Add (Mul $i, (At $strides, 1)), (Mul $tap, (At $dilations, 1))))), (ScalarI32 1), 0)),
            (TF_GatherV2Op $filter, (ScalarI32 $tap), (ScalarI32 0), 0),
            (with "strides", (Without $strides, [1]), "dilations", (Without $dilations, [1]), "padding", $padding)))),
        $out),
    "Conv3D(x, filter), in groups -> the sum of a Conv2D for each frame of the filter",
    [(IsSpatial $strides), (IsSpatial $dilations), (Profitable (Ne (Dim $x, 4), (Dim $filter, 3))),
     (Let:$reach (Add (Mul (Sub (Dim $out, 1), 1), (At $strides, 1)), (Mul (Sub (Dim $filter, 0), 1), (At $dilations, 1)))),
     (Let:$lacking (Max (Sub (Add $reach, 1), (Dim $x, 1)), 0)),
     (Let:$padded (Padded $x, (List 0, 0, (Div $lacking, 2), (Sub $lacking, (Div $lacking, 2)), (Repeat 0, 6))))], 0>;

}

#endif // GRAFT_TF_TO_TFL_LEGALIZE_VOLUMES_TD
