// A pad, a subsampling or a dilation next to a convolution or a pool becomes an
// attribute of its window.
#ifndef GRAFT_TFL_OPTIMIZE_WINDOWS_TD
#define GRAFT_TFL_OPTIMIZE_WINDOWS_TD

include "tfl/optimize/groups.td"

// With a stride of 1, the size need not be known.
def SamePadding : Define<(ins IntT:$size, IntT:$window, IntT:$stride),
    (If (Eq $stride, 1), (Sub $window, 1), (Max 0, (Sub $window, (Add 1, (Mod (Sub $size, 1), $stride)))))> {
  let summary = "How much SAME pads an axis by, on both sides together.";
}
// Padding at the end that no window reaches makes no difference.
def PadsAxisAsSame : Define<(ins IntT:$before, IntT:$after, IntT:$size, IntT:$stride, IntT:$window),
    (All (Eq $before, (Div (SamePadding:$total $size, $window, $stride), 2)),
         (Any (Eq (Add:$both $before, $after), $total),
              (All (Gt $both, $total),
                   (Eq (Div (Sub (Add $size, $both), $window), $stride), (Div (Sub $size, 1), $stride)))))> {
  let summary = "Whether these pads give one axis the windows that SAME does.";
}
def PadsAsSame : Define<(ins IntsT:$pads, IntsT:$shape, IntsT:$window, IntsT:$dilations, IntsT:$strides),
    (Because (All (AllAre (List (Take $pads, 2), (Drop $pads, -2)), 0),
                  (Every $i, (Range 0, (Length $window)),
                      (PadsAxisAsSame (At $pads, (Add (Mul $i, 2), 2)), (At $pads, (Add (Mul $i, 2), 3)),
                                      (At $shape, (Add $i, 1)), (At $strides, $i),
                                      (Add 1, (Mul (Sub (At $window, $i), 1), (At $dilations, $i)))))),
             "SAME pads in another way")> {
  let summary = "Whether pads are those of SAME, for a window over the axes between the first and the last.";
}

// A convolution of `$input` that does not pad it.
def UnpaddedConvolution : Fragment<(ins $input, $window, $dilations, $strides), (oneOf
    (where (ImageConvolutions $input, $w, $_, $dh, $dw, $_, TFL_PAD_Valid, $sh, $sw),
           (Let:$window (Gather (Shape $w), [1, 2])), (Let:$dilations (List $dh, $dw)), (Let:$strides (List $sh, $sw))),
    (where (TFL_Conv3DOp $input, $w, $_, $dd, $dh, $dw, $_, TFL_PAD_Valid, $sd, $sh, $sw),
           (Let:$window (Take (Shape $w), 3)), (Let:$dilations (List $dd, $dh, $dw)),
           (Let:$strides (List $sd, $sh, $sw))))>;

// A kernel may skip the padding or multiply by it, which differs only for an
// infinite weight.
let fidelity = Rounding in {

def FusePadIntoConvolution : Pat<
    (UnpaddedConvolution:$conv (TFL_PadOp $x, (Arith_ConstantOp $pads)), $window, $dilations, $strides),
    (like $conv, $x, (with "padding", TFL_PAD_Same)),
    [(PadsAsSame $pads, (Shape $x), $window, $dilations, $strides)]> {
  let summary = "conv(pad(x)){VALID} -> conv(x){SAME}";
}

// The first convolution of a network that takes NCHW images.
def FuseTransposedPadIntoConvolution : Pat<
    (UnpaddedConvolution:$conv (TFL_TransposeOp:$mid (TFL_PadOp $x, (Arith_ConstantOp $pads)),
                                                     (Arith_ConstantOp $perm)),
                               $window, $dilations, $strides),
    (like $conv, (like $mid, $x), (with "padding", TFL_PAD_Same)),
    [(HasOneUse $mid), (PadsAsSame (GatherKernel $pads, (Vector (Axes $perm, (Rank $x)), I32), 0, 0),
                                   (Permute (Shape $x), $perm), $window, $dilations, $strides)]> {
  let summary = "conv(transpose(pad(x))){VALID} -> conv(transpose(x)){SAME}";
}

// What is cropped was padded only to fill the blocks. The rest is the padding of
// the dilated convolution, which other rules turn into VALID or SAME.
def FuseDilationIntoConvolution : Pat<
    (TFL_BatchToSpaceNdOp
        (ImageConvolutions:$conv (TFL_SpaceToBatchNdOp $x, (Arith_ConstantOp $block), (Arith_ConstantOp $pads)),
                                 $_, $_, 1, 1, $_, TFL_PAD_Valid, 1, 1),
        (Arith_ConstantOp $block), (Arith_ConstantOp $crops)),
    (like $conv, (TFL_PadOp $x, (Const (TensorOfInts (TensorType (List 4, 2), I32), (List 0, 0, $kept, 0, 0)))),
          (with "dilation_h_factor", (At $block, 0), "dilation_w_factor", (At $block, 1))),
    [(HasOneUse $conv), (Eq (Length (IntsOf $block)), 2),
     (Let:$kept (Map $i, (Range 0, 4), (Sub (At $pads, $i), (At $crops, $i)))),
     (Because (Every $pad, $kept, (Ge $pad, 0)), "it crops more than it pads")]> {
  let summary = "batch_to_space_nd(conv(space_to_batch_nd(x, d)), d) -> conv(pad(x)){dilation d}";
}

}

// A pool ignores its own padding, while a pad's zeros would win over negative
// numbers.
def FusePadIntoMaxPool2D : Pat<
    (TFL_MaxPool2DOp:$pool (TFL_PadV2Op $x, (Arith_ConstantOp $pads), (Arith_ConstantOp $value)),
                           TFL_PAD_Valid, $sw, $sh, $width, $height, $_),
    (like $pool, $x, TFL_PAD_Same),
    [(IsAll $value, F<"-inf">), (PadsAsSame $pads, (Shape $x), (List $height, $width), [1, 1], (List $sh, $sw))]> {
  let summary = "max_pool_2d(padv2(x, -inf)){VALID} -> max_pool_2d(x){SAME}";
}

def FusePoolIntoStride : Pat<
    (TFL_Conv2DOp (Pools $x, (with "filter_height", 1, "filter_width", 1, "stride_h", $sh, "stride_w", $sw,
                                   "fused_activation_function", TFL_AF_None)),
                  $w, $b, $_, $_, $activation, $_, 1, 1),
    (TFL_Conv2DOp $x, $w, $b, 1, 1, $activation, TFL_PAD_Valid, $sh, $sw),
    [(Eq (Dim $w, 1), 1), (Eq (Dim $w, 2), 1)]> {
  let summary = "conv_2d(pool(x){stride s}) -> conv_2d(x){stride s}, if both windows are 1x1";
}

#endif // GRAFT_TFL_OPTIMIZE_WINDOWS_TD
