// tf ops that rearrange, cut, join and pad tensors.
#ifndef GRAFT_TF_OPS_LAYOUT_TD
#define GRAFT_TF_OPS_LAYOUT_TD

include "tf/ops/dialect.td"

// An op that gives the same elements another shape.
class TF_ReshapingOp<string mnemonic, string summary, string input, dag shape>
    : TF_MoveOp<mnemonic, summary, input, "output", [CostsNothing]> {
  let resultShape = shape;
  let kernel = (ReshapeKernel !dag(ConstantOf, ?, [input]), shape);
}
class TF_SplittingOp<string mnemonic, string summary, dag sizes> : TF_MoveOp<mnemonic, summary, "value"> {
  let results = (outs Variadic<TF_Tensor>:$output);
  let resultShape = (SplitShape (Shape $value), (IntOf $split_dim), sizes, $_index);
  let kernel = (SplitKernel $value, (IntOf $split_dim), sizes, $_index);
}
class TF_DepthOp<string mnemonic, string summary> : TF_MoveOp<mnemonic, summary> {
  let arguments = (ins T:$input, ConfinedAttr<I64Attr, [IntMinValue<2>]>:$block_size,
                       TF_OneOf<["NHWC", "NCHW", "NCHW_VECT_C"]>:$data_format);
  let resultShape = (!cast<Fn>(mnemonic # "Shape") (Shape $input), $block_size, $data_format);
  let kernel = (!cast<Fn>(mnemonic # "Kernel") $input, $block_size, $data_format);
}
defvar TF_SliceSpec = (ins $begin, $end, $strides,
    (List $begin_mask, $end_mask, $ellipsis_mask, $new_axis_mask, $shrink_axis_mask), false);

let library = TF_Ops in {

def TF_ReshapeOp : TF_ReshapingOp<"Reshape", "The same elements in another shape.", "tensor",
                                  (ReshapeShape (Shape $tensor), $shape)> {
  let arguments = (ins T:$tensor, TF_I32OrI64Tensor:$shape);
}
def TF_ExpandDimsOp : TF_ReshapingOp<"ExpandDims", "Inserts a unit axis.", "input",
                                     (ExpandDimsShape (Shape $input), (IntOf $dim))> {
  let arguments = (ins T:$input, TF_I32OrI64Tensor:$dim);
}
def TF_SqueezeOp : TF_ReshapingOp<"Squeeze", "Removes unit axes.", "input",
                                  (SqueezeShape (Shape $input), $squeeze_dims)> {
  let arguments = (ins T:$input, TF_IntsOr<"{}">:$squeeze_dims);
}
def TF_BitcastOp : TF_PlainOp<"Bitcast", "The same bytes, as another element type.",
    (ins TF_NumberTensor:$input), (outs TF_NumberTensor:$output)> {
  let kernel = (BitcastKernel $input, $output);
}

def TF_TransposeOp : TF_MoveOp<"Transpose", "Permutes the axes.", "x", "y"> {
  let arguments = (ins T:$x, TF_I32OrI64Tensor:$perm);
  let resultShape = (Permute (Shape $x), $perm);
  let kernel = (TransposeKernel $x, $perm);
}
def TF_BroadcastToOp : TF_MoveOp<"BroadcastTo", "Broadcasts to a shape."> {
  let arguments = (ins T:$input, TF_I32OrI64Tensor:$shape);
  let resultShape = (BroadcastToShape (Shape $input), $shape);
  let kernel = (BroadcastToKernel $input, $shape);
}
def TF_TileOp : TF_MoveOp<"Tile", "Repeats a tensor along each axis."> {
  let arguments = (ins T:$input, TF_I32OrI64Tensor:$multiples);
  let resultShape = (TileShape (Shape $input), $multiples);
  let kernel = (TileKernel $input, $multiples);
}
def TF_ReverseV2Op : TF_MoveOp<"ReverseV2", "Reverses some axes.", "tensor"> {
  let arguments = (ins T:$tensor, TF_I32OrI64Tensor:$axis);
  let kernel = (ReverseKernel $tensor, $axis);
}
def TF_ReverseSequenceOp : TF_MoveOp<"ReverseSequence", "Reverses the start of each sequence."> {
  let arguments = (ins T:$input, TF_I32OrI64Tensor:$seq_lengths, I64Attr:$seq_dim, TF_IntOr<"0">:$batch_dim);
  let kernel = (ReverseSequenceKernel $input, $seq_lengths, $seq_dim, $batch_dim);
}
def TF_RollOp : TF_MoveOp<"Roll", "Rotates along some axes."> {
  let arguments = (ins T:$input, TF_I32OrI64Tensor:$shift, TF_I32OrI64Tensor:$axis);
  let kernel = (RollKernel $input, $shift, $axis);
}

def TF_SliceOp : TF_MoveOp<"Slice", "A box of a tensor."> {
  let arguments = (ins T:$input, TF_I32OrI64Tensor:$begin, TF_I32OrI64Tensor:$size);
  let resultShape = (SliceShape (Shape $input), $begin, $size);
  let kernel = (SliceKernel $input, $begin, $size);
}
def TF_StridedSliceOp : TF_MoveOp<"StridedSlice", "A slice as NumPy writes it."> {
  let arguments = (ins T:$input, TF_IntTensor:$begin, TF_IntTensor:$end, TF_IntTensor:$strides,
                       TF_IntOr<"0">:$begin_mask, TF_IntOr<"0">:$end_mask, TF_IntOr<"0">:$ellipsis_mask,
                       TF_IntOr<"0">:$new_axis_mask, TF_IntOr<"0">:$shrink_axis_mask);
  let resultShape = !con((StridedSliceShape (Shape $input)), !setdagop(TF_SliceSpec, StridedSliceShape));
  let kernel = !con((StridedSliceKernel $input), !setdagop(TF_SliceSpec, StridedSliceKernel));
}
def TF_XlaDynamicUpdateSliceOp : TF_MoveOp<"XlaDynamicUpdateSlice", "Replaces a box of a tensor."> {
  let arguments = (ins T:$input, T:$update, TF_I32OrI64Tensor:$indices);
  let kernel = (UpdateSliceKernel $input, $update, $indices);
}

def TF_SplitOp : TF_SplittingOp<"Split", "Cuts an axis into equal parts.",
                                (EvenSplit (Shape $value), (IntOf $split_dim), (Length $output))> {
  let arguments = (ins TF_Int32Tensor:$split_dim, T:$value);
}
def TF_SplitVOp : TF_SplittingOp<"SplitV", "Cuts an axis into parts of given sizes.", (IntsOf $size_splits)> {
  let arguments = (ins T:$value, TF_IntTensor:$size_splits, TF_Int32Tensor:$split_dim);
  let resultCount = (NumElements $size_splits);
}
def TF_UnpackOp : TF_MoveOp<"Unpack", "A tensor for each index of an axis.", "value"> {
  let arguments = (ins T:$value, TF_IntOr<"0">:$axis);
  let results = (outs Variadic<TF_Tensor>:$output);
  let resultShape = (UnpackShape (Shape $value), $axis, (Length $output));
  let kernel = (UnpackKernel $value, $axis, $_index);
}

let resultElement = (ElementType (At $values, 0)) in {
  def TF_ConcatV2Op : TF_MoveOp<"ConcatV2", "Joins tensors along an axis."> {
    let arguments = (ins Variadic<TF_Tensor>:$values, TF_I32OrI64Tensor:$axis);
    let resultShape = (ConcatShape $values, (IntOf $axis));
    let kernel = (ConcatKernel $values, (IntOf $axis));
  }
  def TF_PackOp : TF_MoveOp<"Pack", "Stacks tensors along a new axis."> {
    let arguments = (ins Variadic<TF_Tensor>:$values, TF_IntOr<"0">:$axis);
    let resultShape = (PackShape $values, $axis);
    let kernel = (PackKernel $values, $axis);
  }
}

let resultShape = (PadShape (Shape $input), $paddings) in {
  def TF_PadOp : TF_MoveOp<"Pad", "Pads with zeros."> {
    let arguments = (ins T:$input, TF_I32OrI64Tensor:$paddings);
    let kernel = (ZeroPadKernel $input, $paddings);
  }
  def TF_PadV2Op : TF_MoveOp<"PadV2", "Pads with a value."> {
    let arguments = (ins T:$input, TF_I32OrI64Tensor:$paddings, T:$constant_values);
    let kernel = (PadKernel $input, $paddings, $constant_values);
  }
  def TF_MirrorPadOp : TF_MoveOp<"MirrorPad", "Pads with the mirror image."> {
    let arguments = (ins T:$input, TF_I32OrI64Tensor:$paddings, AnyStrAttrOf<["REFLECT", "SYMMETRIC"]>:$mode);
    let kernel = (MirrorPadKernel $input, $paddings, (Eq $mode, "SYMMETRIC"));
  }
}

def TF_SpaceToDepthOp : TF_DepthOp<"SpaceToDepth", "Moves blocks of pixels into the channels.">;
def TF_DepthToSpaceOp : TF_DepthOp<"DepthToSpace", "Spreads the channels over blocks of pixels.">;
def TF_SpaceToBatchNDOp : TF_MoveOp<"SpaceToBatchND", "Pads, and moves blocks into the batch."> {
  let arguments = (ins T:$input, TF_I32OrI64Tensor:$block_shape, TF_I32OrI64Tensor:$paddings);
  let resultShape = (SpaceToBatchShape (Shape $input), $block_shape, $paddings);
  let kernel = (SpaceToBatchKernel $input, $block_shape, $paddings);
}
def TF_BatchToSpaceNDOp : TF_MoveOp<"BatchToSpaceND", "Spreads the batch over blocks, and crops."> {
  let arguments = (ins T:$input, TF_I32OrI64Tensor:$block_shape, TF_I32OrI64Tensor:$crops);
  let resultShape = (BatchToSpaceShape (Shape $input), $block_shape, $crops);
  let kernel = (BatchToSpaceKernel $input, $block_shape, $crops);
}

}

#endif // GRAFT_TF_OPS_LAYOUT_TD
