// What each axis of an op means, so that one rule can move a transpose, a
// reshape or a slice across any op:
//
//   let axisFacts = [(DataAxes $input), (ReducesAlong $axis)];
//
// An axis of which nothing more is said is a batch axis. The results have all
// of the axes, in order, or else just the batch axes.
#ifndef GRAFT_BASE_AXES_TD
#define GRAFT_BASE_AXES_TD

include "base/functions/shapes.td"

// The roles of an axis, as graft::AxisRole has them.
defvar BatchAxis = 0;    // Each index gives the same index of the results, and all are treated alike.
defvar ReducedAxis = 1;  // Its elements become one, in any order.
defvar MixedAxis = 2;    // Its elements are moved or combined by their places.
defvar WindowAxis = 3;   // Each index of the results comes from a few neighbouring ones.
defvar ChannelAxis = 4;  // Weights belong to each index.

class AxisStatement<string summary_> {
  string summary = summary_;
}
def DataAxes : AxisStatement<
    "`(DataAxes $x, $y)`: the op's data, adjacent operands that broadcast. With no names, all of its operands.">;
def EntryPerAxis : AxisStatement<
    "`(EntryPerAxis $begin, $mask)`: each has a number, a row or a bit for each axis. Those left off count as 1.">;
def OnlyIf : AxisStatement<"`(OnlyIf guard)`: nothing is known of the op's axes unless this holds.">;

// Its arguments are expressions for an axis, or for a list of axes. A bare name
// is an argument of the op that can as well name other axes.
class GivesRole<int role_, string summary> : AxisStatement<summary> {
  int role = role_;
}
def ReducesAlong : GivesRole<ReducedAxis, "`(ReducesAlong $axes)`: these are reduced axes.">;
def MixesAlong : GivesRole<MixedAxis, "`(MixesAlong -1)`: these are mixed axes.">;
def SlidesAlong : GivesRole<WindowAxis, "`(SlidesAlong 1, 2)`: these are window axes.">;
def ChannelsAlong : GivesRole<ChannelAxis, "`(ChannelsAlong -1)`: these are channel axes.">;

let header = "graft/runtime/functions/axes.h" in {

def DataOf : Fn<ValuesT, (ins OpT:$op), "graft::DataOf($op)"> {
  let summary = "The operands whose axes an op declares.";
}
def AxisRoles : Fn<IntsT, (ins OpT:$op), "graft::AxisRoles($_builder, $op)"> {
  let summary = "The role of each axis of an op's data, such as `BatchAxis`. Unknown if the op does not say.";
}
def ResultPermutation : Fn<IntsT, (ins OpT:$op, IntsT:$perm), "graft::ResultPermutation($_builder, $op, $perm)"> {
  let summary = "What a transpose of an op's data becomes below the op. Unknown if the op cannot do without it.";
  let reach = 1;
}

// graft-tblgen makes an op's statements into calls of these three.
def AllBatchAxes : Fn<IntsT, (ins OpT:$op), "graft::AllBatchAxes($op)">;
def WithAxisRole : Overloaded<[
    Fn<IntsT, (ins IntsT:$roles, IntT:$axis, IntT:$role), "graft::WithAxisRole($roles, {$axis}, $role)">,
    Fn<IntsT, (ins IntsT:$roles, IntsT:$axes, IntT:$role), "graft::WithAxisRole($roles, $axes, $role)">]>;
def AxisRolesIf : Define<(ins IntsT:$roles, BoolT:$guard), (If $guard, $roles, (UnknownShape))>;

}

def OnNewAxes : Fn<ValuesT, (ins OpT:$op, ValuesT:$data, IntsT:$places),
                   "graft::OnNewAxes($_builder, $op, $data, $places)"> {
  let summary = "Builds the op on other data, in which its axis `i` is at `places[i]`, and gives the results.";
  let header = "graft/runtime/rewrite/new_axes.h";
  let buildsOps = 1;
}

#endif // GRAFT_BASE_AXES_TD
