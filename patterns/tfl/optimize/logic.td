// Identities of selects, comparisons and logic.
#ifndef GRAFT_TFL_OPTIMIZE_LOGIC_TD
#define GRAFT_TFL_OPTIMIZE_LOGIC_TD

include "tfl/optimize/op_groups.td"

def Spans : Define<(ins ValueT:$x, ValueT:$a, ValueT:$b), (All (Fits $a, $x), (Fits $b, $x))> {
  let summary = "Whether an elementwise op on the three values has the shape of `x`.";
}

foreach select = [TFL_SelectOp, TFL_SelectV2Op] in {
  defvar stem = TFL_Stem<select>.text;
  defvar op = select.opName;
  // The values of a select have the shape of its result; those of a select_v2 need not.
  defvar broadcasts = !eq(select, TFL_SelectV2Op);

  def Fold # stem # OfTrue : Pat<
      (select (Arith_ConstantOp:$c $_), $x, $y), (replaceWithValue $x),
      [(IsAll $c, 1)] # !if(broadcasts, [(Spans $x, $c, $y)], []<dag>)> {
    let summary = op # "(true, x, y) -> x";
  }
  def Fold # stem # OfFalse : Pat<
      (select (Arith_ConstantOp:$c $_), $x, $y), (replaceWithValue $y),
      [(IsAll $c, 0)] # !if(broadcasts, [(Spans $y, $c, $x)], []<dag>)> {
    let summary = op # "(false, x, y) -> y";
  }
  def Fold # stem # OfSameValues : Pat<
      (select $c, $x, $x), (replaceWithValue $x), !if(broadcasts, [(Fits $c, $x)], []<dag>)> {
    let summary = op # "(c, x, x) -> x";
  }
  def FoldNotInto # stem : Pat<(select (TFL_LogicalNotOp $c), $x, $y), (select $c, $y, $x)> {
    let summary = op # "(not c, x, y) -> " # op # "(c, y, x)";
  }

  defvar betweenConstants = (select $c, (Arith_ConstantOp:$x $_), (Arith_ConstantOp:$y $_));
  def stem # ToCondition : Pat<betweenConstants, (replaceWithValue $c),
      [(IsBool $x), (IsAll $x, 1), (IsAll $y, 0), (Spans $c, $x, $y)]> {
    let summary = op # "(c, true, false) -> c";
  }
  def stem # ToNot : Pat<betweenConstants, (TFL_LogicalNotOp $c),
      [(IsBool $x), (IsAll $x, 0), (IsAll $y, 1), (Spans $c, $x, $y)]> {
    let summary = op # "(c, false, true) -> not c";
  }
}

def CancelDoubleNot : Pat<(TFL_LogicalNotOp (TFL_LogicalNotOp $x)), (replaceWithValue $x)> {
  let summary = "not (not x) -> x";
}

class InvertComparison<Op compare, Op inverse, list<dag> guards> : Pat<
    (TFL_LogicalNotOp (compare:$compared $x, $y)),
    (inverse $x, $y),
    [(HasOneUse $compared)] # guards> {
  let summary = "not " # compare.opName # "(x, y) -> " # inverse.opName # "(x, y)";
}
def InvertEqual : InvertComparison<TFL_EqualOp, TFL_NotEqualOp, []>;
def InvertNotEqual : InvertComparison<TFL_NotEqualOp, TFL_EqualOp, []>;

// NaN is neither less than a number nor at least as large.
class InvertOrdering<Op compare, Op inverse> : InvertComparison<compare, inverse, [(IsInteger $x)]>;
def InvertLess : InvertOrdering<TFL_LessOp, TFL_GreaterEqualOp>;
def InvertLessEqual : InvertOrdering<TFL_LessEqualOp, TFL_GreaterOp>;
def InvertGreater : InvertOrdering<TFL_GreaterOp, TFL_LessEqualOp>;
def InvertGreaterEqual : InvertOrdering<TFL_GreaterEqualOp, TFL_LessOp>;

multiclass LogicIdentities<Op connective, string word, bit neutral> {
  defvar source = (connective:$out (either $x, (Arith_ConstantOp:$c $_)));
  defvar neutralText = !if(neutral, "true", "false");
  defvar absorbingText = !if(neutral, "false", "true");
  defvar absorbing = !if(neutral, 0, 1);

  def DropNeutral # NAME : Pat<source, (replaceWithValue $x),
      [(IsAll $c, !sub(1, absorbing)), (Fits $c, $x)]> {
    let summary = "x " # word # " " # neutralText # " -> x";
  }
  def FoldDecided # NAME : Pat<source, (Const (Splat $out, absorbing)),
      [(IsAll $c, absorbing), (HasStaticShape $out)]> {
    let summary = "x " # word # " " # absorbingText # " -> " # absorbingText;
  }
}
defm And : LogicIdentities<TFL_LogicalAndOp, "and", true>;
defm Or : LogicIdentities<TFL_LogicalOrOp, "or", false>;

#endif // GRAFT_TFL_OPTIMIZE_LOGIC_TD
