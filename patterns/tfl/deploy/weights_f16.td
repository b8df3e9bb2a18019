// --tfl-quantize-weights=f16: stores constants as f16, behind a DEQUANTIZE that
// XNNPACK and the GPU delegate run once, when they load the model.
#ifndef GRAFT_TFL_DEPLOY_WEIGHTS_F16_TD
#define GRAFT_TFL_DEPLOY_WEIGHTS_F16_TD

include "tfl/deploy/weights/narrowing.td"

def AsHalves : Define<(ins TensorT:$floats), 
    (TFL_DequantizeOp (Arith_ConstantOp (Narrowed $floats, (WithElement $floats, F16)), (location "halves")),
                      (location "floats"))> {
  let summary = "Builds the numbers as f16, behind a dequantize.";
}
defvar LargestHalf = F<"65504">;

// Below that size a DEQUANTIZE takes more room than it saves. The range leaves
// masks of -1e9 and tensors of tiny numbers as they are.
def HalvableWeights : Fragment<(ins $weights), (where (Arith_ConstantOp:$floats $weights),
    (F32Tensor $floats),
    (Profitable (Because (Ge (NumElements $floats), 128), "the constant has under 128 elements")),
    (Let:$peak (PeakOf $weights)),
    (Because (All (Le $peak, LargestHalf), (Any (Ge $peak, F<"6.2e-5">), (Eq $peak, F<"0">))),
             "f16 does not have the constant's range"))>;

def HalvedLayers : OpGroup<[TFL_Conv2DOp, TFL_DepthwiseConv2DOp, TFL_FullyConnectedOp]>;

// A custom op may need its operand in the file, and rounding before a quantize
// would move some weights by a whole step.
def IsHalvedAlone : Fn<BoolT, (ins ValueT:$constant), "graft::tfl::IsHalvedAlone($constant)"> {
  let summary = "Whether only builtins read the constant, and none of `HalvedLayers` or of those that quantize.";
  let header = "graft/patterns/tfl/deploy/weights/readers.h";
  let failure = (Say "it is an output, or a layer, a custom op or a quantize reads it");
  let seesUsers = 1;
}

let fidelity = Rounding in {

// XNNPACK reads a bias in the type of its filter, unless another op shares the
// dequantize of either. So the two change together, and each gets its own.
def StoreLayerAsF16 : Pat<
    (HalvedLayers:$layer $x, (HalvableWeights $w),
        (oneOf NoneType:$bias,
               (where (Arith_ConstantOp $b), (F32Tensor $b), (Le (LargestMagnitude $b), LargestHalf),
                      (Let:$bias (AsHalves $b))))),
    (like $layer, $x, (AsHalves $w), $bias)> {
  let summary = "layer(x, w, b) -> layer(x, dequantize(w as f16), dequantize(b as f16))";
}

def StoreConstantAsF16 : Pat<(where (HalvableWeights:$out $c), (IsHalvedAlone $out)), (AsHalves $c)> {
  let summary = "c -> dequantize(c as f16)";
}

}

def TFL_WeightsF16 : RuleSet<"tfl-quantize-weights=f16", "Stores weights as f16."> {
  let foldConstants = 0;
  let protectQuantized = 0;
}

#endif // GRAFT_TFL_DEPLOY_WEIGHTS_F16_TD
