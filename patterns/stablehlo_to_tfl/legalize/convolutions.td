// Lowers convolution: first to channels last and two or three spatial axes, then to a tf op.
#ifndef GRAFT_STABLEHLO_TO_TFL_LEGALIZE_CONVOLUTIONS_TD
#define GRAFT_STABLEHLO_TO_TFL_LEGALIZE_CONVOLUTIONS_TD

include "stablehlo_to_tfl/legalize/padding.td"

def HLO_ChannelsLast : Define<(ins IntT:$rank), (Make<HLO_ConvLayout> (Range:$order 0, $rank), $order, $order)>;
def HLO_IsPlain : Define<(ins AttrT:$layout, AttrT:$reversal),
    (All (IsIdentity (HLO_InputOrder $layout)), (IsIdentity (HLO_FilterOrder $layout)),
         (IsIdentity (HLO_OutputOrder $layout)), (Eq (Length (HLO_ReversedAxes $reversal)), 0))>;

def PutChannelsLast : Pat<
    (HLO_ConvolutionOp:$conv $x, $filter,
                             (with "dimension_numbers", $layout, "window_reversal", $reversal, "batch_group_count", 1)),
    (TF_Transposed $plain, (Invert (HLO_OutputOrder $layout))),
    [(Terminating (Not (HLO_IsPlain $layout, $reversal))),
     (Let:$ordered (TF_Transposed $filter, (HLO_FilterOrder $layout))),
     (Let:$plain (like $conv, (TF_Transposed $x, (HLO_InputOrder $layout)),
         (If (Eq (Length (HLO_ReversedAxes:$axes $reversal)), 0), $ordered,
             (TF_ReverseV2Op $ordered, (ConstI32 $axes))),
         (with "dimension_numbers", (HLO_ChannelsLast (Rank $x)), "window_reversal", ?)))]> {
  let summary = "convolution(x, f), in any layout -> Transpose(convolution(Transpose(x), Transpose(f)))";
}

// Its lists have an entry for each axis, the batch and the channels too.
def PlainConvolution : Fragment<(ins $x, $filter, $strides, $pads, $spacing, $dilations), (where
    (HLO_ConvolutionOp:$conv $x, $filter, $givenStrides, $padding, $givenSpacing, $givenDilations, $reversal, $layout,
                             $_, 1, $_),
    (HLO_IsPlain $layout, $reversal), (IsFloat $conv), (Let:$order (HLO_InputOrder $layout)),
    (Let:$strides (HLO_InSpace $givenStrides, $order)), (Let:$pads (HLO_PadsInSpace $padding, $order)),
    (Let:$spacing (HLO_InSpace $givenSpacing, $order)), (Let:$dilations (HLO_InSpace $givenDilations, $order)))>;

def AddUnitHeight : Pat<
    (PlainConvolution:$conv $x, $filter, $strides, $pads, $spacing, $dilations), (HLO_OnlyAxes $flat, [0, 2, 3]),
    [(Eq (Rank $x), 3),
     (Let:$flat (like $conv, (HLO_WithUnitAxes $x, [0, 2, 3], 4), (HLO_WithUnitAxes $filter, [1, 2, 3], 4),
         (Take $strides, 2), (TensorOfInts (TensorType (List 2, 2), I64), (Take $pads, 4)), (Take $spacing, 2),
         (Take $dilations, 2), (with "dimension_numbers", (HLO_ChannelsLast 4), "window_reversal", ?)))]> {
  let summary = "convolution(x, f), along one axis -> the same on images of height 1";
}

// What a convolution of a spread input is padded by, if it is the transpose of one with this padding.
def HLO_TransposedPads : Define<(ins IntT:$size, IntT:$stride, BoolT:$same),
    (If $same, (List (Sub:$before (Sub $size, 1), (Div (Max (Sub $size, $stride), 0), 2)),
                     (Sub (Add $size, $stride), (Add $before, 2))),
               (Repeat (Sub $size, 1), 2))>;
def HLO_TransposedPadsOf : Define<(ins TypeT:$filter, IntsT:$spacing, BoolT:$same),
    (List 0, 0, (HLO_TransposedPads (Dim $filter, 0), (At $spacing, 1), $same),
                (HLO_TransposedPads (Dim $filter, 1), (At $spacing, 2), $same), 0, 0)>;

let fidelity = Rounding in {

// Optimization finds the pads that are those of SAME.
def LowerConvolution : Pat<
    (PlainConvolution:$out $x, $filter, $strides, $pads, $spacing, $dilations),
    (TF_Converted (HLO_WithoutSpare $sums, $spare), $out),
    [(Ge (Rank $x), 4), (Le (Rank $x), 5),
     (Let:$spare (HLO_SpareWindows (Shape $x), (List 1, (Take (Shape $filter), -2), 1), $strides, $dilations, $pads)),
     (Let:$wide (TF_Converted $x, (HLO_Wide $out))), (Let:$weights (TF_Converted $filter, $wide)),
     (Let:$padded (HLO_Padded $wide, (HLO_PadsWithSpare $pads, $spare, $strides), $spacing, (ScalarLike $wide, 0))),
     (Let:$sums (If (Eq (Rank $x), 4),
         (TF_Conv2DOp $padded, $weights, (with "strides", $strides, "dilations", $dilations, "padding", "VALID")),
         (TF_Conv3DOp $padded, $weights, (with "strides", $strides, "dilations", $dilations, "padding", "VALID"))))]> {
  let summary = "convolution(x, f) -> Conv2D or Conv3D(pad(x), f){VALID}";
}

// Beyond the VALID result every sum is 0, so other pads are made up for afterwards.
def LowerTransposedConvolution : Pat<
    (PlainConvolution:$out $x, $filter, $strides, $pads, $spacing, $dilations),
    (HLO_Padded $spread, (Map $i, (Range 0, 8), (Sub (At $pads, $i), (At $own, $i))), [1, 1, 1, 1], (ScalarLike $x, 0)),
    [(Eq (Rank $x), 4), (Profitable (Not (AllAre $spacing, 1))), (AllAre $strides, 1), (AllAre $dilations, 1),
     (Eq (Dim $x, 3), (Dim $filter, 2)), (SameElementType $x, $out), (SameElementType $filter, $out),
     (Let:$same (Eq $pads, (HLO_TransposedPadsOf $filter, $spacing, true))),
     (Let:$own (HLO_TransposedPadsOf $filter, $spacing, $same)),
     (Let:$sizes (List (Drop (Take (SlidingShape (Shape $x), (List 1, (Take (Shape $filter), 2), 1), $strides, $spacing,
                                                 $dilations, $own), 3), 1),
                       (Dim $filter, 3))),
     (Let:$spread (TF_Conv2DBackpropInputOp
         (TF_PackOp (List (TF_SizeAt $x, 0), (Map $size, $sizes, (ScalarI32 $size))), 0),
         (TF_Transposed (TF_ReverseV2Op $filter, (ConstI32 (List 0, 1))), [0, 1, 3, 2]), $x,
         (with "strides", $spacing, "padding", (If $same, "SAME", "VALID")),
         (returnType (WithShape $x, (List (Dim $x, 0), $sizes)))))],
    [], (addBenefit 1)> {
  let summary = "convolution(x, f){lhs_dilation} -> pad(Conv2DBackpropInput(x, reverse(f)))";
}

}

#endif // GRAFT_STABLEHLO_TO_TFL_LEGALIZE_CONVOLUTIONS_TD
