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

#endif // GRAFT_STABLEHLO_TO_TFL_LEGALIZE_PADDING_TD
