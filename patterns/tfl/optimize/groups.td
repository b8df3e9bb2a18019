// Groups of tfl ops that several families of rules treat alike.
#ifndef GRAFT_TFL_OPTIMIZE_GROUPS_TD
#define GRAFT_TFL_OPTIMIZE_GROUPS_TD

include "tfl/builders.td"

def Shifts : OpGroup<[TFL_AddOp, TFL_SubOp]>;
def Scalings : OpGroup<[TFL_MulOp, TFL_DivOp]>;
def ArithmeticOps : OpGroup<[Shifts, Scalings]>;
def Extremes : OpGroup<[TFL_MaximumOp, TFL_MinimumOp]>;
def Selects : OpGroup<[TFL_SelectOp, TFL_SelectV2Op]>;
def Slices : OpGroup<[TFL_SliceOp, TFL_StridedSliceOp]>;
def Pools : OpGroup<[TFL_AveragePool2DOp, TFL_MaxPool2DOp]>;
def ImageConvolutions : OpGroup<[TFL_Conv2DOp, TFL_DepthwiseConv2DOp]>;
def Convolutions : OpGroup<[ImageConvolutions, TFL_Conv3DOp, TFL_TransposeConvOp]>;

def ComputedAs : Define<(ins ValueT:$op, TensorT:$a, TensorT:$b),
    (If (IsOp $op, TFL_AddOp), (AddKernel $a, $b), (If (IsOp $op, TFL_SubOp), (SubKernel $a, $b),
    (If (IsOp $op, TFL_MulOp), (MulKernel $a, $b), (DivKernel $a, $b))))> {
  let summary = "a + b, a - b, a * b or a / b, as the matched op has it.";
}

#endif // GRAFT_TFL_OPTIMIZE_GROUPS_TD
