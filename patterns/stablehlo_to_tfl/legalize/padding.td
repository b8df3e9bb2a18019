// Lowers pad, which also crops, and pads between the elements.
#ifndef GRAFT_STABLEHLO_TO_TFL_LEGALIZE_PADDING_TD
#define GRAFT_STABLEHLO_TO_TFL_LEGALIZE_PADDING_TD

include "stablehlo_to_tfl/builders.td"

def HLO_EveryOther : Define<(ins IntsT:$pairs, IntT:$first),
    (Map $i, (Range 0, (Div (Length $pairs), 2)), (At $pairs, (Add (Mul $i, 2), $first)))>;
def HLO_Padded : Define<(ins ValueT:$x, IntsT:$pads, IntsT:$spacing, ValueT:$value),
    (If (All (AllAre $pads, 0), (AllAre $spacing, 1)), $x,
        (HLO_PadOp $x, $value, (HLO_EveryOther $pads, 0), (HLO_EveryOther $pads, 1),
                   (Map $n, $spacing, (Sub $n, 1))))> {
  let summary = "The value, spread by `spacing`, and padded or cropped at the two ends of each axis.";
}

// An axis of size `?` may be shorter than a window. StableHLO then gives no elements, and a builtin fails. So it is
// padded for some spare windows, which are cut off again.
def HLO_SpareWindows : Define<(ins IntsT:$shape, IntsT:$size, IntsT:$strides, IntsT:$dilations, IntsT:$pads),
    (Map $axis, (Range 0, (Length $shape)),
         (If (IsKnown (At $shape, $axis)), 0,
             (Div (Max (Sub (Mul (Sub (At $size, $axis), 1), (At $dilations, $axis)),
                            (Add (At $pads, (Mul $axis, 2)), (At $pads, (Add (Mul $axis, 2), 1)))), 0),
                  (At $strides, $axis))))>;
def HLO_PadsWithSpare : Define<(ins IntsT:$pads, IntsT:$spare, IntsT:$strides),
    (Map $i, (Range 0, (Length $pads)),
         (Add (At $pads, $i), (Mul (Mod $i, 2), (Mul (At $spare, (Div $i, 2)), (At $strides, (Div $i, 2))))))>;
def HLO_WithoutSpare : Define<(ins ValueT:$windows, IntsT:$spare),
    (If (AllAre $spare, 0), $windows,
        (TF_StridedSliceOp $windows, (ConstI32 (Repeat 0, (Length $spare))),
                           (ConstI32 (Map $n, $spare, (If (Gt $n, 0), (Sub 0, $n), HLO_ToTheEnd))),
                           (ConstI32 (OnesFor $spare)), (with)))>;

def HLO_AtLeastZero : Define<(ins IntsT:$list, IntT:$sign), (Map $n, $list, (Max (Mul $n, $sign), 0))>;

def LowerPad : Pat<
    (HLO_PadOp:$out $x, $value, $low, $high, $gaps),
    (If (AllAre (HLO_AtLeastZero $pads, -1), 0), $padded,
        (TF_SliceOp $padded, (ConstI32 (HLO_AtLeastZero $low, -1)),
            (TF_SubOp (TF_ShapeOf $padded),
                      (ConstI32 (Map $axis, (Range 0, (Rank $x)),
                                     (Sub (Max (Sub 0, (At $low, $axis)), 0), (Min (At $high, $axis), 0))))),
            (returnType $out))),
    [(AllAre $gaps, 0), (Let:$pads (HLO_Pairs $low, $high)),
     (Let:$padded (If (AllAre (HLO_AtLeastZero:$added $pads, 1), 0), $x,
                  (If (Surely (IsAll $value, 0)), (TF_PadOp $x, (TF_Paddings $added)),
                      (TF_PadV2Op $x, (TF_Paddings $added), $value))))]> {
  let summary = "pad(x, low, high) -> Slice(Pad(x)), which crops where they are negative";
}

// Each element gets its gap behind it, and the last gap is then cropped.
def SpreadAlongOneAxis : Pat<
    (HLO_PadOp $x, $value, $low, $high, $gaps),
    (HLO_PadOp (HLO_InShape (HLO_Padded $rows, (List 0, 0, 0, $gap, 0, 0), [1, 1, 1], $value),
                            (WithAt (Shape $x), $axis, (Mul (Dim $x, $axis), (Add $gap, 1)))),
               $value, $low, (WithAt $high, $axis, (Sub (At $high, $axis), $gap)), (WithAt $gaps, $axis, 0)),
    [(Let:$axis (Find $i, (Range 0, (Rank $x)), (Gt (At $gaps, $i), 0))), (Let:$gap (At $gaps, $axis)),
     (Gt (Dim $x, $axis), 0),
     (Let:$rows (HLO_InShape $x, (List (Product (Take (Shape $x), (Add $axis, 1))), 1,
                                       (Product (Drop (Shape $x), (Add $axis, 1))))))]> {
  let summary = "pad(x, interior) -> pad(Reshape(pad(Reshape(x, [n, 1, m]))))";
}

// Here the last gap is cut off when the graph runs, since an empty axis has none.
def SpreadAlongUnknownAxis : Pat<
    (HLO_PadOp $x, $value, $low, $high, $gaps), (HLO_PadOp $cut, $value, $low, $high, (WithAt $gaps, $axis, 0)),
    [(Let:$axis (Find $i, (Range 0, (Rank $x)), (Gt (At $gaps, $i), 0))), (Let:$gap (At $gaps, $axis)),
     (Profitable (Not (HasStaticShape $x))),
     (Let:$rows (TF_ReshapedTo $x, (List (TF_SizeAcross $x, (Range 0, (Add $axis, 1))), (ScalarI32 1),
                                         (TF_SizeAcross $x, (Range (Add $axis, 1), (Rank $x)))))),
     (Let:$sizes (TF_MulOp (TF_ShapeOf $x), (ConstI32 (WithAt (OnesFor $gaps), $axis, (Add $gap, 1))))),
     (Let:$type (WithShape $x, (WithAt (Shape $x), $axis, (UnknownSize)))),
     (Let:$cut (TF_SliceOp
         (TF_ReshapeOp (HLO_Padded $rows, (List 0, 0, 0, $gap, 0, 0), [1, 1, 1], $value), $sizes, (returnType $type)),
         (ConstI32 (Repeat 0, (Rank $x))),
         (TF_MaximumOp (TF_SubOp $sizes, (ConstI32 (WithAt (Repeat 0, (Rank $x)), $axis, $gap))), (ScalarI32 0)),
         (returnType $type)))]> {
  let summary = "pad(x, interior) -> pad(Slice(Reshape(pad(Reshape(x, [n, 1, m]))))), by computed sizes";
}

#endif // GRAFT_STABLEHLO_TO_TFL_LEGALIZE_PADDING_TD
