// Legalizes the elementwise ops of one operand that have a builtin.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_UNARY_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_UNARY_TD

include "tf_to_tfl/legalize/builtin.td"

class LegalizeUnary<Op tf, Op tfl> : Legalize<(tf $x), (tfl $x), [(IsNotHalf $x)]>;

foreach op = ["Abs", "Ceil", "ComplexAbs", "Cos", "Elu", "Exp", "Floor", "Imag", "Log", "LogicalNot", "Neg", "Real",
              "Relu", "Relu6", "Round", "Rsqrt", "Sign", "Sin", "Sqrt", "Square", "Tanh", "ZerosLike"] in
  def Legalize # op : LegalizeUnary<!cast<Op>("TF_" # op # "Op"), !cast<Op>("TFL_" # op # "Op")>;
def LegalizeRint : LegalizeUnary<TF_RintOp, TFL_RoundOp>;
def LegalizeSigmoid : LegalizeUnary<TF_SigmoidOp, TFL_LogisticOp>;

def LegalizeLeakyRelu : Legalize<(TF_LeakyReluOp $x, $alpha), (TFL_LeakyReluOp $x, $alpha)>;
def LegalizeBucketize : Legalize<(TF_BucketizeOp $x, $boundaries), (TFL_BucketizeOp $x, $boundaries)>;

// The builtin always rounds to a narrower float.
def LegalizeCast : Legalize<
    (TF_CastOp:$out $x, $truncate), (TFL_CastOp $x),
    [(Not (All $truncate, (IsFloat $x), (IsFloat $out), (Lt (BitWidth $out), (BitWidth $x))))]>;

#endif // GRAFT_TF_TO_TFL_LEGALIZE_UNARY_TD
