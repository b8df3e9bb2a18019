// A maximum and a minimum with constant bounds become one of the four ReLUs.
#ifndef GRAFT_TFL_OPTIMIZE_CLAMPS_TD
#define GRAFT_TFL_OPTIMIZE_CLAMPS_TD

include "tfl/optimize/idiom.td"

defvar Low = (Arith_ConstantOp:$low $_);
defvar High = (Arith_ConstantOp:$high $_);

def MaximumToRelu : Pat<(TFL_MaximumOp F32Tensor:$x, Low), (TFL_ReluOp $x), [(IsNumber $low, 0, $x)]> {
  let summary = "maximum(x, 0) -> relu(x)";
}

// Their maximum is a relu by now.
multiclass ClampFromZero<Op clamp, int bound> {
  defvar guards = [(IsNumber $high, bound, $x)];
  def NAME # FromMinimum : Pat<(TFL_MinimumOp (TFL_ReluOp F32Tensor:$x), High), (clamp $x), guards> {
    let summary = "minimum(relu(x), " # bound # ") -> " # clamp.opName # "(x)";
  }
  def NAME # FromRelu : Pat<(TFL_ReluOp (TFL_MinimumOp F32Tensor:$x, High)), (clamp $x), guards> {
    let summary = "relu(minimum(x, " # bound # ")) -> " # clamp.opName # "(x)";
  }
}
defm ClampTo6 : ClampFromZero<TFL_Relu6Op, 6>;
defm ClampTo1 : ClampFromZero<TFL_Relu0To1Op, 1>;

class ClampToUnit<dag source, string text> : Pat<
    source, (TFL_Relu1Op $x), [(IsNumber $low, -1, $x), (IsNumber $high, 1, $x)]> {
  let summary = text # " -> relu_n1_to_1(x)";
}
def ClampToUnitFromMinimum
    : ClampToUnit<(TFL_MinimumOp (TFL_MaximumOp F32Tensor:$x, Low), High), "minimum(maximum(x, -1), 1)">;
def ClampToUnitFromMaximum
    : ClampToUnit<(TFL_MaximumOp (TFL_MinimumOp F32Tensor:$x, High), Low), "maximum(minimum(x, 1), -1)">;

foreach inner = [TFL_ReluOp, TFL_Relu6Op] in
  def DropReluAfter # TFL_Stem<inner>.text : Pat<(TFL_ReluOp (inner:$y $_)), (replaceWithValue $y)> {
    let summary = "relu(" # inner.opName # "(x)) -> " # inner.opName # "(x)";
  }
def DropReluBeforeRelu6 : Pat<(TFL_Relu6Op (TFL_ReluOp $x)), (TFL_Relu6Op $x)> {
  let summary = "relu6(relu(x)) -> relu6(x)";
}

#endif // GRAFT_TFL_OPTIMIZE_CLAMPS_TD
