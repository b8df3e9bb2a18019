// TFLITE_METADATA describes the ends by their places, and follows each edit.
// RUN: graft-opt %s -o %t.tflite
// DEFINE: %{print} = python3 %S/Inputs/print_descriptions.py

// RUN: graft-opt %t.tflite --outputs=b,a --rename=image=pixels --emit=tflite 2>%t.err | %{print} | FileCheck %s --check-prefix=ORDER
// RUN: test ! -s %t.err
// ORDER:      model toy
// ORDER-NEXT: input pixels 6 by 4 6 4
// ORDER-NEXT: output scores what
// ORDER-NEXT: output boxes where
// ORDER-NEXT: group found

// RUN: graft-opt %t.tflite --outputs=inner,b --emit=tflite 2>%t.err | %{print} | FileCheck %s --check-prefix=CUT
// RUN: FileCheck %s --check-prefix=CUT-WARNS < %t.err
// CUT:      output inner -
// CUT-NEXT: output scores what
// CUT-NOT:  group
// CUT-WARNS:      warning: the metadata 'TFLITE_METADATA' has only a name for the output 'inner'
// CUT-WARNS-NEXT: warning: the metadata 'TFLITE_METADATA' no longer has groups of outputs

// RUN: graft-opt %t.tflite --resize-input=image=1x8x12x3 --emit=tflite 2>%t.err | %{print} | FileCheck %s --check-prefix=RESIZE
// RUN: FileCheck %s --check-prefix=RESIZE-WARNS < %t.err
// RESIZE: input image - 12 8
// RESIZE-WARNS: no longer has the words about the changed input 'image'

// RUN: sed 's/"0x......../"0xFFFFFF00/' %s | graft-opt --outputs=b --summary 2>&1 | FileCheck %s --check-prefix=DAMAGED
// DAMAGED:     warning: the metadata 'TFLITE_METADATA' is dropped
// DAMAGED-NOT: Metadata:

!t = tensor<1x4x6x3xf32>
module attributes {tflite.model = {metadata = [{name = "TFLITE_METADATA", data = dense<"0x140000004D3030310C000C0008000000000004000C000000080000000C000000010000002400000003000000746F7900000016001000000000000C00080000000000000000000400160000000C00000010000000180000000100000018000000020000007000000048000000010000009400000028FFFFFF08000000280000000200000014000000040000000600000073636F726573000005000000626F78657300000005000000666F756E6400000064FFFFFF08000000100000000400000077686174000000000600000073636F726573000088FFFFFF080000001000000005000000776865726500000005000000626F7865730000000C0010000C000800000004000C00000024000000080000001000000006000000362062792034000005000000696D616765000000F4FFFFFF000000020C00000008000C000700080008000000000000010C00000008000C0008000400080000000400000006000000"> : tensor<352xui8>}]}} {
  func.func @main(%x: !t) -> (!t, !t) attributes {tf.entry_function = {inputs = "image", outputs = "a,b"}} {
    %0 = "tfl.neg"(%x) : (!t) -> !t loc("inner")
    %1 = "tfl.exp"(%0) : (!t) -> !t
    %2 = "tfl.abs"(%0) : (!t) -> !t
    return %1, %2 : !t, !t
  }
}
