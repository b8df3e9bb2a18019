// Ops that read or write at computed indices.
#ifndef GRAFT_STABLEHLO_OPS_INDEXING_TD
#define GRAFT_STABLEHLO_OPS_INDEXING_TD

include "stablehlo/ops/layout.td"

def HLO_Clamped : Define<(ins ValuesT:$starts, IntsT:$shape, IntsT:$sizes),
    (Map $i, (Range 0, (Length $starts)),
         (Max (Min (IntOf (At $starts, $i)), (Sub (At $shape, $i), (At $sizes, $i))), 0))>;

def HLO_DynamicSliceOp : HLO_MoveOp<"dynamic_slice", "The box at computed indices, which is moved inside the operand.",
    (ins AnyTensor:$operand, Variadic<HLO_IndexScalar>:$start_indices, DenseI64ArrayAttr:$slice_sizes),
    "$operand `,` ($start_indices^ `,`)? `sizes` `=` $slice_sizes",
    [Requires<"it has an index for each axis", (Eq (Length $start_indices), (Rank $operand))>]> {
  let resultShape = (GivenShape $slice_sizes);
  let kernel = (SliceKernel $operand, (HLO_Clamped $start_indices, (Shape $operand), $slice_sizes), $slice_sizes);
  let domains = [(PickShape $start_indices), (PickStarts $slice_sizes, $operand)];
}
def HLO_DynamicUpdateSliceOp : HLO_MoveOp<"dynamic_update_slice",
    "Replaces the box at computed indices, which is moved inside the operand.",
    (ins AnyTensor:$operand, AnyTensor:$update, Variadic<HLO_IndexScalar>:$start_indices),
    "$operand `,` $update (`,` $start_indices^)?",
    [Requires<"it has an index for each axis", (Eq (Length $start_indices), (Rank $operand))>]> {
  let resultShape = (Shape $operand);
  let kernel = (UpdateSliceKernel $operand, $update, (HLO_Clamped $start_indices, (Shape $operand), (Shape $update)));
  let domains = [(PickShape $start_indices), (PickRankLike $update, $operand)];
}

def HLO_GatherNumbers : HLO_Attr<"gather",
    (ins HLO_Axes:$offset_dims, HLO_Axes:$collapsed_slice_dims, HLO_Axes:$operand_batching_dims,
         HLO_Axes:$start_indices_batching_dims, HLO_Axes:$start_index_map,
         DefaultValuedAttr<I64Attr, "0">:$index_vector_dim)>;
def HLO_ScatterNumbers : HLO_Attr<"scatter",
    (ins HLO_Axes:$update_window_dims, HLO_Axes:$inserted_window_dims, HLO_Axes:$input_batching_dims,
         HLO_Axes:$scatter_indices_batching_dims, HLO_Axes:$scatter_dims_to_operand_dims,
         DefaultValuedAttr<I64Attr, "0">:$index_vector_dim)>;

// A part of either, which have the same ones under different names.
class HLO_Numbers<string ofGather, string ofScatter> : Define<(ins AttrT:$numbers),
    (IntsOf (If (IsKnown (Part<HLO_GatherNumbers, ofGather> $numbers)), (Part<HLO_GatherNumbers, ofGather> $numbers),
                (Part<HLO_ScatterNumbers, ofScatter> $numbers)))>;
def HLO_BoxAxes : HLO_Numbers<"offset_dims", "update_window_dims">;
def HLO_CollapsedAxes : HLO_Numbers<"collapsed_slice_dims", "inserted_window_dims">;
def HLO_BatchAxes : HLO_Numbers<"operand_batching_dims", "input_batching_dims">;
def HLO_IndexBatchAxes : HLO_Numbers<"start_indices_batching_dims", "scatter_indices_batching_dims">;
def HLO_IndexedAxes : HLO_Numbers<"start_index_map", "scatter_dims_to_operand_dims">;
def HLO_IndexAxis : Define<(ins AttrT:$numbers),
    (IntOf (If (IsKnown (Part<HLO_GatherNumbers, "index_vector_dim">:$axis $numbers)), $axis,
               (Part<HLO_ScatterNumbers, "index_vector_dim"> $numbers)))>;

def HLO_Interleaved : Define<(ins IntsT:$box, IntsT:$walk, IntsT:$boxAxes),
    (Permute (List $box, $walk),
             (Invert (List $boxAxes, (Without (Range 0, (Length (List $box, $walk))), $boxAxes))))> {
  let summary = "A shape with the sizes of `box` at those axes, and those of `walk` at the others.";
}
def HLO_Walk : Define<(ins IntsT:$indices, AttrT:$numbers),
    (If (Lt (HLO_IndexAxis $numbers), (Length $indices)), (Without $indices, (List (HLO_IndexAxis $numbers))),
        $indices)> {
  let summary = "The shape of a tensor of indices, without the axis along which each lies.";
}
def HLO_DroppedAxes : Define<(ins AttrT:$numbers), (List (HLO_CollapsedAxes $numbers), (HLO_BatchAxes $numbers))> {
  let summary = "The axes of the operand that a box lacks.";
}
def HLO_BoxSizes : Define<(ins ValueT:$x, IntsT:$sizes),
    (Map $axis, (Range 0, (Length $sizes)),
         (If (Surely (Eq (At $sizes, $axis), -1)), (Dim $x, $axis), (At $sizes, $axis)))> {
  let summary = "The slice sizes, with that of the whole axis for a -1. Only Graft writes one, for a `?`.";
}
def HLO_GatherShape : Define<(ins ValueT:$x, ValueT:$indices, IntsT:$sizes, AttrT:$numbers),
    (If (Surely (Any (Ne (Length $sizes), (Rank $x)),
                     (Some $axis, (HLO_DroppedAxes $numbers), (Gt (At $sizes, $axis), 1)),
                     (Some $axis, (HLO_IndexedAxes $numbers), (Lt (At $sizes, $axis), 0)))),
        (Conflict<"its slice sizes do not fit its dimension numbers">),
        (HLO_Interleaved (Without (HLO_BoxSizes $x, $sizes), (HLO_DroppedAxes $numbers)),
                         (HLO_Walk (Shape $indices), $numbers), (HLO_BoxAxes $numbers)))>;
def HLO_Places : Define<(ins TypeT:$operand, TensorT:$indices, TypeT:$boxes, AttrT:$numbers, BoolT:$clamps),
    (BoxPlaces (Shape $operand), $indices, (Shape $boxes), (HLO_BoxAxes $numbers), (HLO_CollapsedAxes $numbers),
               (HLO_BatchAxes $numbers), (HLO_IndexBatchAxes $numbers), (HLO_IndexedAxes $numbers),
               (HLO_IndexAxis $numbers), $clamps)>;

def HLO_GatherOp : HLO_Op<"gather", "The boxes at some indices, each moved inside the operand.", [Pure, MovesData]> {
  let arguments = (ins AnyTensor:$operand, HLO_Indices:$start_indices, HLO_GatherNumbers:$dimension_numbers,
                       DenseI64ArrayAttr:$slice_sizes,
                       DefaultValuedOptionalAttr<BoolAttr, "false">:$indices_are_sorted);
  let resultShape = (HLO_GatherShape $operand, $start_indices, $slice_sizes, $dimension_numbers);
  let resultElement = (ElementType $operand);
  let kernel = (GatherKernel (AsVector $operand),
                             (HLO_Places $operand, $start_indices, $result, $dimension_numbers, true), 0, 0);
}

def HLO_DynamicGatherOp : HLO_Op<"dynamic_gather", "A gather of boxes of a computed size.", [Pure, MovesData]> {
  let arguments = (ins AnyTensor:$operand, HLO_Indices:$start_indices, HLO_Indices:$slice_sizes,
                       HLO_GatherNumbers:$dimension_numbers,
                       DefaultValuedOptionalAttr<BoolAttr, "false">:$indices_are_sorted);
  let resultShape = (If (Surely (Some $size, (IntsOf $slice_sizes), (Lt $size, 0))),
      (Conflict<"a slice size is negative">),
      (HLO_GatherShape $operand, $start_indices, (GivenShape $slice_sizes), $dimension_numbers));
  let resultElement = HLO_GatherOp.resultElement;
  let kernel = HLO_GatherOp.kernel;
}

// Its operands are some inputs, the indices, and as many updates.
def HLO_ScatterOp : HLO_Op<"scatter",
                           "Combines updates into the boxes at some indices. One that sticks out is left out.",
                           [Pure, SameVariadicOperandSize]> {
  let arguments = (ins Variadic<AnyTensor>:$inputs, HLO_Indices:$scatter_indices, Variadic<AnyTensor>:$updates,
                       HLO_ScatterNumbers:$scatter_dimension_numbers,
                       DefaultValuedOptionalAttr<BoolAttr, "false">:$indices_are_sorted,
                       DefaultValuedOptionalAttr<BoolAttr, "false">:$unique_indices);
  let results = (outs Variadic<AnyTensor>:$results);
  let regions = (region SizedRegion<1>:$update_computation);
  let resultCount = (Length $inputs);
  let resultShape = (Shape (At $inputs, $_index));
  let resultElement = (ElementType (At $inputs, $_index));
  let kernel = (ScatterByRegion $update_computation, $inputs, $updates,
      (HLO_Places (At $inputs, 0), $scatter_indices, (At $updates, 0), $scatter_dimension_numbers, false), $_index);
}

#endif // GRAFT_STABLEHLO_OPS_INDEXING_TD
