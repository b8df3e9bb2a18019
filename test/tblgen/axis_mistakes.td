// RUN: not %tblgen -gen-ops %s 2>&1 | grep error: | FileCheck %s --implicit-check-not=error:
include "ops.td"

class WithFacts<string mnemonic, list<dag> facts>
    : Test_Op<mnemonic, (ins AnyTensor:$x, AnyTensor:$axis, AnyTensor:$y, I32Attr:$n)> {
  let axisFacts = facts;
}

// CHECK-DAG: [[#@LINE+1]]:5: error: in op 'NoStatement': its axisFacts must be statements of base/axes.td
def NoStatement : WithFacts<"no_statement", [(Rank $x)]>;

// CHECK-DAG: [[#@LINE+1]]:5: error: in op 'NoData': its axisFacts need a DataAxes, with operands that are adjacent
def NoData : WithFacts<"no_data", [(MixesAlong $axis)]>;

// CHECK-DAG: [[#@LINE+1]]:5: error: in op 'Apart': its axisFacts need a DataAxes, with operands that are adjacent
def Apart : WithFacts<"apart", [(DataAxes $x, $y)]>;

// CHECK-DAG: [[#@LINE+1]]:5: error: in op 'AttrAsData': DataAxes takes names of operands of the op
def AttrAsData : WithFacts<"attr_as_data", [(DataAxes $x, $n)]>;

// CHECK-DAG: [[#@LINE+1]]:5: error: in op 'Misspelt': '$axsi' is not bound
def Misspelt : WithFacts<"misspelt", [(DataAxes $x), (ReducesAlong $axsi)]>;
