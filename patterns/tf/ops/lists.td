// tf ops on lists and variables. A conversion first gives a list the type of a
// tensor with an axis for its items, and puts a variable's value in its place.
// The kernels are those of that form.
#ifndef GRAFT_TF_OPS_LISTS_TD
#define GRAFT_TF_OPS_LISTS_TD

include "tf/ops/dialect.td"

def TF_IsPlain : Define<(ins TypeT:$type), (Not (HasOpaqueElements $type))> {
  let summary = "Whether a tensor holds numbers, and is no list or variable.";
}

def TF_ZeroForUnknown : Define<(ins IntsT:$shape), (Map $size, $shape, (If (IsKnown $size), $size, 0))>;
def TF_GrowthTo : Define<(ins TypeT:$list, TypeT:$item),
    (Map $i, (Range 0, (Mul (Rank $list), 2)),
         (If (Any (Lt $i, 2), (Eq (Mod $i, 2), 0)), 0, (Sub (Dim $item, (Sub (Div $i, 2), 1)), (Dim $list, (Div $i, 2)))))> {
  let summary = "The padding that makes the items of a list as large as this one.";
}

// Its result has `shape` once `items` is the type of a plain tensor.
class TF_ListOp<string mnemonic, string summary, dag arguments, dag items, dag shape>
    : TF_PlainOp<mnemonic, summary, arguments, (outs TF_Tensor:$output)> {
  let resultShape = (If (TF_IsPlain items), shape, (UnknownShape));
  let resultElement = (ElementType $output);
}

let library = TF_Ops in {

def TF_TensorListFromTensorOp : TF_ListOp<"TensorListFromTensor", "The rows of a tensor, as a list.",
    (ins TF_Tensor:$tensor, TF_I32OrI64Tensor:$element_shape), (ElementType $output), (Shape $tensor)> {
  let kernel = (ConstantOf $tensor);
}
def TF_TensorListReserveOp : TF_ListOp<"TensorListReserve", "A list of so many items, which are zeros. Each `?` is 0.",
    (ins TF_I32OrI64Tensor:$element_shape, TF_Int32Tensor:$num_elements), (ElementType $output),
    (WithAt (Shape $output), 0, (IntOf $num_elements))> {
  let kernel = (Splat (WithShape $output, (TF_ZeroForUnknown (Shape $output))), 0);
}
def TF_TensorListGetItemOp : TF_ListOp<"TensorListGetItem", "One item of a list.",
    (ins TF_Tensor:$input_handle, TF_Int32Tensor:$index, TF_Int32Tensor:$element_shape), (TypeOf $input_handle),
    (Drop (Shape $input_handle), 1)> {
  let kernel = (GatherKernel $input_handle, $index, 0, 0);
  let domains = [(PickShape $index), (PickIndices $index, $input_handle, 0)];
}
def TF_TensorListSetItemOp : TF_ListOp<"TensorListSetItem", "A list with one item replaced. The others grow to its size.",
    (ins TF_Tensor:$input_handle, TF_Int32Tensor:$index, TF_Tensor:$item, TF_BoolOr<"false">:$resize_if_index_out_of_bounds),
    (TypeOf $input_handle), (List (Dim $input_handle, 0), (Shape $item))> {
  let kernel = (ScatterKernel (ZeroPadKernel $input_handle, (TF_GrowthTo $input_handle, $item)),
                              (ReshapeKernel $index, [1]), $item, false);
  let domains = [(PickShape $index), (PickBetween $index, 0, 1)];
}
def TF_TensorListStackOp : TF_ListOp<"TensorListStack", "The items of a list, as the rows of a tensor.",
    (ins TF_Tensor:$input_handle, TF_Int32Tensor:$element_shape, TF_IntOr<"-1">:$num_elements), (TypeOf $input_handle),
    (Shape $input_handle)> {
  let kernel = (ConstantOf $input_handle);
}
def TF_TensorListLengthOp : TF_PlainOp<"TensorListLength", "The number of items in a list.",
    (ins TF_Tensor:$input_handle), (outs TF_Int32Tensor:$length)> {
  let resultShape = (List);
  let kernel = (Splat (WithShape $length, (List)), (Dim $input_handle, 0));
}

// It is not Pure, since another op may change the variable.
def TF_ResourceGatherOp : TF_PlainOp<"ResourceGather", "The slices of a variable at some indices.",
    (ins TF_Tensor:$resource, TF_I32OrI64Tensor:$indices, TF_IntOr<"0">:$batch_dims, TF_BoolOr<"true">:$validate_indices),
    (outs TF_Tensor:$output), []> {
  let resultShape = (If (TF_IsPlain $resource),
                        (GatherShape (Shape $resource), (Shape $indices), $batch_dims, $batch_dims), (UnknownShape));
  let resultElement = (If (TF_IsPlain $resource), (ElementType $resource), (ElementType $output));
  let kernel = (GatherKernel $resource, $indices, $batch_dims, $batch_dims);
}

}

#endif // GRAFT_TF_OPS_LISTS_TD
