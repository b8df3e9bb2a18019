// Lists that have become tensors, and variables that have become constants.
#ifndef GRAFT_TF_TO_TFL_PREPARE_LISTS_TD
#define GRAFT_TF_TO_TFL_PREPARE_LISTS_TD

include "tf/builders.td"

def DropListFromTensor : Pat<(TF_TensorListFromTensorOp:$list $x, $_), (replaceWithValue $x), [(TF_IsPlain $list)]> {
  let summary = "list(x) -> x";
}
def DropListStack : Pat<(TF_TensorListStackOp $list, $_, $_), (replaceWithValue $list), [(TF_IsPlain $list)]> {
  let summary = "stack(list) -> list";
}

def LowerListReserve : Pat<
    (TF_TensorListReserveOp:$list $_, $length),
    (TF_FillOp (TF_ConcatV2Op (variadic (TF_ReshapeOp $length, (ConstI32 (List 1))),
                                        (ConstI32 (TF_ZeroForUnknown (Drop (Shape $list), 1)))),
                              (ScalarI32 0)),
               (ScalarLike $list, 0), (returnType $list)),
    [(TF_IsPlain $list), (Eq (NumElements $length), 1)]> {
  let summary = "reserve(n) -> fill([n, item's sizes...], 0)";
}

def LowerListGetItem : Pat<
    (TF_TensorListGetItemOp $list, $index, $_), (TF_GatherV2Op $list, $index, (ScalarI32 0), 0), [(TF_IsPlain $list)]> {
  let summary = "list[i] -> gather(list, i)";
}

// A size that is not known when the list is reserved comes with its first item.
def TF_GrownTo : Define<(ins ValueT:$list, ValueT:$item),
    (If (Surely (Eq (Drop (Shape $list), 1), (Shape $item))), $list,
        (TF_PadOp $list,
            (TF_PackOp (List (ConstI32 (Repeat 0, (Rank $list))),
                             (TF_ConcatV2Op (List (ConstI32 (List 0)),
                                                  (TF_SubOp (TF_ShapeOf $item),
                                                            (TF_Entries (TF_ShapeOf $list), (Range 1, (Rank $list))))),
                                            (ScalarI32 0))), 1),
            (returnType (WithShape $list, (List (Dim $list, 0), (Shape $item))))))>;
def LowerListSetItem : Pat<
    (TF_TensorListSetItemOp $list, $index, $item, ConstBoolAttrFalse),
    (TF_XlaDynamicUpdateSliceOp (TF_GrownTo $list, $item), (TF_ExpandDimsOp $item, (ScalarI32 0)),
        (TF_MulOp $index, (ConstI32 (List 1, (Repeat 0, (Rank $item)))))),
    [(TF_IsPlain $list), (SameElementType $list, $item)]> {
  let summary = "list[i] = x -> update_slice(list, [x], at [i, 0...])";
}

def LowerListLength : Pat<
    (TF_TensorListLengthOp $list),
    (TF_GatherV2Op (TF_ShapeOp $list, (returnType (TensorType (List (Rank $list)), I32))), (ScalarI32 0), (ScalarI32 0), 0),
    [(TF_IsPlain $list)]> {
  let summary = "length(list) -> shape(list)[0]";
}

def LowerResourceGather : Pat<
    (TF_ResourceGatherOp $x, $indices, $batchDims, $_), (TF_GatherV2Op $x, $indices, (ScalarI32 $batchDims), $batchDims),
    [(TF_IsPlain $x), (Not (IsQuantized $x))]> {
  let summary = "resource_gather(x, i) -> gather(x, i)";
}

#endif // GRAFT_TF_TO_TFL_PREPARE_LISTS_TD
