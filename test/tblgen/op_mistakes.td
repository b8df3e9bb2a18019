// RUN: not %tblgen -gen-ops %s 2>&1 | grep error: | FileCheck %s --implicit-check-not=error:
include "ops.td"

// CHECK-DAG: [[#@LINE+1]]:5: error: in op 'Again': 't.a' is already defined by AOp
def Again : Test_Op<"a", (ins)>;

// CHECK-DAG: [[#@LINE+1]]:5: error: in op 'SameName': '$x' is defined twice
def SameName : Test_Op<"same_name", (ins AnyType:$x, I32Attr:$x)>;

// CHECK-DAG: [[#@LINE+1]]:5: error: in op 'AttrResult': '$out' must be declared as a type
def AttrResult : Test_Op<"attr_result", (ins), (outs I32Attr:$out)>;

// CHECK-DAG: [[#@LINE+1]]:5: error: in op 'Ambiguous': with more than one variadic or optional operand, it needs the trait SameVariadicOperandSize or AttrSizedOperandSegments
def Ambiguous : Test_Op<"ambiguous", (ins Variadic<AnyType>:$a, Variadic<AnyType>:$b)>;

// CHECK-DAG: [[#@LINE+1]]:5: error: in op 'BadShape': its resultShape must be a list of integers, but (Rank $x) is an integer
def BadShape : Test_Op<"bad_shape", (ins AnyType:$x)> {
  let resultShape = (Rank $x);
}

// CHECK-DAG: [[#@LINE+1]]:5: error: in op 'BadRequirement': '$y' is not bound
def BadRequirement : Test_Op<"bad_requirement", (ins AnyType:$x), (outs),
                             [Requires<"y is a float", (IsFloat $y)>]>;

def Shiny : NativeTrait<"It shines.">;
// CHECK-DAG: [[#@LINE+1]]:5: error: in op 'OwnTrait': only Graft can define a NativeTrait; derive yours from Trait
def OwnTrait : Test_Op<"own_trait", (ins), (outs), [Shiny]>;

// CHECK-DAG: [[#@LINE+1]]:5: error: in op 'MaybeConstant': the first attribute of a ConstantLike op is its value, so '$sparse' cannot be optional
def MaybeConstant : Test_Op<"maybe_constant", (ins OptionalAttr<AnyAttr>:$sparse, AnyAttr:$value),
                            (outs AnyType), [ConstantLike]>;
