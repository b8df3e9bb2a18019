// Rules for a dialect's reshape op.
#ifndef GRAFT_GENERIC_RESHAPES_TD
#define GRAFT_GENERIC_RESHAPES_TD

include "base/graft.td"

def MinusOneForUnknown : Define<(ins IntsT:$shape), (Map $size, $shape, (If (IsKnown $size), $size, -1))> {
  let summary = "The sizes, with -1 for each `?`.";
}
def DeterminesShape : Define<(ins IntsT:$sizes),
    (Any (Not (Contains $sizes, -1)), (Every $size, (Without $sizes, (List (IndexOf $sizes, -1))), (Gt $size, 0)))> {
  let summary = "Whether a reshape can work out the -1 among these sizes, if there is one.";
}
def ReshapeSizes : Define<(ins TypeT:$type),
    (If (DeterminesShape (MinusOneForUnknown:$sizes (Shape $type))), $sizes, (UnknownShape))> {
  let summary = "The constant that makes a reshape give this shape. Unknown if it has more than one `?`.";
}
// Beside a 0, a -1 stands for what the input's other sizes leave, not its count.
def IgnoresInputShape : Define<(ins IntsT:$sizes, TypeT:$out),
    (Because (Any (Gt (NumElements $out), 0), (Not (Contains $sizes, -1)), (Not (Contains $sizes, 0))),
             "the sizes may hold a -1 beside a 0")> {
  let summary = "Whether a reshape by these sizes to `out` gives the same for any input with those elements.";
}

let keepsQuantization = 1 in multiclass ReshapeRules<Op reshape> {
  // A reshape keeps the number of elements, so one `?` on each side is the same.
  def DropIdentityReshape : Pat<
      (reshape:$out $x, $_), (replaceWithValue $x),
      [(Eq (Rank $x), (Rank $out)), (Eq (ReshapeSizes $x), (ReshapeSizes $out))]> {
    let ruleName = "DropIdentityReshape";
    let summary = "reshape(x, shape(x)) -> x";
  }

  def FoldDoubleReshape : Pat<
      (reshape:$out (reshape $x, $_), $shape), (reshape $x, $shape),
      [(Any (Gt (NumElements $x), 0), (IgnoresInputShape $shape, $out))]> {
    let ruleName = "FoldDoubleReshape";
    let summary = "reshape(reshape(x, s), t) -> reshape(x, t)";
  }
}

#endif // GRAFT_GENERIC_RESHAPES_TD
