// What the ops of MLIR's arith compute. arith.td is their import.
include "arith.td"
include "base/tensor.td"

class Binary<Op op, string operation> : Computes<op, (BinaryKernel<operation> $lhs, $rhs)>;
def : Binary<Arith_AddIOp, "Add">;
def : Binary<Arith_SubIOp, "Sub">;
def : Binary<Arith_MulIOp, "Mul">;
def : Binary<Arith_AndIOp, "BitwiseAnd">;
def : Binary<Arith_OrIOp, "BitwiseOr">;
def : Binary<Arith_XOrIOp, "BitwiseXor">;
def : Binary<Arith_MulFOp, "Mul">;
def : Binary<Arith_DivFOp, "Div">;
def : Computes<Arith_NegFOp, (UnaryKernel<"Neg"> $operand)>;

def Widens : Requires<"it widens", (Lt (BitWidth $in), (BitWidth $out))>;
def : Computes<Arith_ExtSIOp, (SignExtendKernel $in, $out), [Widens]>;
def : Computes<Arith_ExtUIOp, (ZeroExtendKernel $in, $out), [Widens]>;
def : Computes<Arith_TruncIOp, (ZeroExtendKernel $in, $out),
               [Requires<"it narrows", (Gt (BitWidth $in), (BitWidth $out))>]>;

def : Extend<SelectOp, [Requires<"a condition with axes has the shape of the values",
                                 (Any (Not (HasRank $condition)), (SameShape $condition, $true_value))>]> {
  let assemblyFormat = "$condition `,` $true_value `,` $false_value attr-dict `:` custom<SelectTypes>(type($condition), type($result))";
  let kernel = (SelectKernel $condition, $true_value, $false_value);
}
def : Directive<"SelectTypes", "ReadSelectTypes">;
def : CppCode<[{
  // The type of the condition is left out where it is i1.
  void ReadSelectTypes(graft::FormReader& in, graft::FormTypes& condition, graft::FormTypes& result) {
    const graft::Type first = in.ReadType();
    const bool has_two = in.Accept(",");
    condition = {has_two ? first : in.builder().GetType(graft::TypeKind::kI1)};
    result = {has_two ? in.ReadType() : first};
  }
}]>;
