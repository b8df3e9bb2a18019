// What the builtin kernels of products and convolutions ask of their operands.
#ifndef GRAFT_TFL_TARGETS_BUILTIN_LAYERS_TD
#define GRAFT_TFL_TARGETS_BUILTIN_LAYERS_TD

include "tfl/targets/builtin/target.td"

// The weights are the second operand, with the result's channels along `axis`.
multiclass TFL_Layer<Op op, int axis, list<Type> narrowWeights = [QI8, QI4]> {
  defvar weights = TFL_Second;
  def : Refuses<[op],
      (Not (If (F32Tensor $input), (TensorOf<[F32]<Type> # narrowWeights> weights),
           (If (TensorOf<[QUI8]> $input), (All (TensorOf<[QUI8]> weights), (IsPerTensor weights)),
               (TensorOf<narrowWeights> weights)))),
      "it has no kernel for such weights with such data">;
  def : Refuses<[op],
      (Not (Any (IsNone $bias),
                (If (F32Tensor $input), (F32Tensor $bias),
                (If (TensorOf<[QI16]> $input), (TensorOf<[I64, QI64]> $bias), (TensorOf<[I32, QI32]> $bias))))),
      "its bias must be f32 for floats, 32 bits for 8-bit data, and 64 bits for 16-bit data">;
  def : Refuses<[op], (All (Not (IsNone $bias)), (Ne (Shape $bias), (List (Dim weights, axis)))),
                "its bias must have an element for each channel">;
  def : Miscomputes<[op],
      (All (IsQuantized weights),
           (Any (Ne (QuantizedAxis weights), axis),
                (All (Not (TensorOf<[QUI8]> weights)), (Not (TFL_HasNoZeroPoint weights))))),
      "signed weights must have no zero point, and their scales along the result's channels">;
  def : Miscomputes<[op],
      (All (IsQuantized $input), (Not (IsNone $bias)),
           (If (IsQuantized $bias),
               (Any (Not (TFL_HasNoZeroPoint $bias)),
                    (Gt (Max (Div (Scale $bias), (Mul (Scale $input), (Scale weights))),
                             (Div (Mul (Scale $input), (Scale weights)), (Scale $bias))), F<"1.02">)),
               (All (IsInteger $bias), (Not (Surely (IsAll $bias, 0)))))),
      "it takes the scale of its bias to be the product of the other two">;
}

let target = TFL_Builtins in {

defm : TFL_Layer<TFL_Conv2DOp, 0>;
defm : TFL_Layer<TFL_DepthwiseConv2DOp, 3>;
defm : TFL_Layer<TFL_FullyConnectedOp, 0>;
defm : TFL_Layer<TFL_TransposeConvOp, 0, [QI8]>;

def : Refuses<TFL_ConvolvingOps, (IsNone $bias), "it needs a bias">;
def : Miscomputes<[TFL_FullyConnectedOp], (All (Not (IsNone $bias)), (Eq (Dim $filter, -1), 0)),
                  "it adds no bias to the products of empty rows">;
def : Miscomputes<[TFL_Conv2DOp], (All (F32Tensor $input), (IsQuantized $filter), (Ne (Dim $input, 3), (Dim $filter, 3))),
                  "on floats with quantized weights, it gets groups right only for some shapes and scales">;
def : Refuses<[TFL_Conv3DOp], (Ne (Dim $input, 4), (Dim $filter, 3)), "it has no groups">;
def : Miscomputes<[TFL_Conv3DOp],
    (All (Any (Gt $dilation_d_factor, 1), (Gt $dilation_h_factor, 1), (Gt $dilation_w_factor, 1)),
         (Possibly (Ne (Dim $input, 1), (Dim $input, 4)))),
    "with a dilation, it takes the depth for the number of channels">;
def : Miscomputes<[TFL_Conv3DTransposeOp], (Eq $padding, "SAME"), "it pads the depth by the padding of the height">;

def : Refuses<[TFL_BatchMatMulOp], (Not (Any (TFL_StoredAlike $x, $y), (All (F32Tensor $x), (TensorOf<[QI8]> $y)))),
              "it has no kernel for such a pair of types">;
def : Refuses<[TFL_BatchMatMulOp], (All (IsInteger $x), (Not (I32Tensor $output))), "it sums integers into i32">;
def : Miscomputes<[TFL_BatchMatMulOp],
    (All $adj_x, (Gt (Rank $x), 2), (Gt (Rank $y), 2),
         (Possibly (All (Eq (Dim $y, -3), 1), (Ne (Dim $x, -3), 1), (Ne (Dim $x, -3), (Dim $y, -3))))),
    "where `y` broadcasts along the last batch axis, it joins that axis to the rows of `x` as if `x` were not adjoint">;

}

#endif // GRAFT_TFL_TARGETS_BUILTIN_LAYERS_TD
