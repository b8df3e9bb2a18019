// Lowers sort, top_k, and the reduce that JAX writes for an arg-max.
#ifndef GRAFT_STABLEHLO_TO_TFL_LEGALIZE_ORDERS_TD
#define GRAFT_STABLEHLO_TO_TFL_LEGALIZE_ORDERS_TD

include "base/functions/regions.td"
include "stablehlo_to_tfl/builders.td"

def HLO_IsIota : Define<(ins ValueT:$v, IntT:$axis),
    (Surely (All (IsInteger $v),
                 (IsAll (BinaryKernel<"Equal"> (HLO_Narrow $v), (HLO_Ramp (Shape $v), $axis, $v)), 1)))> {
  let summary = "Whether each element is its own index along the axis.";
}

// The region takes (a, i, b, j). It keeps a if a wins or is NaN, and i also if a ties and i comes first.
class HLO_PicksBest<Op wins> : Define<(ins ValuesT:$in, ValuesT:$out),
    (All (HLO_Is<TF_SelectV2Op> (At $out, 0),
                                (List (HLO_Operand:$keep (At $out, 0), 0), (At:$a $in, 0), (At:$b $in, 2))),
         (Any (All (Not (IsFloat $a)), (HLO_Is<wins> $keep, (List $a, $b))),
              (All (IsOp $keep, TF_LogicalOrOp), (HLO_Is<wins> (HLO_Operand $keep, 0), (List $a, $b)),
                   (HLO_Is<TF_NotEqualOp> (HLO_Operand $keep, 1), (List $a, $a)))),
         (HLO_Is<TF_SelectV2Op> (At $out, 1),
                                (List (HLO_Operand:$first (At $out, 1), 0), (At:$i $in, 1), (At:$j $in, 3))),
         (HLO_Is<TF_LogicalOrOp> $first, (List $keep, (HLO_Operand:$tie $first, 1))), (IsOp $tie, TF_LogicalAndOp),
         (HLO_Is<TF_EqualOp> (HLO_Operand $tie, 0), (List $a, $b)),
         (HLO_Is<TF_LessOp> (HLO_Operand $tie, 1), (List $i, $j)))>;

class FuseArgExtreme<Op wins, Callable losesToAll, Op extreme, Op index> : Pattern<
    (HLO_ReduceOp (variadic $x, $indices), (variadic $worst, (Arith_ConstantOp 0)), $axes, $body),
    [(List (TF_Converted (extreme $wide, (ConstI32 $axes), false), $x),
           (TF_Converted (index $wide, (ScalarI32 $axis), (returnType (TensorType (Without (Shape $x), $axes), I32))),
                         $indices))],
    [(Eq (Length $axes), 1), (Let:$axis (At $axes, 0)), (Gt (Dim $x, $axis), 0), (losesToAll $worst),
     (HLO_IsIota $indices, $axis),
     (HLO_PicksBest<wins> (RegionArguments $body), (Yielded $body)), (Let:$wide (HLO_Widened $x))]> {
  let summary = "reduce(x, iota), keeping the first best -> " # extreme.opName # "(x), " # index.opName # "(x)";
  let fidelity = Rounding;
}
def FuseArgMax : FuseArgExtreme<TF_GreaterOp, HLO_IsLowest, TF_MaxOp, TF_ArgMaxOp>;
def FuseArgMin : FuseArgExtreme<TF_LessOp, HLO_IsHighest, TF_MinOp, TF_ArgMinOp>;

def LowerTopK : Pat<(CHLO_TopKOp $x, $k), (TF_TopKV2Op $x, (ScalarI32 $k), true)>;

// TopK puts the largest first, and keeps the order of ties. A total order has NaN above all.
def LowerSort : Pattern<
    (HLO_SortOp $inputs, $dimension, $_, $body),
    [(TF_TopKV2Op:$top (If $rising, (TF_SubOp (ScalarLike $key, (If (IsFloat $key), 0, -1)), $key), $key),
                       (TF_SizeAt $key, -1), true),
     (Map $input, $inputs,
          (TF_Transposed (If (HLO_IsIota $input, $axis), (TF_Converted $top__1, $input),
                             (TF_GatherV2Op (TF_Transposed $input, $order), $top__1, (ScalarI32 $last), $last)),
                         (Invert $order)))],
    [(Let:$pair (List (At (RegionArguments $body), 0), (At (RegionArguments $body), 1))),
     (Let:$before (At (Yielded $body), 0)),
     (Let:$rising (Surely (HLO_Is<TF_LessOp> $before, $pair))), (Any $rising, (HLO_Is<TF_GreaterOp> $before, $pair)),
     (Let:$x (At $inputs, 0)), (Let:$axis (Axis $dimension, (Rank $x))), (Let:$last (Sub (Rank $x), 1)),
     (Let:$order (List (HLO_OtherAxes $x, (List $axis)), $axis)), (Let:$wide (HLO_Widened (TF_Transposed $x, $order))),
     (Let:$key (If (IsFloat $x), (TF_SelectV2Op (TF_IsNanOp $wide), (ScalarLike $wide, F<"inf">), $wide), $wide))]> {
  let summary = "sort(x, y...), by x -> Gather(x, i), Gather(y, i)..., where i are the indices of TopKV2(-x)";
  let fidelity = Rounding;
}

#endif // GRAFT_STABLEHLO_TO_TFL_LEGALIZE_ORDERS_TD
