// Broadcasting, as NumPy has it.
#ifndef GRAFT_BASE_FUNCTIONS_BROADCAST_TD
#define GRAFT_BASE_FUNCTIONS_BROADCAST_TD

include "base/functions/shapes.td"

let header = "graft/runtime/functions/broadcast.h", seesUnknown = 1 in {

def Broadcast : Fn<IntsT, (ins IntsT:$a, IntsT:$b), "graft::Broadcast($a, $b)"> {
  let summary = "The shape that two shapes broadcast to. A conflict if they cannot.";
}
def BroadcastsInto : Fn<BoolT, (ins IntsT:$small, IntsT:$shape), "graft::BroadcastsInto($small, $shape)"> {
  let summary = "Whether broadcasting with `small` leaves `shape` as it is, rank included.";
}
def BroadcastShapeOf : Fn<IntsT, (ins ValuesT:$values), "graft::BroadcastShapeOf($values)"> {
  let summary = "The shape that all the values broadcast to.";
}
def CommonShapeOf : Fn<IntsT, (ins ValuesT:$values), "graft::CommonShapeOf($values)"> {
  let summary = "What the types of values of one shape say of it together.";
}

}

def Fits : Define<(ins ValueT:$small, ValueT:$x), (BroadcastsInto (Shape $small), (Shape $x))> {
  let summary = "Whether an elementwise op on the two values has the shape of `x`.";
}
def PadRank : Define<(ins IntsT:$shape, IntT:$rank),
    (List (Repeat 1, (Sub $rank, (Length $shape))), $shape)> {
  let summary = "The shape with leading 1s up to that rank, as broadcasting reads it.";
}

#endif // GRAFT_BASE_FUNCTIONS_BROADCAST_TD
