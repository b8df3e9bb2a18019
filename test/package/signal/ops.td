// Ops on sampled signals, whose last axis is time.
#ifndef SIGNAL_OPS_TD
#define SIGNAL_OPS_TD

include "base/graft.td"
include "base/tensor.td"

def Signal_Dialect : Dialect { let name = "signal"; let cppNamespace = "signals"; }

class Signal_Op<string mnemonic, list<Trait> traits = []> : Op<Signal_Dialect, mnemonic, traits>;

def Signal_InvertOp : Signal_Op<"invert", [Pure, Elementwise, SameOperandsAndResultType]> {
  let summary = "Flips the sign of each sample.";
  let arguments = (ins F32Tensor:$x);
  let results = (outs F32Tensor:$result);
  let kernel = (UnaryKernel<"Neg"> $x);
}

def Signal_MixOp : Signal_Op<"mix", [Pure, Elementwise, Commutative, SameOperandsAndResultType]> {
  let summary = "Adds two signals.";
  let arguments = (ins F32Tensor:$lhs, F32Tensor:$rhs);
  let results = (outs F32Tensor:$result);
  let kernel = (BinaryKernel<"Add"> $lhs, $rhs);
}

let header = "signal/delay.h" in
def DelayKernel : Fn<TensorT, (ins TensorT:$x, IntT:$samples), "signals::Delay($_builder, $x, $samples)">;

def Signal_DelayOp : Signal_Op<"delay", [Pure, SameOperandsAndResultType,
                                         Requires<"it has an axis of time", (Gt (Rank $x), 0)>]> {
  let summary = "Starts with silence, and drops as many samples at the end.";
  let arguments = (ins F32Tensor:$x, ConfinedAttr<I32Attr, [IntNonNegative]>:$samples);
  let results = (outs F32Tensor:$result);
  let kernel = (DelayKernel $x, $samples);
}

#endif // SIGNAL_OPS_TD
