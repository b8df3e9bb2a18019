// Lowers the ops on an integer's bits. The builtins have only xor and the right shift.
#ifndef GRAFT_STABLEHLO_TO_TFL_PREPARE_BITS_TD
#define GRAFT_STABLEHLO_TO_TFL_PREPARE_BITS_TD

include "stablehlo_to_tfl/prepare/elementwise.td"

def LowerBitwiseNot : Pat<
    (HLO_NotOp $x), (TF_Converted (TF_SubOp (ScalarLike $wide, -1), $wide), $x),
    [(IsInteger $x), (Let:$wide (HLO_Widened $x))]> {
  let summary = "not(x) -> -1 - x";
}

// a + b = (a ^ b) + 2 (a & b). Halving both first keeps the top bit.
def LowerBitwiseAnd : Pat<
    (HLO_AndOp $x, $y),
    (TF_Converted (TF_AddV2Op (TF_SubOp (TF_AddV2Op $a, $b), (TF_BitwiseXorOp $a, $b)),
                              (TF_MulOp (TF_SubOp $i, (TF_AddV2Op $a, $a)), (TF_SubOp $j, (TF_AddV2Op $b, $b)))), $x),
    [(IsInteger $x), (Le (BitWidth $x), 32), (Let:$i (TF_Converted $x, I32)), (Let:$j (TF_Converted $y, I32)),
     (Let:$a (TF_RightShiftOp $i, (ScalarI32 1))), (Let:$b (TF_RightShiftOp $j, (ScalarI32 1)))]> {
  let summary = "and(x, y) -> (x + y - (x ^ y)) / 2";
}
def LowerBitwiseOr : Pat<
    (HLO_OrOp $x, $y), (HLO_XorOp (HLO_XorOp $x, $y), (HLO_AndOp $x, $y)), [(IsInteger $x), (Le (BitWidth $x), 32)]>;

def HLO_Halves : Define<(ins ValueT:$x), (TF_BitcastOp $x, (returnType (TensorType (List (Shape $x), 2), I32)))>;
def SplitWideBits : Pat<
    (OpGroup<[HLO_AndOp, HLO_OrOp, HLO_XorOp]>:$out $x, $y),
    (TF_BitcastOp (like $out, (HLO_Halves $x), (HLO_Halves $y))), [(Profitable (Eq (BitWidth $x), 64))], [],
    (addBenefit 1)> {
  let summary = "f(x, y), on the bits of 64-bit integers -> f on their halves";
}

def HLO_ShiftAmount : Define<(ins ValueT:$n),
    (TF_Converted (TF_SelectV2Op (TF_LessOp $n, (ScalarLike $n, 0)), (ScalarLike:$all $n, (BitWidth $n)),
                                 (TF_MinimumOp $n, $all)), I32)> {
  let summary = "How many bits a shift moves, as i32. An amount that is negative or too large moves all.";
}
def Shifted : Fragment<(ins $amount), (where (Unbroadcast $n), (Let:$amount (HLO_ShiftAmount $n)))>;

def HLO_PowersOfTwo : Define<(ins TypeT:$type),
    (ReshapeKernel
        (PadKernel (BinaryKernel<"LeftShift"> (ScalarTensor $type, 1), (HLO_Ramp (List (BitWidth $type)), 0, $type)),
                   [0, 1], (ScalarTensor $type, 0)), [-1])> {
  let summary = "1, 2, 4... as far as the type goes, and then 0.";
}
def LowerShiftLeft : Pat<
    (HLO_ShiftLeftOp $x, (Shifted $n)),
    (TF_MulOp $x, (TF_GatherV2Op (Const (HLO_PowersOfTwo $x)), $n, (ScalarI32 0), 0))> {
  let summary = "shift_left(x, n) -> x * 2^n";
}

def HLO_ShiftedAs : Define<(ins ValueT:$x, ValueT:$n, TypeT:$type),
    (TF_Converted (TF_RightShiftOp (TF_Converted $x, $type),
                                   (TF_Converted (TF_MinimumOp $n, (ScalarI32 (Sub (BitWidth $x), 1))), $type)), $x)>;
// The builtin shifts no integer of 64 bits.
def LowerShiftRightArithmetic : Pat<
    (HLO_ShiftRightArithmeticOp $x, (Shifted $n)), (HLO_ShiftedAs $x, $n, (HLO_Signed $x)),
    [(Profitable (Le (BitWidth $x), 32))]> {
  let summary = "shift_right_arithmetic(x, n) -> RightShift(x as signed, n)";
}
def LowerShiftRightLogical : Pat<
    (HLO_ShiftRightLogicalOp $x, (Shifted $n)),
    (TF_SelectV2Op (TF_LessOp $n, (ScalarI32 (BitWidth $x))), (HLO_ShiftedAs $x, $n, (HLO_Unsigned $x)),
                   (ScalarLike $x, 0)),
    [(Le (BitWidth $x), 32)]> {
  let summary = "shift_right_logical(x, n) -> RightShift(x as unsigned, n)";
}

#endif // GRAFT_STABLEHLO_TO_TFL_PREPARE_BITS_TD
