// A pad, a subsampling or a dilation next to a convolution or a pool becomes an
// attribute of its window.
#ifndef GRAFT_TFL_OPTIMIZE_WINDOWS_TD
#define GRAFT_TFL_OPTIMIZE_WINDOWS_TD

include "tfl/optimize/cuts.td"

// With a stride of 1, the size need not be known.
def SamePadding : Define<(ins IntT:$size, IntT:$window, IntT:$stride),
    (If (Eq $stride, 1), (Sub $window, 1), (Max 0, (Sub $window, (Add 1, (Mod (Sub $size, 1), $stride)))))> {
  let summary = "How much SAME pads an axis by, on both sides together.";
}
def SpansOf : Define<(ins ValueT:$filter, IntT:$dh, IntT:$dw),
    (List (Add (Mul (Sub (Dim $filter, 1), 1), $dh), 1), (Add (Mul (Sub (Dim $filter, 2), 1), $dw), 1))> {
  let summary = "The height and the width that a dilated filter covers.";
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

def UnusedTaps : Define<(ins IntT:$size, IntT:$span, IntT:$dilation, IntT:$stride),
    (Max (Min (Div (Div:$before (SamePadding $size, $span, $stride), 2), $dilation),
              (Sub 0, (Div (Sub (Mul (Div (Sub $size, 1), $stride), $stride), $before), $dilation))), 0)> {
  let summary = "How many taps a filter can lose at each end of an axis, and give the same with SAME padding.";
}

// TensorFlow dilates a convolution by moving blocks into the batch and back.
def Batched : Fragment<(ins $x, $block, $pads),
    (TFL_SpaceToBatchNdOp $x, (Arith_ConstantOp $block), (Arith_ConstantOp $pads))>;
def UndilatedConvolution : Fragment<(ins $x),
    (where (ImageConvolutions:$conv $x, $_, $_, 1, 1, $_, TFL_PAD_Valid, 1, 1), (HasOneUse $conv))>;
def Unbatched : Fragment<(ins $x, $block, $pads, $kept),
    (where (TFL_BatchToSpaceNdOp $x, (Arith_ConstantOp $block), (Arith_ConstantOp $crops)),
           (Let:$kept (Map $i, (Range 0, (Length (IntsOf $crops))), (Sub (At $pads, $i), (At $crops, $i)))),
           (Because (Every $pad, $kept, (Ge $pad, 0)), "it crops more than it pads"))>;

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

// Deep in a network, or with a large dilation, a filter is wider than its images.
// `$unused` counts the rows and the columns on each side that even the last window
// has in the padding. A dilation without use would keep a 1x1 filter off its fast path.
def DropTapsInPadding : Pat<
    (ImageConvolutions:$conv $x, $w, $_, $dh, $dw, $_, TFL_PAD_Same, $sh, $sw),
    (replaceWithValue $new),
    [(Profitable (Any (Gt (Mul (Dim $w, 1), $dh), (Dim $x, 1)), (Gt (Mul (Dim $w, 2), $dw), (Dim $x, 2)))),
     (IsOwnConstant $w), (Let:$spans (SpansOf $w, $dh, $dw)),
     (Let:$unused (List (UnusedTaps (Dim $x, 1), (At $spans, 0), $dh, $sh), (UnusedTaps (Dim $x, 2), (At $spans, 1), $dw, $sw))),
     (Terminating (Not (AllAre $unused, 0))),
     (Let:$kept (Map $i, [0, 1], (Sub (Dim $w, (Add $i, 1)), (Mul (At $unused, $i), 2)))),
     (Let:$new (like $conv, $x, (Cut $w, [1, 2], $unused, $kept, [1, 1]),
                     (with "dilation_h_factor", (If (Eq (At $kept, 0), 1), 1, (IntOf $dh)),
                           "dilation_w_factor", (If (Eq (At $kept, 1), 1), 1, (IntOf $dw))))),
     (Pays $new, $conv)]> {
  let summary = "conv(x, w){SAME} -> conv(x, w[:, n:-n, m:-m]){SAME}, if the rest of w meets only padding";
  let keepsQuantization = 1;
}

// What is cropped was padded only to fill the blocks. The rest is the padding of
// the dilated convolution, which other rules turn into VALID or SAME.
def FuseDilationIntoConvolution : Pat<
    (Unbatched (UndilatedConvolution:$conv (Batched $x, $block, $pads)), $block, $pads, $kept),
    (like $conv, (Padded $x, (List 0, 0, $kept, 0, 0)),
          (with "dilation_h_factor", (At $block, 0), "dilation_w_factor", (At $block, 1))),
    [(Eq (Length (IntsOf $block)), 2)]> {
  let summary = "batch_to_space_nd(conv(space_to_batch_nd(x, d)), d) -> conv(pad(x)){dilation d}";
  let keepsQuantization = 1;
}

// A convolution of sequences is one of images that have a single row.
def FuseDilationIntoConvolutionOfRows : Pat<
    (Unbatched:$out (TFL_ReshapeOp:$sums (UndilatedConvolution:$conv (TFL_ReshapeOp:$rows (Batched:$parts $x, $block, $pads), $_)), $_),
                    $block, $pads, $kept),
    (ReshapeLike (like $conv, (Padded (ReshapeTo $x, (List (Dim $x, 0), 1, (Drop (Shape $x), 1))), (List 0, 0, 0, 0, $kept, 0, 0)),
                       (with "dilation_w_factor", (At $block, 0))), $out),
    [(HasOneUse $sums), (Eq (Rank $x), 3), (Eq (Length (IntsOf $block)), 1),
     (Because (All (Eq (Drop (Shape $rows), 1), (List 1, (Drop (Shape $parts), 1))),
                   (Eq (Drop (Shape $conv), 1), (List 1, (Drop (Shape $sums), 1)))),
              "a reshape does more than add or drop the axis of the rows")]> {
  let summary = "batch_to_space_nd(reshape(conv(reshape(space_to_batch_nd(x, d)))), d) -> reshape(conv(pad(reshape(x))){dilation d})";
  let keepsQuantization = 1;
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
