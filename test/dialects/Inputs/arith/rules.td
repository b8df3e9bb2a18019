// Simplifications that MLIR's canonicalizer also makes.
include "kernels.td"

// A new op promises nothing about overflow.
defvar Wraps = ConstantEnumCase<Arith_IntegerOverflowAttr, "none">;
def Number : Fragment<(ins $c), (Arith_ConstantOp APIntAttr:$c)>;

// Two steps with constants are one.
def Plus : Define<(ins ValueT:$x, TensorT:$c), (Arith_AddIOp $x, (ConstAs $x, $c), Wraps)>;
def From : Define<(ins TensorT:$c, ValueT:$x), (Arith_SubIOp (ConstAs $x, $c), $x, Wraps)>;
def AddAfterAdd : Pat<(Arith_AddIOp (Arith_AddIOp $x, (Number $a), $_), (Number $b), $_), (Plus $x, (AddKernel $a, $b))>;
def AddAfterSub : Pat<(Arith_AddIOp (Arith_SubIOp $x, (Number $a), $_), (Number $b), $_), (Plus $x, (SubKernel $b, $a))>;
def AddAfterSubFrom : Pat<(Arith_AddIOp (Arith_SubIOp (Number $a), $x, $_), (Number $b), $_), (From (AddKernel $a, $b), $x)>;
def SubAfterAdd : Pat<(Arith_SubIOp (Arith_AddIOp $x, (Number $a), $_), (Number $b), $_), (Plus $x, (SubKernel $a, $b))>;
def SubFromAfterAdd : Pat<(Arith_SubIOp (Number $b), (Arith_AddIOp $x, (Number $a), $_), $_), (From (SubKernel $b, $a), $x)>;
def SubAfterSub : Pat<(Arith_SubIOp (Arith_SubIOp $x, (Number $a), $_), (Number $b), $_),
                      (Arith_SubIOp $x, (ConstAs $x, (AddKernel $a, $b)), Wraps)>;
def SubAfterSubFrom : Pat<(Arith_SubIOp (Arith_SubIOp (Number $a), $x, $_), (Number $b), $_), (From (SubKernel $a, $b), $x)>;
def SubFromAfterSub : Pat<(Arith_SubIOp (Number $b), (Arith_SubIOp $x, (Number $a), $_), $_), (From (AddKernel $a, $b), $x)>;
def SubFromAfterSubFrom : Pat<(Arith_SubIOp (Number $b), (Arith_SubIOp (Number $a), $x, $_), $_), (Plus $x, (SubKernel $b, $a))>;
def MulAfterMul : Pat<(Arith_MulIOp (Arith_MulIOp $x, (Number $a), $_), (Number $b), $_),
                      (Arith_MulIOp $x, (ConstAs $x, (MulKernel $a, $b)), Wraps)>;

def AddOfNegated : Pat<(Arith_AddIOp $x, (Arith_MulIOp $y, (Arith_ConstantOp -1), $_), $_), (Arith_SubIOp $x, $y, Wraps)>;
def AddToNegated : Pat<(Arith_AddIOp (Arith_MulIOp $y, (Arith_ConstantOp -1), $_), $x, $_), (Arith_SubIOp $x, $y, Wraps)>;
def SubOwnMinuend : Pat<(Arith_SubIOp (Arith_SubIOp $x, $y, $_), $x, $_), (Arith_SubIOp (FilledLike $y, 0), $y, Wraps)>;

// Bits may be combined before they are extended.
foreach bitwise = [Arith_AndIOp, Arith_OrIOp, Arith_XOrIOp] in
  foreach extend = [Arith_ExtSIOp, Arith_ExtUIOp] in
    def : Pat<(bitwise (extend $x), (extend $y)), (extend (bitwise $x, $y)), [(Eq (TypeOf $x), (TypeOf $y))]> {
      let ruleName = bitwise.opName # "_of_" # extend.opName;
    }
def SignOfZeroExtended : Pat<(Arith_ExtSIOp (Arith_ExtUIOp $x)), (Arith_ExtUIOp $x)>;
foreach extend = [Arith_ExtSIOp, Arith_ExtUIOp] in
  def : Pat<(Arith_TruncIOp:$cut (extend $x), (with)), (extend $x), [(Gt (BitWidth $cut), (BitWidth $x))]> {
    let ruleName = "trunci_of_" # extend.opName;
  }

def SelectInTrueArm : Pat<(SelectOp $c, (SelectOp $c, $x, $_), $y), (SelectOp $c, $x, $y)>;
def SelectInFalseArm : Pat<(SelectOp $c, $x, (SelectOp $c, $_, $y)), (SelectOp $c, $x, $y)>;

def MulOfNegations : Pat<(Arith_MulFOp (Arith_NegFOp $x, $_), (Arith_NegFOp $y, $_), $flags), (Arith_MulFOp $x, $y, $flags)>;
def DivOfNegations : Pat<(Arith_DivFOp (Arith_NegFOp $x, $_), (Arith_NegFOp $y, $_), $flags), (Arith_DivFOp $x, $y, $flags)>;
