// tfl ops that rearrange, cut, join and pad tensors.
#ifndef GRAFT_TFL_OPS_LAYOUT_TD
#define GRAFT_TFL_OPS_LAYOUT_TD

include "tfl/ops/dialect.td"

// The mode is written `#tfl<mirror_pad_attr REFLECT>`, and is built from its name.
defvar TFL_Reflect = "#tfl<mirror_pad_attr REFLECT>";
defvar TFL_Symmetric = "#tfl<mirror_pad_attr SYMMETRIC>";
def TFL_GetMirrorPaddingType : Define<(ins StrT:$mode),
    (MakeOpaqueAttr (If (Eq $mode, "REFLECT"), TFL_Reflect, TFL_Symmetric))>;
def TFL_MirrorPaddingAttr
    : Attr<Holds<(Any (Eq (AttrText $_self), TFL_Reflect), (Eq (AttrText $_self), TFL_Symmetric))>,
           TFL_Reflect # " or " # TFL_Symmetric> {
  let builtFrom = StrT;
  let build = (TFL_GetMirrorPaddingType $_self);
  let cases = ["REFLECT", "SYMMETRIC"];
}

// An op that gives the same elements another shape.
class TFL_ReshapingOp<string mnemonic, string summary, dag shape>
    : TFL_MoveOp<mnemonic, summary, [AnyType], "input", "output", [CostsNothing]> {
  let resultShape = shape;
  let resultElement = (If (IsQuantized $input), (ReshapedElement $input, shape), (ElementType $input));
  let kernel = (ReshapeKernel $input, shape);
}
class TFL_SplittingOp<string mnemonic, string summary, dag sizes>
    : TFL_MoveOp<mnemonic, summary, TFL_Anything, "value"> {
  let alike = (Every $part, $outputs, (TFL_Alike $value, $part));
  let results = (outs Variadic<T>:$outputs);
  let resultCount = (IntOf $num_splits);
  let resultShape = (SplitShape (Shape $value), (IntOf $split_dim), sizes, $_index);
  let kernel = (SplitKernel $value, (IntOf $split_dim), sizes, $_index);
  let axisFacts = [(DataAxes $value), (MixesAlong $split_dim)];
}
class TFL_DepthOp<string mnemonic, string summary, string function>
    : TFL_MoveOp<mnemonic, summary, TFL_Anything> {
  let arguments = (ins T:$input, TFL_PositiveAttr:$block_size);
  let resultShape = (!cast<Fn>(function # "Shape") (Shape $input), $block_size, "NHWC");
  let kernel = (!cast<Fn>(function # "Kernel") $input, $block_size, "NHWC");
}
defvar TFL_SliceSpec = (ins $begin, $end, $strides,
    (List $begin_mask, $end_mask, $ellipsis_mask, $new_axis_mask, $shrink_axis_mask), $offset);

let library = TFL_Ops in {

def TFL_ReshapeOp : TFL_ReshapingOp<"reshape", "The same elements in another shape.",
                                    (ReshapeShape (Shape $input), $shape)>, TFL_Builtin<22, "1.5", "ReshapeOptions"> {
  let arguments = (ins T:$input, TFL_I32Tensor:$shape);
}
def TFL_ExpandDimsOp : TFL_ReshapingOp<"expand_dims", "Inserts a unit axis.",
                                       (ExpandDimsShape (Shape $input), (IntOf $dim))>, TFL_Builtin<70, "1.10"> {
  let arguments = (ins T:$input, TFL_I32OrI64Tensor:$dim);
}
def TFL_SqueezeOp : TFL_ReshapingOp<"squeeze", "Removes unit axes.", (SqueezeShape (Shape $input), $squeeze_dims)>,
    TFL_Builtin<43, "1.6", "SqueezeOptions", [TFL_ForType<2, "2.5", "STRING">]> {
  let arguments = (ins T:$input, DefaultValuedOptionalAttr<I64ArrayAttr, "{}">:$squeeze_dims);
}
def TFL_BitcastOp : TFL_PlainOp<"bitcast", "The same bytes, as another element type.",
    (ins AnyTensor:$input), (outs AnyTensor:$output)>, TFL_Builtin<159, "2.13"> {
  let kernel = (BitcastKernel $input, $output);
}

def TFL_TransposeOp : TFL_MoveOp<"transpose", "Permutes the axes.", TFL_Anything>,
    TFL_Builtin<39, "1.6", "", [TFL_ForInt8<>, TFL_ForType<3, "1.15", "BOOL">, TFL_ForRank<4, "2.3", 5>,
        TFL_ForInt16<5, "2.4">, TFL_ForRank<6, "2.12", 6>, TFL_ForType<7, "2.14.4", "INT4">,
        TFL_ForRank<8, "2.22", 7>, TFL_ForType<8, "2.22", "BFLOAT16">, TFL_ForFloat16<9>]> {
  let arguments = (ins T:$input, TFL_I32Tensor:$perm);
  let resultShape = (Permute (Shape $input), $perm);
  let resultElement = (TransposedElement $input, $perm);
  let kernel = (TransposeKernel $input, $perm);
  // It copies tiles of up to 8 by 8, of the last axes of its input and its result.
  let innerLoops = (Div (KnownProduct (Shape $input)), (Mul (Min (Dim $input, -1), 8), (Min (Dim $output, -1), 8)));
}
def TFL_BroadcastToOp : TFL_MoveOp<"broadcast_to", "Broadcasts to a shape.", TFL_Anything>,
    TFL_Builtin<130, "2.5", "", [TFL_Version<2, "2.5">, TFL_ForType<3, "2.5", "INT8 INT16">, TFL_ForFloat8<4>]> {
  let arguments = (ins T:$input, TFL_I32OrI64Tensor:$shape);
  let resultShape = (BroadcastToShape (Shape $input), $shape);
  let kernel = (BroadcastToKernel $input, $shape);
  let innerLoops = (NumRuns (Shape $input), (Shape $output));
}
def TFL_TileOp : TFL_MoveOp<"tile", "Repeats a tensor along each axis.", TFL_Anything>,
    TFL_Builtin<69, "1.10.1", "", [TFL_ForType<2, "2.2", "STRING">, TFL_ForInt8<3, "2.8">]> {
  let arguments = (ins T:$input, TFL_I32OrI64Tensor:$multiples);
  let resultShape = (TileShape (Shape $input), $multiples);
  let kernel = (TileKernel $input, $multiples);
  let axisFacts = [(DataAxes $input), (EntryPerAxis $multiples),
                   (MixesAlong (Differences $multiples, (Repeat 1, (Rank $input))))];
}
def TFL_ReverseV2Op : TFL_MoveOp<"reverse_v2", "Reverses some axes.", TFL_Anything>,
    TFL_Builtin<105, "1.14", "", [TFL_ForType<2, "2.2", "BOOL">, TFL_ForInt8<3, "2.5">, TFL_ForFloat8<4>]> {
  let arguments = (ins T:$input, TFL_I32Tensor:$axis);
  let kernel = (ReverseKernel $input, $axis);
  let axisFacts = [(DataAxes $input), (MixesAlong $axis)];
}
def TFL_ReverseSequenceOp : TFL_MoveOp<"reverse_sequence", "Reverses the start of each sequence.", TFL_Anything>,
    TFL_Builtin<112, "1.14", "ReverseSequenceOptions"> {
  let arguments = (ins T:$input, TFL_I32OrI64Tensor:$seq_lengths, ConfinedAttr<I32Attr, [IntNonNegative]>:$seq_dim,
                       ConfinedAttr<I32Attr, [IntNonNegative]>:$batch_dim);
  let kernel = (ReverseSequenceKernel $input, $seq_lengths, $seq_dim, $batch_dim);
}

def TFL_SliceOp : TFL_MoveOp<"slice", "A box of a tensor.", TFL_Anything>,
    TFL_Builtin<65, "1.14", "", [TFL_ForInt8<>, TFL_ForType<3, "1.14", "STRING">, TFL_ForInt16<4, "2.4">,
        TFL_ForRank<5, "2.5", 5>, TFL_ForType<6, "2.14", "UINT32">, TFL_ForType<7, "2.21", "INT4">,
        TFL_ForFloat16<8>]> {
  let arguments = (ins T:$input, TFL_I32OrI64Tensor:$begin, TFL_I32OrI64Tensor:$size);
  let resultShape = (SliceShape (Shape $input), $begin, $size);
  let kernel = (SliceKernel $input, $begin, $size);
  let axisFacts = [(DataAxes $input), (EntryPerAxis $begin, $size), (MixesAlong (Differences (Shape $input), resultShape))];
}
def TFL_StridedSliceOp : TFL_MoveOp<"strided_slice", "A slice as NumPy writes it.", TFL_Anything>,
    TFL_Builtin<45, "1.6", "StridedSliceOptions", [TFL_ForInt8<>, TFL_ForType<3, "2.1", "BOOL">,
        TFL_ForRank<4, "2.2", 5>, TFL_ForType<5, "2.5", "STRING">, TFL_ForOption<6, "2.6", "ellipsis_mask">,
        TFL_ForOption<6, "2.6", "new_axis_mask">, TFL_ForType<7, "2.14", "UINT32">,
        TFL_ForOption<8, "2.14", "offset">]> {
  let arguments = (ins T:$input, TFL_I32Tensor:$begin, TFL_I32Tensor:$end, TFL_I32Tensor:$strides,
                       I32Attr:$begin_mask, I32Attr:$end_mask, I32Attr:$ellipsis_mask,
                       I32Attr:$new_axis_mask, I32Attr:$shrink_axis_mask, BoolAttr:$offset);
  let resultShape = !con((StridedSliceShape (Shape $input)), !setdagop(TFL_SliceSpec, StridedSliceShape));
  let kernel = !con((StridedSliceKernel $input), !setdagop(TFL_SliceSpec, StridedSliceKernel));
  defvar steps = (StridedSliceSteps (Shape $input), $begin, $end, $strides, (List $begin_mask, $end_mask, 0, 0, 0), $offset);
  let axisFacts = [(DataAxes $input), (EntryPerAxis $begin, $end, $strides, $begin_mask, $end_mask),
                   (OnlyIf (Eq (List $ellipsis_mask, $new_axis_mask, $shrink_axis_mask), [0, 0, 0])),
                   (MixesAlong (Differences (Shape $input), resultShape), (Differences steps, (Repeat 1, (Rank $input))))];
}
def TFL_DynamicUpdateSliceOp : TFL_MoveOp<"dynamic_update_slice", "Replaces a box of a tensor.",
                                          TFL_Anything, "operand">,
    TFL_Builtin<151, "2.9", "", [TFL_ForType<2, "2.17", "INT64", 2>, TFL_ForType<3, "2.19", "FLOAT16">,
        TFL_ForInt16<4, "2.20">, TFL_ForType<5, "2.21", "INT4">, TFL_ForType<6, "2.22", "BFLOAT16">]> {
  let alike = TFL_AllAlike<["operand", "update", "output"]>.holds;
  let arguments = (ins T:$operand, T:$update, TFL_I32OrI64Tensor:$start_indices);
  let kernel = (UpdateSliceKernel $operand, $update, $start_indices);
}

def TFL_SplitOp : TFL_SplittingOp<"split", "Cuts an axis into equal parts.",
                                  (EvenSplit (Shape $value), (IntOf $split_dim), $num_splits)>,
    TFL_Builtin<49, "1.5", "SplitOptions", [TFL_ForType<2, "1.14", "INT8", 1>, TFL_ForType<3, "1.14", "INT32", 1>,
        TFL_ForType<4, "2.3", "INT16", 1>, TFL_ForFloat8<5, 1>]> {
  let arguments = (ins TFL_I32Tensor:$split_dim, T:$value, TFL_PositiveAttr:$num_splits);
}
def TFL_SplitVOp : TFL_SplittingOp<"split_v", "Cuts an axis into parts of given sizes.",
    (If (Surely (Ne (NumElements $size_splits), (IntOf $num_splits))), (Conflict<"there are not num_splits sizes">),
        (IntsOf $size_splits))>,
    TFL_Builtin<102, "1.13.1", "SplitVOptions", [TFL_ForInt8<2, "2.3">, TFL_ForFloat8<3>]> {
  let arguments = (ins T:$value, TFL_I32Tensor:$size_splits, TFL_I32Tensor:$split_dim, TFL_PositiveAttr:$num_splits);
}
def TFL_UnpackOp : TFL_MoveOp<"unpack", "A tensor for each index of an axis.", TFL_Anything>,
    TFL_Builtin<88, "1.11", "UnpackOptions", [TFL_ForType<2, "1.14", "INT8 UINT8">, TFL_ForType<3, "2.2", "BOOL">,
        TFL_ForInt16<4, "2.3">, TFL_ForType<5, "2.22", "FLOAT16 BFLOAT16">, TFL_ForFloat8<6>]> {
  let alike = (Every $part, $outputs, (TFL_Alike $input, $part));
  let arguments = (ins T:$input, ConfinedAttr<I32Attr, [IntNonNegative]>:$num, I32Attr:$axis);
  let results = (outs Variadic<T>:$outputs);
  let resultCount = (IntOf $num);
  let resultShape = (UnpackShape (Shape $input), $axis, $num);
  let kernel = (UnpackKernel $input, $axis, $_index);
}

let resultElement = (ElementType (At $values, 0)), alike = (Every $value, $values, (TFL_Alike $value, $output)) in {
  def TFL_ConcatenationOp : TFL_MoveOp<"concatenation", "Joins tensors along an axis.", TFL_Anything>,
      TFL_Builtin<2, "1.5", "ConcatenationOptions", [TFL_ForInt8<>, TFL_ForInt16<3, "2.3">,
          TFL_ForType<4, "2.14", "UINT32">, TFL_ForType<5, "2.21", "INT4">, TFL_ForFloat16<6>, TFL_ForFloat8<7>]> {
    let arguments = (ins Variadic<T>:$values, I32Attr:$axis, TFL_AFAttr:$fused_activation_function);
    let resultShape = (ConcatShape $values, $axis);
    let kernel = (TFL_Activate (ConcatKernel $values, $axis), $fused_activation_function);
    let axisFacts = [(DataAxes $values), (MixesAlong $axis)];
  }
  def TFL_PackOp : TFL_MoveOp<"pack", "Stacks tensors along a new axis.", TFL_Anything, "values", "output",
      [Requires<"'values_count' is the number of operands", (Eq $values_count, (Length $values))>]>,
      TFL_Builtin<83, "1.11", "PackOptions", [TFL_ForInt8<>, TFL_ForInt16<3, "2.3">,
          TFL_ForType<4, "2.13", "UINT32">, TFL_ForFloat8<5>]> {
    let arguments = (ins Variadic<T>:$values, TFL_PositiveAttr:$values_count, I32Attr:$axis);
    let resultShape = (PackShape $values, $axis);
    let kernel = (PackKernel $values, $axis);
  }
}

let resultShape = (PadShape (Shape $input), $padding), innerLoops = (NumRuns (Shape $input), (Shape $output)) in {
  def TFL_PadOp : TFL_MoveOp<"pad", "Pads with zeros.", TFL_Anything>,
      TFL_Builtin<34, "1.5", "", [TFL_ForInt8<>, TFL_ForInt16<3, "2.4">, TFL_ForRank<4, "2.6", 5>,
          TFL_ForType<5, "2.20", "BOOL">, TFL_ForFloat8<6>]> {
    let arguments = (ins T:$input, TFL_I32OrI64Tensor:$padding);
    let kernel = (ZeroPadKernel $input, $padding);
    let axisFacts = [(DataAxes $input), (EntryPerAxis $padding), (MixesAlong (Differences (Shape $input), resultShape))];
  }
  def TFL_PadV2Op : TFL_MoveOp<"padv2", "Pads with a value.", TFL_Anything>,
      TFL_Builtin<60, "1.9", "", [TFL_ForInt8<>, TFL_ForInt16<3, "2.4">, TFL_ForRank<4, "2.6", 5>,
          TFL_ForType<5, "2.20", "BOOL">, TFL_ForFloat8<6>]> {
    let alike = TFL_AllAlike<["input", "constant_values", "output"]>.holds;
    let arguments = (ins T:$input, TFL_I32OrI64Tensor:$padding, T:$constant_values);
    let kernel = (PadKernel $input, $padding, $constant_values);
    let axisFacts = [(DataAxes $input), (EntryPerAxis $padding), (MixesAlong (Differences (Shape $input), resultShape))];
  }
}
def TFL_MirrorPadOp : TFL_MoveOp<"mirror_pad", "Pads with the mirror image.", TFL_Anything>,
    TFL_Builtin<100, "1.13.1", "MirrorPadOptions", [TFL_ForInt8<2, "2.3">, TFL_ForInt16<3, "2.12">]> {
  let arguments = (ins T:$input, TFL_I32OrI64Tensor:$pad, TFL_MirrorPaddingAttr:$mode);
  let resultShape = (PadShape (Shape $input), $pad);
  let kernel = (MirrorPadKernel $input, $pad, (Eq (AttrText $mode), TFL_Symmetric));
  let axisFacts = [(DataAxes $input), (EntryPerAxis $pad), (MixesAlong (Differences (Shape $input), resultShape))];
}

def TFL_SpaceToDepthOp : TFL_DepthOp<"space_to_depth", "Moves blocks of pixels into the channels.",
                                     "SpaceToDepth">,
    TFL_Builtin<26, "1.5", "SpaceToDepthOptions", [TFL_ForInt8<>]>;
def TFL_DepthToSpaceOp : TFL_DepthOp<"depth_to_space", "Spreads the channels over blocks of pixels.",
                                     "DepthToSpace">,
    TFL_Builtin<5, "2.1", "DepthToSpaceOptions", [TFL_ForInt8<2, "2.5">]>;
def TFL_SpaceToBatchNdOp : TFL_MoveOp<"space_to_batch_nd", "Pads, and moves blocks into the batch.", TFL_Anything>,
    TFL_Builtin<38, "1.6", "", [TFL_ForInt8<>, TFL_Version<3, "2.3", [TFL_Unless<TFL_RankAbove<3>>]>,
        TFL_ForInt16<4, "2.12">]> {
  let arguments = (ins T:$input, TFL_I32Tensor:$block_shape, TFL_I32Tensor:$paddings);
  let resultShape = (SpaceToBatchShape (Shape $input), $block_shape, $paddings);
  let kernel = (SpaceToBatchKernel $input, $block_shape, $paddings);
}
def TFL_BatchToSpaceNdOp : TFL_MoveOp<"batch_to_space_nd", "Spreads the batch over blocks, and crops.", TFL_Anything>,
    TFL_Builtin<37, "1.6", "", [TFL_ForInt8<>, TFL_Version<3, "2.3", [TFL_Unless<TFL_RankAbove<3>>]>,
        TFL_ForInt16<4, "2.12">]> {
  let arguments = (ins T:$input, TFL_I32Tensor:$block_shape, TFL_I32Tensor:$indices);
  let resultShape = (BatchToSpaceShape (Shape $input), $block_shape, $indices);
  let kernel = (BatchToSpaceKernel $input, $block_shape, $indices);
}

}

#endif // GRAFT_TFL_OPS_LAYOUT_TD
