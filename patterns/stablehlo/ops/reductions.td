// Ops that combine or order the elements along axes, by a region.
#ifndef GRAFT_STABLEHLO_OPS_REDUCTIONS_TD
#define GRAFT_STABLEHLO_OPS_REDUCTIONS_TD

include "stablehlo/ops/dialect.td"

class HLO_ReducingOp<string mnemonic, string summary> : HLO_Op<mnemonic, summary, [Pure, SameVariadicOperandSize]> {
  let results = (outs Variadic<AnyTensor>:$results);
  let regions = (region SizedRegion<1>:$body);
  let resultCount = (Length $inputs);
  let resultElement = (ElementType (At $init_values, $_index));
}

def HLO_ReduceOp : HLO_ReducingOp<"reduce", "Combines the elements along some axes, starting from `init_values`."> {
  let arguments = (ins Variadic<AnyTensor>:$inputs, Variadic<HLO_Scalar>:$init_values, DenseI64ArrayAttr:$dimensions);
  let resultShape = (ReduceShape (CommonShapeOf $inputs), $dimensions, false);
  let kernel = (ReshapeKernel
      (ReduceByRegion $body, $inputs, $init_values,
          (SlidingPlaces (Shape:$shape (At $inputs, 0)),
              (Map $axis, (Range 0, (Length $shape)),
                   (If (Contains (Axes $dimensions, (Length $shape)), $axis), (At $shape, $axis), 1)),
              (OnesFor:$ones $shape), $ones, $ones, (Repeat 0, (Mul (Length $shape), 2))),
          $_index),
      (ReduceShape $shape, $dimensions, false));
  let assemblyFormat = "custom<Reduce>(operands, $dimensions, attr-dict, type(operands), type(results), $body)";
  let domains = [(PickShape $init_values), (PickAxes $dimensions, $inputs)];
}

// `Sliding` takes an input's shape, and the attributes of a reduce_window.
class HLO_Slide<Callable Sliding>
    : Define<(ins IntsT:$shape, IntsT:$size, AttrT:$strides, AttrT:$spacing, AttrT:$dilations, AttrT:$padding),
             (Sliding $shape, $size, (HLO_OrAll $strides, 1, (Length:$rank $size)), (HLO_OrAll $spacing, 1, $rank),
                      (HLO_OrAll $dilations, 1, $rank), (HLO_OrAll $padding, 0, (Mul $rank, 2)))>;

def HLO_ReduceWindowOp : HLO_ReducingOp<"reduce_window",
                                        "Combines the elements of each window. `init_values` fill the gaps."> {
  let arguments = (ins Variadic<AnyTensor>:$inputs, Variadic<HLO_Scalar>:$init_values,
                       DenseI64ArrayAttr:$window_dimensions,
                       OptionalAttr<DenseI64ArrayAttr>:$window_strides, OptionalAttr<DenseI64ArrayAttr>:$base_dilations,
                       OptionalAttr<DenseI64ArrayAttr>:$window_dilations, OptionalAttr<I64ElementsAttr>:$padding);
  let resultShape = (HLO_Slide<SlidingShape> (CommonShapeOf $inputs), $window_dimensions, $window_strides,
                                             $base_dilations, $window_dilations, $padding);
  let kernel = (ReduceByRegion $body, $inputs, $init_values,
      (HLO_Slide<SlidingPlaces> (Shape (At $inputs, 0)), $window_dimensions, $window_strides, $base_dilations,
                                $window_dilations, $padding), $_index);
  let domains = [(PickShape $init_values), (PickWindow $window_dimensions, $inputs),
                 (PickWindow $window_strides, $inputs),
                 (PickWindow $base_dilations, $inputs), (PickWindow $window_dilations, $inputs),
                 (PickPads $padding, $inputs)];
}

// It is defined so that it is refused as any pure op is, and goes where nothing reads it.
def HLO_SelectAndScatterOp : HLO_Op<"select_and_scatter", "The gradient of a pool. It has no kernel."> {
  let arguments = (ins AnyTensor:$operand, AnyTensor:$source, AnyTensor:$init_value);
  let regions = (region SizedRegion<1>:$select, SizedRegion<1>:$scatter);
}

def HLO_SortOp : HLO_Op<"sort", "Sorts tensors together along an axis."> {
  let arguments = (ins Variadic<AnyTensor>:$inputs, DefaultValuedOptionalAttr<I64Attr, "-1">:$dimension,
                       DefaultValuedOptionalAttr<BoolAttr, "false">:$is_stable);
  let results = (outs Variadic<AnyTensor>:$results);
  let regions = (region SizedRegion<1>:$comparator);
  let resultCount = (Length $inputs);
  let resultShape = (CommonShapeOf $inputs);
  let resultElement = (ElementType (At $inputs, $_index));
  let kernel = (SortByRegion $comparator, $inputs, $dimension, $_index);
  let domains = [(PickAxis $dimension, $inputs)];
}

def CHLO_TopKOp : HLO_Op<"top_k", "The k largest along the last axis, and their indices.", [Pure], CHLO_Dialect> {
  let arguments = (ins AnyTensor:$operand, I64Attr:$k);
  let results = (outs AnyTensor:$values, I32Tensor:$indices);
  let resultShape = (TopKShape (Shape $operand), $k);
  let resultElement = (If (Eq $_index, 0), (ElementType $operand), I32);
  let kernel = (If (Eq $_index, 0), (TopKKernel $operand, $k), (TopKIndicesKernel $operand, $k, $indices));
  let assemblyFormat = "`(` $operand `,` `k` `=` $k `)` attr-dict `:` type($operand) "
                       "`->` `(` type($values) `,` type($indices) `)`";
}

#endif // GRAFT_STABLEHLO_OPS_REDUCTIONS_TD
