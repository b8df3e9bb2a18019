// A pad, a subsampling or a dilation next to a convolution or a pool becomes an
// attribute of its window.
#ifndef GRAFT_TFL_OPTIMIZE_WINDOWS_TD
#define GRAFT_TFL_OPTIMIZE_WINDOWS_TD

include "tfl/optimize/layer.td"
include "tfl/optimize/layouts.td"

// With a stride of 1, the size need not be known.
def SamePadding : Define<(ins IntT:$size, IntT:$window, IntT:$stride),
    (If (Eq $stride, 1), (Sub $window, 1), (Max 0, (Sub $window, (Add 1, (Mod (Sub $size, 1), $stride)))))> {
  let summary = "How much SAME pads an axis by, on both sides together.";
}
// Padding at the end that no window reaches makes no difference.
def PadsAxisAsSame : Define<(ins IntT:$before, IntT:$after, IntT:$total, IntT:$size, IntT:$window, IntT:$stride),
    (All (Eq $before, (Div $total, 2)),
         (Any (Eq (Add $before, $after), $total),
              (All (Gt (Add $before, $after), $total),
                   (Eq (Div (Sub (Add $size, (Add $before, $after)), $window), $stride),
                       (Div (Sub $size, 1), $stride)))))> {
  let summary = "Whether these pads give one axis the windows that SAME does, which pads it by `total`.";
}
def PadsAsSame : Define<(ins IntsT:$pads, IntsT:$shape, IntsT:$window, IntsT:$dilations, IntsT:$strides),
    (Because (All
        (Eq (List (Take $pads, 2), (Drop $pads, -2)), (Repeat 0, 4)),
        (Every $i, (Range 0, (Length $window)),
            (PadsAxisAsSame
                (At $pads, (Add (Mul $i, 2), 2)), (At $pads, (Add (Mul $i, 2), 3)),
                (SamePadding (At:$size $shape, (Add $i, 1)),
                             (Add:$span 1, (Mul (Sub (At $window, $i), 1), (At $dilations, $i))),
                             (At $strides, $i)),
                $size, $span, (At $strides, $i)))),
        "SAME pads in another way")> {
  let summary = "Whether pads are those of SAME, for a window over the axes between the first and the last.";
}

class Padded<Op op, dag input, ConstantAttr padding> : TFL_With<op, ["input", "padding"], [input, (ins padding)]>;
defvar PadOfX = (TFL_PadOp $x, (Arith_ConstantOp $pads));
class PadsConv2DAsSame<dag pads, dag shape> {
  dag guard = (PadsAsSame pads, shape, (Gather (Shape $filter), [1, 2]),
                          (List $dilation_h_factor, $dilation_w_factor), (List $stride_h, $stride_w));
}

// A kernel may skip the padding or multiply by it, which differs only for an
// infinite weight.
let fidelity = Rounding in {

class FusePad<Op conv, dag guard> : Pat<
    Padded<conv, (ins PadOfX), TFL_PAD_Valid>.pattern, Padded<conv, (ins $x), TFL_PAD_Same>.pattern, [guard]> {
  let summary = conv.opName # "(pad(x)){VALID} -> " # conv.opName # "(x){SAME}";
}
foreach conv = [TFL_Conv2DOp, TFL_DepthwiseConv2DOp] in
  def FusePadInto # TFL_Stem<conv>.text : FusePad<conv, PadsConv2DAsSame<(IntsOf $pads), (Shape $x)>.guard>;
def FusePadIntoConv3D : FusePad<TFL_Conv3DOp,
    (PadsAsSame $pads, (Shape $x), (Take (Shape $filter), 3),
                (List $dilation_d_factor, $dilation_h_factor, $dilation_w_factor),
                (List $stride_d, $stride_h, $stride_w))>;

// The first convolution of a network that takes NCHW images.
def FuseTransposedPadIntoConv2D : Pat<
    Padded<TFL_Conv2DOp, (ins (TFL_TransposeOp:$mid PadOfX, (Arith_ConstantOp:$perm $_))), TFL_PAD_Valid>.pattern,
    Padded<TFL_Conv2DOp, (ins (TFL_TransposeOp $x, $perm)), TFL_PAD_Same>.pattern,
    [(HasOneUse $mid), PadsConv2DAsSame<(PermutePads $pads, $perm), (Permute (Shape $x), $perm)>.guard]> {
  let summary = "conv_2d(transpose(pad(x))){VALID} -> conv_2d(transpose(x)){SAME}";
}

}

// A pool ignores its own padding, while a pad's zeros would win over negative
// numbers.
def FusePadIntoMaxPool2D : Pat<
    Padded<TFL_MaxPool2DOp, (ins (TFL_PadV2Op $x, (Arith_ConstantOp $pads), (Arith_ConstantOp $value))),
           TFL_PAD_Valid>.pattern,
    Padded<TFL_MaxPool2DOp, (ins $x), TFL_PAD_Same>.pattern,
    [(IsAll $value, F<"-inf">),
     (PadsAsSame $pads, (Shape $x), (List $filter_height, $filter_width), [1, 1], (List $stride_h, $stride_w))]> {
  let summary = "max_pool_2d(padv2(x, -inf)){VALID} -> max_pool_2d(x){SAME}";
}

foreach pool = [TFL_AveragePool2DOp, TFL_MaxPool2DOp] in
  def Fuse # TFL_Stem<pool>.text # IntoStride : Pat<
      (TFL_Conv2DOp TFL_With<pool, ["filter_height", "filter_width", "fused_activation_function"],
                             [(ins 1), (ins 1), (ins TFL_AF_None)]>.pattern,
                    $w, $b, $_, $_, $activation, $_, 1, 1),
      (TFL_Conv2DOp $input, $w, $b, 1, 1, $activation, TFL_PAD_Valid, $stride_h, $stride_w),
      [(Eq (Dim $w, 1), 1), (Eq (Dim $w, 2), 1)]> {
    let summary = "conv_2d(" # pool.opName # "(x){stride s}) -> conv_2d(x){stride s}, if both windows are 1x1";
  }

def PadImages : Define<(ins ValueT:$x, IntsT:$pads),
    (TFL_PadOp $x, (Const (TensorOfInts (TensorType (List 4, 2), I32), (List 0, 0, $pads, 0, 0))))> {
  let summary = "Builds a pad of the height and the width.";
}
defvar Dilation = ["input", "dilation_h_factor", "dilation_w_factor", "padding", "stride_h", "stride_w"];

// What is cropped was padded only to fill the blocks. The rest is the padding of
// the dilated convolution, which other rules turn into VALID or SAME.
foreach conv = [TFL_Conv2DOp, TFL_DepthwiseConv2DOp] in
  def FuseDilationInto # TFL_Stem<conv>.text : Pat<
      (TFL_BatchToSpaceNdOp
          TFL_With<conv, Dilation,
                   [(ins (TFL_SpaceToBatchNdOp $x, (Arith_ConstantOp $block), (Arith_ConstantOp $pads))),
                    (ins 1), (ins 1), (ins TFL_PAD_Valid), (ins 1), (ins 1)]>.pattern:$mid,
          (Arith_ConstantOp $block), (Arith_ConstantOp $crops)),
      TFL_With<conv, Dilation,
               [(ins (PadImages $x, $kept)), (ins (At $block, 0)), (ins (At $block, 1)), (ins TFL_PAD_Valid),
                (ins 1), (ins 1)]>.pattern,
      [(HasOneUse $mid), (Eq (Length (IntsOf $block)), 2),
       (Because (Every $pad, (Map:$kept $i, (Range 0, 4), (Sub (At $pads, $i), (At $crops, $i))), (Ge $pad, 0)),
                "it crops more than it pads")]> {
    let summary = "batch_to_space_nd(" # conv.opName # "(space_to_batch_nd(x, d)), d) -> " #
                  conv.opName # "(pad(x)){dilation d}";
    let fidelity = Rounding;
  }

#endif // GRAFT_TFL_OPTIMIZE_WINDOWS_TD
