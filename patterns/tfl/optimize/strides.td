// A 1x1 convolution with a stride, as where a ResNet shrinks its images, reads one
// pixel in several. If no other op reads the rest, the stride becomes a slice,
// which moves up.
#ifndef GRAFT_TFL_OPTIMIZE_STRIDES_TD
#define GRAFT_TFL_OPTIMIZE_STRIDES_TD

include "tfl/optimize/cuts.td"

def IsOneByOne : Define<(ins ValueT:$filter), (Because (Eq (Gather (Shape $filter), [1, 2]), [1, 1]), "its window is not 1x1")>;
def Subsampled : Define<(ins ValueT:$x, ValueT:$like, IntT:$sh, IntT:$sw),
    (Cut $x, [1, 2], [0, 0], (Gather (Shape $like), [1, 2]), (List $sh, $sw))> {
  let summary = "Builds the pixels of `x` that a 1x1 window visits, which are as many as `like` has.";
}
// It is the same whether some of the readers are slices yet or not, so the two rules agree.
def StrideMovesUp : Define<(ins ValueT:$x, ValueT:$like),
    (Because (All (IsOp $x, OpGroup<[OpsWith<Elementwise, TFL_Dialect>, ImageConvolutions, Slices]>), (Gt (TimeOf $x), 400),
                  (Every $reader, (ReadersOf $x),
                      (All (Eq (Gather (Shape $reader), [1, 2]), (Gather (Shape $like), [1, 2])),
                           (If (IsOp $reader, TFL_Conv2DOp), (IsOneByOne (OperandAt (DefiningOp $reader), 1)),
                               (All (IsOp $reader, TFL_StridedSliceOp), (AllAre (OperandAt (DefiningOp $reader), 1), 0)))))),
             "other pixels are read too, or cost little")> {
  let summary = "Whether all readers of images take the pixels that `like` has, and the op that gives them can skip the rest.";
}

let keepsQuantization = 1, fidelity = Rounding in {

def SplitOffStride : Pat<
    (TFL_Conv2DOp:$conv $x, $w, (with "stride_h", $sh, "stride_w", $sw)),
    (like $conv, (Subsampled $x, $conv, $sh, $sw), (with "stride_h", 1, "stride_w", 1)),
    [(Terminating (Gt (Mul $sh, $sw), 1)), (IsOneByOne $w), (Profitable (StrideMovesUp $x, $conv))]> {
  let summary = "conv_2d(x){stride s} -> conv_2d(x[:, ::s, ::s]), if the window is 1x1";
}

def FuseSliceIntoStride : Pat<
    (TFL_Conv2DOp:$conv (SliceOf:$pixels $x, $starts, $counts, $steps, $shape), $w, (with "stride_h", 1, "stride_w", 1)),
    (like $conv, $x, (with "padding", TFL_PAD_Valid, "stride_h", (At $steps, 1), "stride_w", (At $steps, 2))),
    [(IsOneByOne $w), (Eq $shape, $counts), (AllAre $starts, 0), (Eq (Gather $counts, [0, 3]), (Gather (Shape $x), [0, 3])),
     (Because (Every $axis, [1, 2], (All (Gt (At $steps, $axis), 0),
                                         (Ge (Mul (At $counts, $axis), (At $steps, $axis)), (Dim $x, $axis)))),
              "the slice stops short"),
     (Terminating (Not (Surely (StrideMovesUp $x, $pixels))))]> {
  let summary = "conv_2d(x[:, ::s, ::s]) -> conv_2d(x){stride s}, if the window is 1x1";
}

}

def PoolToSlice : Pat<
    (Pools:$pool $x, (with "filter_height", 1, "filter_width", 1, "stride_h", $sh, "stride_w", $sw,
                           "fused_activation_function", TFL_AF_None)),
    (Subsampled $x, $pool, $sh, $sw)> {
  let summary = "pool(x){stride s} -> x[:, ::s, ::s], if the window is 1x1";
}

#endif // GRAFT_TFL_OPTIMIZE_STRIDES_TD
