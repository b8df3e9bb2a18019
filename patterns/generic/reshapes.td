// Rules for a dialect's reshape op.
#ifndef GRAFT_GENERIC_RESHAPES_TD
#define GRAFT_GENERIC_RESHAPES_TD

include "base/graft.td"

def MinusOneForUnknown : Define<(ins IntsT:$shape),
    (Map $size, $shape, (If (IsKnown $size), $size, -1))> {
  let summary = "The sizes, with -1 for each `?`.";
}
def DeterminesShape : Define<(ins IntsT:$sizes),
    (Any (Not (Contains $sizes, -1)),
         (Every $size, (Without $sizes, (List (IndexOf $sizes, -1))), (Gt $size, 0)))> {
  let summary = "Whether a reshape can work out the -1 among these sizes, if there is one.";
}
def ReshapeSizes : Define<(ins TypeT:$type),
    (If (DeterminesShape (MinusOneForUnknown:$sizes (Shape $type))), $sizes, (UnknownShape))> {
  let summary = "The constant that makes a reshape give this shape. Unknown if it has more than one `?`.";
}

multiclass ReshapeRules<Op reshape> {
  let keepsQuantization = 1 in {

  // A reshape keeps the number of elements, so one `?` on each side is the same.
  def DropIdentityReshape : Pat<
      (reshape:$out $x, $_),
      (replaceWithValue $x),
      [(Eq (Rank $x), (Rank $out)), (Eq (ReshapeSizes $x), (ReshapeSizes $out))]> {
    let ruleName = "DropIdentityReshape";
    let summary = "reshape(x, shape(x)) -> x";
  }

  def FoldDoubleReshape : Pat<
      (reshape (reshape $x, $_), $shape),
      (reshape $x, $shape)> {
    let ruleName = "FoldDoubleReshape";
    let summary = "reshape(reshape(x, s), t) -> reshape(x, t)";
  }

  }
}

#endif // GRAFT_GENERIC_RESHAPES_TD
