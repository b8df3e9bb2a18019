// Slices as rules that move them see them and build them. This file has no rules.
#ifndef GRAFT_TFL_OPTIMIZE_CUTS_TD
#define GRAFT_TFL_OPTIMIZE_CUTS_TD

include "tfl/boxes.td"
include "tfl/optimize/weights.td"

// It takes `$counts` indices of the `$axes` of `$x`, from `$starts` on and `$steps`
// apart, and all of its other axes. Its result may have other unit axes.
def CutOf : Fragment<(ins $x, $axes, $starts, $counts, $steps),
    (where (SliceOf $x, $allStarts, $allCounts, $allSteps, $_),
           (HasOneUse $x), (Because (Every $step, $allSteps, (Gt $step, 0)), "it runs backwards"),
           (Let:$axes (Differences $allCounts, (Shape $x))), (Terminating (Gt (Length $axes), 0)),
           (Let:$counts (Gather $allCounts, $axes)), (Because (Gt (Product $counts), 0), "it may be empty"),
           (Let:$starts (Gather $allStarts, $axes)), (Let:$steps (Gather $allSteps, $axes)))>;

let header = "graft/patterns/tfl/optimize/cuts.h" in {

def Cut : Fn<ValueT, (ins ValueT:$x, IntsT:$axes, IntsT:$starts, IntsT:$counts, IntsT:$steps),
             "graft::tfl::Cut($_builder, $x, $axes, $starts, $counts, $steps)"> {
  let summary = "Builds a slice, or of a constant a smaller one. An axis that counts from the end may broadcast.";
  let buildsOps = 1;
  let reach = 2;
}
def CutPadded : Fn<ValueT, (ins ValueT:$x, IntsT:$pads, IntsT:$axes, IntsT:$starts, IntsT:$counts, IntsT:$steps),
                   "graft::tfl::CutPadded($_builder, $x, $pads, $axes, $starts, $counts, $steps)"> {
  let summary = "Builds a slice of `x` with zeros around it, as a pad of a slice. Unknown if it holds only zeros.";
  let buildsOps = 1;
  let reach = 2;
}

foreach part = ["Starts", "Counts", "Steps"] in
  def Indexed # part : Fn<IntsT, (ins IntsT:$coordinates, IntT:$depth),
                          "graft::tfl::BoxOfCoordinates($coordinates, $depth)." # !tolower(part)> {
    let summary = "The " # !tolower(part) # " of the slice that coordinates list in order. Unknown if there is none.";
  }

}

def EntryOr : Define<(ins IntsT:$entries, IntsT:$axes, IntT:$axis, IntT:$otherwise),
    (If (Contains $axes, $axis), (At $entries, (IndexOf $axes, $axis)), $otherwise)> {
  let summary = "The entry for an axis, if it is among those that a list is for.";
}
def CutAxis : Define<(ins ValueT:$x, IntT:$axis, IntT:$start, IntT:$count),
    (Cut $x, (List $axis), (List $start), (List $count), [1])> {
  let summary = "`Cut`, for neighbouring indices of one axis.";
}

#endif // GRAFT_TFL_OPTIMIZE_CUTS_TD
