// The ways in which a graph spells out a broadcast, for the rules that leave it
// to an op which broadcasts by itself.
#ifndef GRAFT_TFL_OPTIMIZE_WIDENING_TD
#define GRAFT_TFL_OPTIMIZE_WIDENING_TD

include "tfl/ops.td"

def IsShapeOf : Fn<BoolT, (ins ValueT:$sizes, ValueT:$value),
    [{!$sizes.is_argument() && $sizes.defining_op().name() == "tfl.shape" &&
      $sizes.defining_op().operand(0) == $value}]> {
  let summary = "Whether the sizes are the result of a shape op on this value. Never unknown.";
  let reach = 1;
}
def SpanAlike : Define<(ins IntsT:$narrow, IntsT:$wide, IntsT:$others),
    (Because (Eq (Broadcast $narrow, $others), (Broadcast $wide, $others)),
             "the result may owe its shape to the broadcast")> {
  let summary = "Whether the shapes `narrow` and `wide` broadcast with `others` to the same shape.";
}

// A value `$wide` that holds no more than `narrow` does.
class Widening<string stem_, string text_, dag pattern_, list<dag> guards_ = []> {
  string stem = stem_;  // For the names of rules.
  string text = text_;  // For their summaries, in terms of `a`.
  dag pattern = pattern_;
  list<dag> guards = guards_;
  dag narrow = (ins $narrow);
  dag narrowShape = (Shape $narrow);
  // The pattern binds `$sizes`, the operand that gives `$wide` its shape.
  bit hasSizes = 0;
}

let hasSizes = 1 in {
  def ByBroadcast : Widening<"Broadcast", "broadcast_to(a)", (TFL_BroadcastToOp:$wide $narrow, $sizes)>;
  def ByFill : Widening<"Fill", "fill(a)", (TFL_FillOp:$wide $sizes, $narrow)>;
}
def BySplat : Widening<"Splat", "[a, a, ...]", (Arith_ConstantOp:$wide $value),
    [(Profitable (Gt (NumElements $wide), 1)), (IsSplat $value)]> {
  let narrow = (ins (Const (FirstElement $value)));
  let narrowShape = (List);
}
def ByTile : Widening<"Tile", "tile(a)", (TFL_TileOp:$wide $narrow, (Arith_ConstantOp $multiples)),
    [(Because (Every $axis, (Range 0, (Rank $narrow)),
                     (Any (Eq (Dim $narrow, $axis), 1), (Eq (At (IntsOf $multiples), $axis), 1))),
              "it repeats an axis whose size is not 1")]>;
def ByReshape : Widening<"Reshape", "reshape(a, [1, ..., shape(a)])", (TFL_ReshapeOp:$wide $narrow, $_),
    [(Eq (PadRank (Shape $narrow), (Rank $wide)), (Shape $wide))]>;

// The operands of an elementwise op, of which `name` is widened.
class Widened<Widening widening, list<string> names, string name> {
  defvar wide = !foreach(n, names, !if(!eq(n, name), (ins widening.pattern), !dag(ins, ?, [n])));
  defvar narrow = !foreach(n, names, !if(!eq(n, name), widening.narrow, !dag(ins, ?, [n])));
  dag before = !foldl((ins), wide, all, next, !con(all, next));
  dag after = !foldl((ins), narrow, all, next, !con(all, next));
  string textBefore = !interleave(!foreach(n, names, !if(!eq(n, name), widening.text, n)), ", ");
  string textAfter = !interleave(!foreach(n, names, !if(!eq(n, name), "a", n)), ", ");
  list<string> others = !filter(n, names, !ne(n, name));

  // Whether the op has the same shape without the widening. Where sizes are not
  // known, it has if they were read off another operand.
  defvar shapes = !foreach(other, others, !dag(Shape, ?, [other]));
  defvar bySizes = (SpanAlike widening.narrowShape, (Shape $wide),
                              !foldl(!head(shapes), !tail(shapes), all, next, (Broadcast all, next)));
  defvar byShapeOp = !foreach(other, others, !dag(IsShapeOf, ?, ["sizes", other]));
  dag keepsShape = !if(widening.hasSizes, !con((Any bySizes), !dag(Any, byShapeOp, ?)), bySizes);
}

#endif // GRAFT_TFL_OPTIMIZE_WIDENING_TD
