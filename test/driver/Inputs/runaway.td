include "tfl/ops.td"

def Test_Dialect : Dialect { let name = "test"; }
def Test_CountOp : Op<Test_Dialect, "count", [Pure, SameOperandsAndResultType]> {
  let arguments = (ins AnyTensor:$x, I64Attr:$n);
  let results = (outs AnyTensor:$y);
}

def Runaway : RuleSet<"runaway"> {
  let removes = ["tfl.ta*", "x.*"];
}

def Innocent : Pat<(TFL_AbsOp $x), (replaceWithValue $x)>;
def SinToCos : Pat<(TFL_SinOp $x), (TFL_CosOp $x)>;
def CosToSin : Pat<(TFL_CosOp $x), (TFL_SinOp $x)>;
def SwapMaximum : Pat<(TFL_MaximumOp $x, $y), (TFL_MaximumOp $y, $x)>;
def ExpTwice : Pat<(TFL_ExpOp $x), (TFL_ExpOp (TFL_ExpOp $x))>;
// From a negative number it never ends, and never gives the same graph twice.
def CountDown : Pat<(Test_CountOp $x, $n), (Test_CountOp $x, (MakeIntAttr (Sub $n, 1), I64)),
                    [(Ne $n, 0)]>;
