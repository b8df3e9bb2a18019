// RUN: not %tblgen -gen-ops %s 2>&1 | grep error: | FileCheck %s --implicit-check-not=error:
include "ops.td"

class Formed<string format, list<Trait> traits = []> : Test_Op<NAME, (ins AnyType:$x), (outs AnyType:$y), traits> {
  let assemblyFormat = format;
}

// CHECK-DAG: [[#@LINE+1]]:5: error: in op 'Unclosed': its assemblyFormat needs ')' at its end
def Unclosed : Formed<"$x type($x">;
// CHECK-DAG: [[#@LINE+1]]:5: error: in op 'NoSuchName': its assemblyFormat names '$z', which it does not have
def NoSuchName : Formed<"$x $z">;
// CHECK-DAG: [[#@LINE+1]]:5: error: in op 'LeftOut': its assemblyFormat leaves out '$x'
def LeftOut : Formed<"attr-dict">;
// CHECK-DAG: [[#@LINE+1]]:5: error: in op 'Twice': its assemblyFormat has '$x' twice
def Twice : Formed<"$x operands">;
// CHECK-DAG: [[#@LINE+1]]:5: error: in op 'BareResult': its assemblyFormat has the result '$y' outside type(...)
def BareResult : Formed<"$x $y">;
// CHECK-DAG: [[#@LINE+1]]:5: error: in op 'NoDirective': its assemblyFormat has 'attrdict' with 0 arguments, which is no directive of an op
def NoDirective : Formed<"$x attrdict">;
// CHECK-DAG: [[#@LINE+1]]:5: error: in op 'BadTrait': a trait names 'z', which it does not have
def BadTrait : Formed<"$x", [AllTypesMatch<["x", "z"]>]>;

def Own : Dialect { let name = "own"; }
// CHECK-DAG: [[#@LINE+1]]:5: error: in attribute '#own.size': '$n' must be declared as an attribute with a name
def CppPart : AttrDef<Own, "Size"> { let mnemonic = "size"; let parameters = (ins "int":$n); }
