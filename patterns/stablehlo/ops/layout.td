// Ops that make, rearrange, cut, join and pad tensors.
#ifndef GRAFT_STABLEHLO_OPS_LAYOUT_TD
#define GRAFT_STABLEHLO_OPS_LAYOUT_TD

include "stablehlo/ops/dialect.td"

class HLO_MoveOp<string mnemonic, string summary, dag arguments_, string operands, list<Trait> more = []>
    : HLO_Op<mnemonic, summary, [Pure, MovesData]<Trait> # more> {
  let arguments = arguments_;
  let resultElement = (ElementType (At (Operands $_op), 0));
  let assemblyFormat = !strconcat(operands, HLO_ShortSignature);
}

def HLO_ConstantOp : ConstantSpelling<HLO_Dialect, "constant", [ConstantSyntax]> { let library = HLO_Ops; }

def HLO_Placed : Define<(ins IntsT:$sizes, IntsT:$places, IntT:$rank),
    (Map $axis, (Range 0, $rank), (If (Contains $places, $axis), (At $sizes, (IndexOf $places, $axis)), 1))> {
  let summary = "A shape of this rank that has the sizes at those axes, and 1 elsewhere.";
}
def HLO_SortingOrder : Define<(ins IntsT:$places), (Map $place, (Sorted $places), (IndexOf $places, $place))> {
  let summary = "The permutation that sorts a list of distinct numbers.";
}
def HLO_BroadcastShape : Define<(ins TypeT:$x, IntsT:$places, IntsT:$shape),
    (If (Surely (Any (Ne (Length (Sorted $places)), (Rank $x)), (Ne (Length $places), (Rank $x)),
                     (Some $place, $places, (Any (Lt $place, 0), (Ge $place, (Length $shape)))))),
        (Conflict<"each axis of the operand needs a dimension of its own">),
        (Merge $shape, (BroadcastToShape (HLO_Placed (Shape $x), $places, (Length $shape)), $shape)))>;
def HLO_BroadcastKernel : Define<(ins TensorT:$x, IntsT:$places, IntsT:$shape),
    (BroadcastToKernel (ReshapeKernel (TransposeKernel $x, (HLO_SortingOrder $places)),
                                      (HLO_Placed (Shape (TypeOf $x)), $places, (Length $shape))), $shape)>;
def HLO_Ramp : Define<(ins IntsT:$shape, IntT:$axis, TypeT:$element),
    (ReshapeKernel
        (CastKernel (RangeKernel (Splat:$zero (TensorType (List), I64), 0), (Splat $zero, (At $shape, $axis)),
                                 (Splat $zero, 1)), $element),
        (List (At $shape, $axis), (Repeat 1, (Sub (Length $shape), (Add $axis, 1)))))> {
  let summary = "The indices of an axis, shaped to broadcast along it.";
}

def HLO_IotaOp : HLO_Op<"iota", "The index of each element along an axis."> {
  let arguments = (ins ConfinedAttr<I64Attr, [IntNonNegative]>:$iota_dimension);
  let results = (outs AnyStaticShapeTensor:$result);
  let kernel = (BroadcastToKernel (HLO_Ramp (Shape $result), $iota_dimension, $result), (Shape $result));
  let assemblyFormat = "`dim` `=` $iota_dimension attr-dict `:` type($result)";
  let domains = [(PickBetween $iota_dimension, 0, 2)];
}
def HLO_DynamicIotaOp : HLO_Op<"dynamic_iota", "An iota of a computed shape."> {
  let arguments = (ins HLO_Indices:$output_shape, ConfinedAttr<I64Attr, [IntNonNegative]>:$iota_dimension);
  let resultShape = (GivenShape $output_shape);
  let kernel = (BroadcastToKernel (HLO_Ramp $output_shape, $iota_dimension, $result), (Shape $result));
  let assemblyFormat = !strconcat("$output_shape `,` `dim` `=` $iota_dimension", HLO_Signature);
  let domains = [(PickSizes $output_shape), (PickBetween $iota_dimension, 0, 2)];
}
def HLO_GetDimensionSizeOp : HLO_Op<"get_dimension_size", "The size of an axis.",
                                    [Pure, ReadsOnlyShapes, CostsNothing]> {
  let arguments = (ins AnyTensor:$operand, I64Attr:$dimension);
  let results = (outs 0DTensorOf<[I32]>:$result);
  let resultShape = (List);
  let kernel = (Splat $result, (Dim $operand, $dimension));
  let assemblyFormat = !strconcat("$operand `,` `dim` `=` $dimension", HLO_Signature);
  let domains = [(PickAxis $dimension, $operand)];
}

def HLO_ReshapeOp : HLO_MoveOp<"reshape", "The same elements, in the shape of the result's type.",
    (ins AnyTensor:$operand), "$operand"> {
  let results = (outs AnyStaticShapeTensor:$result);
  let resultShape = (ReshapeShape (Shape $operand), (Shape $result));
  let kernel = (ReshapeKernel $operand, (Shape $result));
}
def HLO_DynamicReshapeOp : HLO_MoveOp<"dynamic_reshape", "The same elements, in a computed shape.",
    (ins AnyTensor:$operand, HLO_Indices:$output_shape), "$operand `,` $output_shape"> {
  let resultShape = (ReshapeShape (Shape $operand), $output_shape);
  let kernel = (ReshapeKernel $operand, (GivenShape $output_shape));
}
def HLO_BitcastConvertOp : HLO_Op<"bitcast_convert", "The same bytes, as another element type."> {
  let arguments = (ins AnyTensor:$operand);
  let kernel = (If (SameElementType $operand, $result), (ConstantOf $operand), (BitcastKernel $operand, $result));
  let assemblyFormat = !strconcat("$operand", HLO_Signature);
}
def HLO_TransposeOp : HLO_MoveOp<"transpose", "Axis `i` of the result is axis `permutation[i]` of the operand.",
    (ins AnyTensor:$operand, DenseI64ArrayAttr:$permutation), "$operand `,` `dims` `=` $permutation",
    [HLO_CountsFromZero<(IntsOf $permutation)>]> {
  let resultShape = (Permute (Shape $operand), $permutation);
  let kernel = (TransposeKernel $operand, $permutation);
}
def HLO_ReverseOp : HLO_MoveOp<"reverse", "Reverses some axes.",
    (ins AnyTensor:$operand, DenseI64ArrayAttr:$dimensions), "$operand `,` `dims` `=` $dimensions"> {
  let resultShape = (Shape $operand);
  let kernel = (ReverseKernel $operand, $dimensions);
}

def HLO_BroadcastInDimOp : HLO_MoveOp<"broadcast_in_dim",
    "Axis `i` of the operand becomes axis `broadcast_dimensions[i]` of the result.",
    (ins AnyTensor:$operand, DenseI64ArrayAttr:$broadcast_dimensions),
    "$operand `,` `dims` `=` $broadcast_dimensions"> {
  let results = (outs AnyStaticShapeTensor:$result);
  let resultShape = (HLO_BroadcastShape $operand, $broadcast_dimensions, (Shape $result));
  let kernel = (HLO_BroadcastKernel $operand, $broadcast_dimensions, (Shape $result));
  let domains = [(PickPlaces $broadcast_dimensions, $operand)];
}
def HLO_DynamicBroadcastInDimOp : HLO_MoveOp<"dynamic_broadcast_in_dim", "A broadcast_in_dim to a computed shape.",
    (ins AnyTensor:$operand, HLO_Indices:$output_dimensions, DenseI64ArrayAttr:$broadcast_dimensions,
         OptionalAttr<DenseI64ArrayAttr>:$known_nonexpanding_dimensions),
    "$operand `,` $output_dimensions `,` `dims` `=` $broadcast_dimensions"> {
  let resultShape = (HLO_BroadcastShape $operand, $broadcast_dimensions, (GivenShape $output_dimensions));
  defvar kept = (HLO_OrAll $known_nonexpanding_dimensions, 0, 0);
  let kernel = (If (Eq (Gather (Shape $operand), kept),
                       (Gather $output_dimensions, (Gather $broadcast_dimensions, kept))),
                   (HLO_BroadcastKernel $operand, $broadcast_dimensions, $output_dimensions), (NoKernel));
  let domains = [(PickPlaces $broadcast_dimensions, $operand), (PickAxes $known_nonexpanding_dimensions, $operand)];
}

def HLO_ConcatenateOp : HLO_MoveOp<"concatenate", "Joins tensors along an axis.",
    (ins Variadic<AnyTensor>:$inputs, I64Attr:$dimension), "$inputs `,` `dim` `=` $dimension"> {
  let resultShape = (ConcatShape $inputs, $dimension);
  let kernel = (ConcatKernel $inputs, $dimension);
}

def HLO_IsBox : Define<(ins TypeT:$x, IntsT:$start, IntsT:$limit, IntsT:$strides),
    (All (Eq (Length $start), (Rank $x)), (Eq (Length $limit), (Rank $x)), (Eq (Length $strides), (Rank $x)),
         (Every $i, (Range 0, (Rank $x)),
             (All (Ge (At $start, $i), 0), (Le (At $start, $i), (At $limit, $i)), (Le (At $limit, $i), (Dim $x, $i)),
                  (Gt (At $strides, $i), 0))))>;
// Unlike NumPy's, its bounds neither wrap nor clamp.
class HLO_SlicingOp<string mnemonic, string summary, dag arguments, string operands>
    : HLO_MoveOp<mnemonic, summary, arguments, operands> {
  let resultShape = (If (Possibly (HLO_IsBox $operand, $start_indices, $limit_indices, $strides)),
      (StridedSliceShape (Shape $operand), $start_indices, $limit_indices, $strides, [0, 0, 0, 0, 0], false),
      (Conflict<"its bounds lie outside the operand">));
  let kernel = (StridedSliceKernel $operand, $start_indices, $limit_indices, $strides, [0, 0, 0, 0, 0], false);
  let domains = [(PickStarts $start_indices, $operand), (PickStarts $limit_indices, $operand),
                 (PickMultiples $strides, $operand)];
}
def HLO_SliceOp : HLO_SlicingOp<"slice", "A box of a tensor, with steps.",
    (ins AnyTensor:$operand, DenseI64ArrayAttr:$start_indices, DenseI64ArrayAttr:$limit_indices,
         DenseI64ArrayAttr:$strides),
    "$operand custom<SliceRanges>($start_indices, $limit_indices, $strides)">;
def HLO_RealDynamicSliceOp : HLO_SlicingOp<"real_dynamic_slice", "A slice with computed bounds.",
    (ins AnyTensor:$operand, HLO_Indices:$start_indices, HLO_Indices:$limit_indices, HLO_Indices:$strides),
    "$operand `,` $start_indices `,` $limit_indices `,` $strides">;

def HLO_Pairs : Define<(ins IntsT:$low, IntsT:$high),
    (Map $i, (Range 0, (Add (Length $low), (Length $high))), (At (If (Eq (Mod $i, 2), 0), $low, $high), (Div $i, 2)))> {
  let summary = "The entries of two lists in turn.";
}
def HLO_PadOp : HLO_MoveOp<"pad", "Pads or crops the ends of each axis, and pads between the elements.",
    (ins AnyTensor:$operand, HLO_Scalar:$padding_value, DenseI64ArrayAttr:$edge_padding_low,
         DenseI64ArrayAttr:$edge_padding_high, DenseI64ArrayAttr:$interior_padding),
    "$operand `,` $padding_value `,` `low` `=` $edge_padding_low `,` `high` `=` $edge_padding_high `,` "
    "`interior` `=` $interior_padding"> {
  defvar spacing = (Map $gap, (IntsOf $interior_padding), (Add $gap, 1));
  let resultShape = (SpacedPadShape (Shape $operand), spacing, (HLO_Pairs $edge_padding_low, $edge_padding_high));
  let kernel = (SpacedPadKernel $operand, spacing, (HLO_Pairs $edge_padding_low, $edge_padding_high), $padding_value);
  let domains = [(PickShape $padding_value), (PickBounds $edge_padding_low, $operand),
                 (PickStarts $edge_padding_high, $operand), (PickStarts $interior_padding, $operand)];
}

#endif // GRAFT_STABLEHLO_OPS_LAYOUT_TD
