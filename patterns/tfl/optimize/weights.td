// Constants, in the forms in which graphs store them, and when a rule may make
// new ones from them.
#ifndef GRAFT_TFL_OPTIMIZE_WEIGHTS_TD
#define GRAFT_TFL_OPTIMIZE_WEIGHTS_TD

include "tfl/optimize/groups.td"

let header = "graft/patterns/tfl/optimize/weights.h" in {

def HasKnownFloats : Fn<BoolT, (ins ValueT:$value), "graft::tfl::HasKnownFloats($value)"> {
  let summary = "Whether the value is a float constant, or a constant behind a dequantize.";
  let failure = (Say "it is not a constant");
  let reach = 2;
}
def FloatsOf : Fn<TensorT, (ins ValueT:$value), "graft::tfl::FloatsOf($_builder, $value)"> {
  let summary = "The elements of a value that `HasKnownFloats`. Unknown for large weights that --weights has left in their file.";
  let reach = 2;
}
def OwnBytes : Fn<IntT, (ins ValueT:$value), "graft::tfl::OwnBytes($value)"> {
  let summary = "The room that a constant takes, behind a dequantize too, or 0 for no operand. Unknown unless `CanCopy`.";
  let reach = 2;
}
let failure = (Say "it is large, and shared"), advisory = 1, reach = 1 in {
  def CanCopy : Fn<BoolT, (ins ValueT:$constant), "graft::tfl::CanCopy($constant)"> {
    let summary = "Whether a changed copy of a constant costs no room: it is small, or nothing shares it.";
  }
  def CanRearrange : Fn<BoolT, (ins ValueT:$constant), "graft::tfl::CanRearrange($constant)"> {
    let summary = "`CanCopy`, for a copy in another layout, which is the same for many users and is stored once.";
  }
}

}

def IsOwnConstant : Define<(ins ValueT:$value),
    (Profitable (Because (IsKnown (OwnBytes $value)), "it is computed, or it is large and shared"))> {
  let summary = "Whether a rule can put a changed constant in the place of a value, at no cost in room or time.";
}

#endif // GRAFT_TFL_OPTIMIZE_WEIGHTS_TD
