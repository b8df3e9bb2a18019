include "tfl/ops.td"

def RmsNormKernel : TFL_CustomKernel<"RmsNorm", (ins AnyTensor:$x, F32Attr:$epsilon),
    (DivKernel $x, (UnaryKernel<"Sqrt"> (AddKernel (MeanKernel (MulKernel $x, $x), [-1], true), (ScalarTensor $x, $epsilon))))>;

def Number : Fragment<(ins $n), (where (Arith_ConstantOp:$c $_), (Eq (Rank $c), 0), (Let:$n (FloatOf $c)))>;
def Squared : Fragment<(ins $x), (oneOf (TFL_SquareOp $x), (TFL_MulOp $x, $x, TFL_AF_None), (TFL_PowOp $x, (Number 2)))>;
def MeanSquare : Fragment<(ins $x, $epsilon), (where
    (TFL_AddOp (either (TFL_MeanOp (Squared $x), $axes, true), (Number $epsilon)), TFL_AF_None),
    (Eq (Axes $axes, (Rank $x)), (List (Sub (Rank $x), 1))), (Gt $epsilon, 0))>;
def InverseRoot : Fragment<(ins $v), (oneOf
    (TFL_RsqrtOp $v), (TFL_DivOp (Number 1), (TFL_SqrtOp $v), TFL_AF_None), (TFL_PowOp $v, (Number F<"-0.5">)))>;

def FuseRmsNorm : Pat<
    (oneOf (TFL_MulOp (either F32Tensor:$x, (InverseRoot (MeanSquare $x, $epsilon))), TFL_AF_None),
           (TFL_DivOp F32Tensor:$x, (TFL_SqrtOp (MeanSquare $x, $epsilon)), TFL_AF_None)),
    (TFL_CustomOp $x, "RmsNorm", (FlexMap "epsilon", $epsilon))> {
  let summary = "x / sqrt(mean(x^2) + epsilon) -> RmsNorm(x)";
  let fidelity = Rounding;
}
