// A part of StableHLO, with the names and the argument order of its generic form.
#ifndef STABLEHLO_OPS_TD
#define STABLEHLO_OPS_TD

include "base/graft.td"
include "base/tensor.td"

def HLO_Dialect : Dialect { let name = "stablehlo"; let cppNamespace = "stablehlo"; }

class HLO_Op<string mnemonic, list<Trait> traits = []> : Op<HLO_Dialect, mnemonic, traits>;

def HLO_ConstantOp : ConstantSpelling<HLO_Dialect, "constant">;

def HLO_ReturnOp : HLO_Op<"return", [Terminator, PinsOperandTypes, CostsNothing]> {
  let summary = "Gives the results of a region.";
  let arguments = (ins Variadic<AnyType>:$values);
}

// Elementwise ops. Unlike TensorFlow's, they do not broadcast.

class HLO_UnaryOp<string mnemonic, string operation>
    : HLO_Op<mnemonic, [Pure, Elementwise, SameOperandsAndResultShape]> {
  let summary = operation # " of each element.";
  let arguments = (ins AnyTensor:$operand);
  let results = (outs AnyTensor:$result);
  let resultElement = (ElementType $operand);
  let kernel = (UnaryKernel<operation> $operand);
}
def HLO_ExpOp : HLO_UnaryOp<"exponential", "Exp">;
def HLO_LogOp : HLO_UnaryOp<"log", "Log">;
def HLO_NegOp : HLO_UnaryOp<"negate", "Neg">;
def HLO_RsqrtOp : HLO_UnaryOp<"rsqrt", "Rsqrt">;
def HLO_TanhOp : HLO_UnaryOp<"tanh", "Tanh">;

class HLO_BinaryOp<string mnemonic, string operation, list<Trait> more = []>
    : HLO_Op<mnemonic, !listconcat([Pure, Elementwise, SameOperandsAndResultType], more)> {
  let summary = operation # " of each pair of elements.";
  let arguments = (ins AnyTensor:$lhs, AnyTensor:$rhs);
  let results = (outs AnyTensor:$result);
  let kernel = (BinaryKernel<operation> $lhs, $rhs);
}
def HLO_AddOp : HLO_BinaryOp<"add", "Add", [Commutative]>;
def HLO_DivOp : HLO_BinaryOp<"divide", "Div">;
def HLO_MaxOp : HLO_BinaryOp<"maximum", "Maximum", [Commutative]>;
def HLO_MinOp : HLO_BinaryOp<"minimum", "Minimum", [Commutative]>;
def HLO_MulOp : HLO_BinaryOp<"multiply", "Mul", [Commutative]>;
def HLO_SubtractOp : HLO_BinaryOp<"subtract", "Sub">;

def HLO_SelectOp : HLO_Op<"select", [Pure,
    Requires<"pred is a scalar or has the result's shape",
             (Any (Eq (Rank $pred), 0), (SameShape $pred, $on_true))>]> {
  let summary = "`on_true` where `pred` holds, and `on_false` elsewhere.";
  let arguments = (ins TensorOf<[I1]>:$pred, AnyTensor:$on_true, AnyTensor:$on_false);
  let results = (outs AnyTensor:$result);
  let resultShape = (Merge (Shape $on_true), (Shape $on_false));
  let resultElement = (ElementType $on_true);
  let kernel = (SelectKernel $pred, $on_true, $on_false);
}

// Ops that move data.

class HLO_MoveOp<string mnemonic, Type result = AnyTensor, list<Trait> more = []>
    : HLO_Op<mnemonic, !listconcat([Pure, MovesData], more)> {
  let results = (outs result:$result);
  let resultElement = (ElementType $operand);
}
// Its result's type says what it does. A rule that has no static type for it declines.
class HLO_MoveToTypeOp<string mnemonic> : HLO_MoveOp<mnemonic, AnyStaticShapeTensor>;

def HLO_TransposeOp : HLO_MoveOp<"transpose", AnyTensor,
    [Requires<"no axis is negative", (Every $axis, (IntsOf $permutation), (Ge $axis, 0))>]> {
  let summary = "Axis `i` of the result is axis `permutation[i]` of the operand.";
  let arguments = (ins AnyTensor:$operand, DenseI64ArrayAttr:$permutation);
  let resultShape = (Permute (Shape $operand), $permutation);
  let kernel = (TransposeKernel $operand, $permutation);
}

def HLO_ReshapeOp : HLO_MoveToTypeOp<"reshape"> {
  let summary = "The same elements, in the shape of the result's type.";
  let arguments = (ins AnyTensor:$operand);
  let resultShape = (ReshapeShape (Shape $operand), (Shape $result));
  let kernel = (ReshapeKernel $operand, (Shape $result));
}

let header = "stablehlo/broadcast_in_dim.h" in {
  def BroadcastInDimShape : Fn<IntsT, (ins IntsT:$operand, IntsT:$axes, IntsT:$result),
      "stablehlo::BroadcastInDimShape($operand, $axes, $result)">;
  def BroadcastInDimKernel : Fn<TensorT, (ins TensorT:$x, IntsT:$axes, IntsT:$shape),
      "stablehlo::BroadcastInDim($_builder, $x, $axes, $shape)">;
}

def HLO_BroadcastInDimOp : HLO_MoveToTypeOp<"broadcast_in_dim"> {
  let summary = "Axis `i` of the operand becomes axis `broadcast_dimensions[i]` of the result.";
  let arguments = (ins AnyTensor:$operand, DenseI64ArrayAttr:$broadcast_dimensions);
  let resultShape = (BroadcastInDimShape (Shape $operand), $broadcast_dimensions, (Shape $result));
  let kernel = (BroadcastInDimKernel $operand, $broadcast_dimensions, (Shape $result));
  let domains = [(PickPlaces $broadcast_dimensions, $operand)];
}

// Windows.

let header = "stablehlo/reduce_window.h" in {
  def ReduceWindowShape : Fn<IntsT, (ins OpT:$op), "stablehlo::ReduceWindowShape($op)">;
  def ReduceWindowKernel : Fn<TensorT, (ins OpT:$op, IntT:$index),
      "stablehlo::ReduceWindow($_builder, $op, $index)">;
}

def HLO_ReduceWindowOp : HLO_Op<"reduce_window", [Pure, SameVariadicOperandSize]> {
  let summary = "Reduces each window of the inputs with `body`, starting from `init_values`.";
  let arguments = (ins
      Variadic<AnyTensor>:$inputs,
      Variadic<0DTensorOf<[AnyType]>>:$init_values,
      DenseI64ArrayAttr:$window_dimensions,
      OptionalAttr<DenseI64ArrayAttr>:$window_strides,
      OptionalAttr<DenseI64ArrayAttr>:$base_dilations,
      OptionalAttr<DenseI64ArrayAttr>:$window_dilations,
      OptionalAttr<I64ElementsAttr>:$padding);
  let results = (outs Variadic<AnyTensor>:$outputs);
  let regions = (region SizedRegion<1>:$body);
  let resultCount = (Length $inputs);
  let resultShape = (ReduceWindowShape $_op);
  let resultElement = (ElementType (At $init_values, $_index));
  let kernel = (ReduceWindowKernel $_op, $_index);
}

// It is not Pure: its target may do anything.
def HLO_CustomCallOp : HLO_Op<"custom_call", [PinsOperandTypes]> {
  let summary = "Calls a function of the runtime.";
  let arguments = (ins Variadic<AnyType>:$inputs, StrAttr:$call_target_name,
                       DefaultValuedOptionalAttr<BoolAttr, "false">:$has_side_effect);
  let results = (outs Variadic<AnyType>:$outputs);
}

#endif // STABLEHLO_OPS_TD
