// --tfl-resolve-sizes: finds out what the computed sizes of a symbolic shape are, while
// the graph still shows where each comes from.
#ifndef GRAFT_STABLEHLO_TO_TFL_SIZES_TD
#define GRAFT_STABLEHLO_TO_TFL_SIZES_TD

include "stablehlo_to_tfl/legalize/boxes.td"

// What they find behind their operands is still true after any rewrite there.
let header = "graft/patterns/stablehlo/sizes.h", reach = 1 in {
  def HLO_KnownEntries : Fn<IntsT, (ins ValueT:$vector), "graft::stablehlo::KnownEntries($_builder, $vector)"> {
    let summary = "The entries of a computed vector, with `?` for each that is no constant.";
  }
  def HLO_AxesOfEqualSize : Fn<IntsT, (ins ValueT:$x, ValueT:$sizes, IntsT:$places),
                               "graft::stablehlo::AxesOfEqualSize($_builder, $x, $sizes, $places)"> {
    let summary = "Each axis `i` of `x` whose size has the same source as `sizes[places[i]]`.";
  }
}
def HLO_WholeAxes : Define<(ins ValueT:$x, ValueT:$sizes), (HLO_AxesOfEqualSize $x, $sizes, (Range 0, (Rank $x)))>;
def HLO_EntryOf : Define<(ins ValueT:$sizes, IntT:$axis),
    (TF_GatherV2Op (TF_Converted $sizes, I32), (ScalarI32 $axis), (ScalarI32 0), 0)>;

def NoteKeptSizes : Pat<
    (HLO_DynamicBroadcastInDimOp:$out $x, $shape, $places, $noted),
    (like $out, (with "known_nonexpanding_dimensions", $kept), (returnType $out)),
    [(Terminating (Not (IsKnown $noted))), (Profitable (Not (HasStaticShape $x))),
     (Let:$kept (HLO_AxesOfEqualSize $x, $shape, $places))]> {
  let summary = "dynamic_broadcast_in_dim(x, shape) -> the same, naming the axes of x that have their size already";
}

def ResolveSlice : Pat<
    (HLO_RealDynamicSliceOp:$out $x, $first, $last, $steps),
    (If (AllAre $strides, 1),
        (TF_SliceOp $x, (ConstI32 $start),
            (ConstI32 (Map $axis, (Range 0, (Rank $x)),
                           (If (Contains $open, $axis), -1, (Sub (At $limit, $axis), (At $start, $axis)))))),
        (TF_StridedSliceOp $x, (ConstI32 $start),
            (ConstI32 (Map $axis, (Range 0, (Rank $x)), (If (Contains $open, $axis), HLO_ToTheEnd, (At $limit, $axis)))),
            (ConstI32 $strides), (with))),
    [(Let:$start (HLO_KnownEntries $first)), (Let:$strides (HLO_KnownEntries $steps)),
     (Let:$limit (HLO_KnownEntries $last)), (Let:$open (HLO_WholeAxes $x, $last))]> {
  let summary = "real_dynamic_slice(x) -> Slice(x) by constants, if each computed limit is the end of its axis";
}

// As a scan does. The size of a Gather is known before its index is, so the loop is not planned anew in each round.
def ResolveSliceOfOneIndex : Pat<
    (HLO_RealDynamicSliceOp $x, $first, (HLO_AddOp $first, $sizes), $steps),
    (TF_GatherV2Op $x, (TF_Entries (TF_Converted $first, I32), $cut), (ScalarI32 (At $cut, 0)), 0),
    [(AllAre (HLO_KnownEntries $steps), 1), (Let:$cut (Without (Range 0, (Rank $x)), (HLO_WholeAxes $x, $sizes))),
     (Eq (Gather (HLO_KnownEntries $sizes), $cut), [1])]> {
  let summary = "real_dynamic_slice(x, i, i + sizes) -> Gather(x, i), if it takes one index of one axis and the others whole";
}

// A size that is computed and not known to be whole is cut out first. Along an axis that a box has whole it can
// only start at 0, so that coordinate goes.
def ResolveGather : Pat<
    (HLO_DynamicGatherOp:$out $x, $indices, $computed, $numbers, $_),
    (HLO_GatherOp
        (If (Every $axis, $open, (Contains $whole, $axis)), $x,
            (TF_SliceOp $x, (ConstI32 (Repeat 0, (Rank $x))),
                (TF_PackOp (Map $axis, (Range 0, (Rank $x)),
                    (If (Contains $open, $axis), (HLO_EntryOf $computed, $axis), (TF_SizeAt $x, $axis))), 0),
                (returnType (WithShape $x, (Map $axis, (Range 0, (Rank $x)),
                                                (If (Contains $open, $axis), (UnknownSize), (Dim $x, $axis))))))),
        (If (Eq (Length $kept), (Length $indexed)), $indices,
            (TF_GatherV2Op $indices, (ConstI32 $kept), (ScalarI32 (HLO_IndexAxis $numbers)), 0)),
        (Make<HLO_GatherNumbers> (HLO_BoxAxes $numbers), (HLO_CollapsedAxes $numbers), (HLO_BatchAxes $numbers),
                                 (HLO_IndexBatchAxes $numbers), (Gather $indexed, $kept), (HLO_IndexAxis $numbers)),
        $sizes, false, (returnType $out)),
    [(Let:$sizes (MinusOneForUnknown (HLO_BoxShape $x, $out, $numbers))),
     (Let:$open (Filter $axis, (Range 0, (Rank $x)), (Eq (At $sizes, $axis), -1))),
     (Let:$whole (HLO_WholeAxes $x, $computed)), (Let:$indexed (HLO_IndexedAxes $numbers)),
     (Let:$kept (Filter $i, (Range 0, (Length $indexed)),
                        (Not (All (Contains $open, (At:$along $indexed, $i)), (Contains $whole, $along))))),
     (Profitable (Any (Gt (Length $kept), 0), (Eq (Length $indexed), 0)))]> {
  let summary = "dynamic_gather(x, i, sizes) -> gather(x, i), which takes an axis of unknown size whole";
}

// As `table[:length]` is.
def ResolveGatherOfOneBox : Pat<
    (HLO_DynamicGatherOp:$out $x, $indices, $computed, $numbers, $_),
    (HLO_OnlyAxes $box, (HLO_OtherAxes $x, (HLO_DroppedAxes $numbers))),
    [(HLO_IsOneBox $out, $numbers), (Let:$shape (HLO_BoxShape $x, $out, $numbers)),
     (Let:$sizes (TF_PackOp (Map $axis, (Range 0, (Rank $x)),
         (If (IsKnown (At $shape, $axis)), (ScalarI32 (At $shape, $axis)), (HLO_EntryOf $computed, $axis))), 0)),
     (Let:$start (HLO_ClampedTo (HLO_Widened (HLO_IndicesLast $indices, $numbers)),
                                (TF_Entries (TF_SubOp (TF_ShapeOf $x), $sizes), (HLO_IndexedAxes $numbers)))),
     (Let:$box (TF_SliceOp $x, (HLO_Corner $start, (Rank $x), $numbers), $sizes, (returnType (WithShape $x, $shape))))],
    [], (addBenefit -1)> {
  let summary = "dynamic_gather(x, i, sizes), of one box -> Slice(x, clamp(i), sizes)";
}

def HLO_ResolveSizes : RuleSet<"tfl-resolve-sizes",
                               "Finds the computed sizes of StableHLO ops that their operands have."> {
  let foldConstants = 0;
  let quiet = 1;
}

#endif // GRAFT_STABLEHLO_TO_TFL_SIZES_TD
