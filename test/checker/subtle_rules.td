// Rules that are wrong only on a kind of input that the checker must favour.
//
// RUN: not graft-check --rules=%s --trials=10000 2>&1 >/dev/null | FileCheck %s
// CHECK: 19 rules: 0 passed, 19 wrong, 0 unchecked, 0 structural
include "stablehlo/ops.td"
include "tf/ops.td"
include "tfl/ops.td"

def : RuleSet<"subtle"> { let protectQuantized = 0; }

def AtNan : Pat<(TFL_LogicalNotOp (TFL_LessOp $a, $b)), (TFL_GreaterEqualOp $a, $b)>;

def AtMinusInfinity : Pat<(TFL_PowOp $x, (Arith_ConstantOp:$half $c)), (TFL_SqrtOp $x),
    [(IsAll $c, F<"0.5">), (Fits $half, $x)]>;

def AtNegativeIntegers : Pat<(TFL_FloorDivOp $a, $b), (TFL_DivOp $a, $b, TFL_AF_None), [(IsInteger $a)]>;

def WhereAConstantBroadcasts : Pat<(TFL_MaximumOp $x, (Arith_ConstantOp $c)), (TFL_ReluOp $x), [(IsAll $c, 0)]>;

def WhereUnknownSizesDiffer : Pat<(TFL_SliceOp:$out $x, $_, $_), (replaceWithValue $x), [(Eq (TypeOf $x), (TypeOf $out))]>;

def WhereSizesAreEqual : Pat<(TFL_GatherOp:$out $x, $_, 0, 0), (replaceWithValue $x), [(SameShape $out, $x)]>;

def InTheLastDigit : Pat<
    (TFL_AddOp (TFL_AddOp $x, (Arith_ConstantOp $a), TFL_AF_None), (Arith_ConstantOp $b), TFL_AF_None),
    (TFL_AddOp $x, (Const (AddKernel $a, $b)), TFL_AF_None)>;

def ThroughANarrowType : Pat<(TFL_CastOp (TFL_CastOp $x)), (TFL_CastOp $x)>;

def BesideATieOfIntegers : Pat<(HLO_ConvertOp:$out (HLO_ConvertOp:$wide I64Tensor:$x)), (HLO_ConvertOp $x),
    [(F64Tensor $wide), (F32Tensor $out)]>;

def BesideATieOfFloats : Pat<(HLO_ReducePrecisionOp (HLO_ReducePrecisionOp $x, $exponent, $fine), $exponent, $coarse),
    (HLO_ReducePrecisionOp $x, $exponent, $coarse), [(Ge (IntOf $fine), (IntOf $coarse))]>;

// It looks like a mere renaming.
def AtAVectorCondition : Pat<(TF_SelectOp $c, $x, $y), (TFL_SelectV2Op $c, $x, $y)>;

def BehindNarrowGuards : Pat<
    (TFL_MaxPool2DOp (TFL_PadOp $x, (Arith_ConstantOp $pads)), TFL_PAD_Valid, 1, 1, 3, 3, $activation),
    (TFL_MaxPool2DOp $x, TFL_PAD_Same, 1, 1, 3, 3, $activation),
    [(Eq (IntsOf $pads), [0, 0, 1, 1, 1, 1, 0, 0])]>;

let fidelity = Rounding in {
def AtAnUndefinedPoint : Pat<(TFL_ExpOp (TFL_LogOp $x)), (replaceWithValue $x)>;

def AtACoarserGrid : Pat<(TFL_QuantizeOp (TFL_DequantizeOp (TFL_QuantizeOp $x, $_)), $type), (TFL_QuantizeOp $x, $type)>;
}

def AlongAnotherAxis : Pat<(TFL_ArgMaxOp (TFL_SoftmaxOp $x, $beta), $axis), (TFL_ArgMaxOp $x, $axis),
    [(Gt (FloatOf $beta), 0)]> {
  let fidelity = FastMath;
}

def OnIntegers : Pat<(TFL_DivOp $x, (Arith_ConstantOp $c), TFL_AF_None),
    (TFL_MulOp $x, (Const (DivKernel (ScalarTensor $c, 1), $c)), TFL_AF_None)> {
  let fidelity = FastMath;
}

def BesideANamedZeroPoint : Pat<(TFL_ReluOp $x), (replaceWithValue $x), [(Le (ZeroPoint $x), -127), (Eq (BitWidth $x), 8)]>;

def BesideANamedScale : Pat<(TFL_Relu6Op $x), (TFL_ReluOp $x), [(Eq (BitWidth $x), 8), (Lt (Scale $x), F<"0.024">)]>;

def AtATieThatStays : Pat<(TFL_ArgMaxOp:$out (TFL_ReluOp F32Tensor:$x), $_), (like $out, $x)> {
  let fidelity = FastMath;
}
