// --tfl-resolve-sizes: finds out what the computed sizes of a symbolic shape are, while
// the graph still shows where each comes from.
#ifndef GRAFT_STABLEHLO_TO_TFL_SIZES_TD
#define GRAFT_STABLEHLO_TO_TFL_SIZES_TD

include "stablehlo_to_tfl/builders.td"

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

// A size that is computed and not known to be whole is cut out first.
def ResolveGather : Pat<
    (HLO_DynamicGatherOp:$out $x, $indices, $computed, $numbers, $sorted),
    (HLO_GatherOp
        (If (Every $axis, $open, (Contains (HLO_WholeAxes $x, $computed), $axis)), $x,
            (TF_SliceOp $x, (ConstI32 (Repeat 0, (Rank $x))),
                (TF_PackOp (Map $axis, (Range 0, (Rank $x)),
                    (If (Contains $open, $axis),
                        (TF_GatherV2Op (TF_Converted $computed, I32), (ScalarI32 $axis), (ScalarI32 0), 0),
                        (TF_SizeAt $x, $axis))), 0),
                (returnType (WithShape $x, (Map $axis, (Range 0, (Rank $x)),
                                                (If (Contains $open, $axis), (UnknownSize), (Dim $x, $axis))))))),
        $indices, $numbers, $sizes, $sorted, (returnType $out)),
    [(Let:$sizes (MinusOneForUnknown (HLO_BoxShape $x, $out, $numbers))),
     (Let:$open (Filter $axis, (Range 0, (Rank $x)), (Eq (At $sizes, $axis), -1)))]> {
  let summary = "dynamic_gather(x, i, sizes) -> gather(x, i), which takes an axis of unknown size whole";
}

def HLO_ResolveSizes : RuleSet<"tfl-resolve-sizes",
                               "Finds the computed sizes of StableHLO ops that their operands have."> {
  let foldConstants = 0;
  let quiet = 1;
}

#endif // GRAFT_STABLEHLO_TO_TFL_SIZES_TD
