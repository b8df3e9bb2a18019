// Constants that hold one number, in a formula of `$x`. One with more axes or
// larger sizes than `$x` would widen the formula's result.
#ifndef GRAFT_TFL_OPTIMIZE_NUMBERS_TD
#define GRAFT_TFL_OPTIMIZE_NUMBERS_TD

include "tfl/optimize/groups.td"

def Exactly : Fragment<(ins $number, $x), (where (Arith_ConstantOp:$c $_), (IsAll $c, $number), (Fits $c, $x))>;
// Graphs give such a number with more or fewer digits.
def About : Fragment<(ins $number, $x), (where (Arith_ConstantOp:$c $_), (Near (FloatOf $c), $number), (Fits $c, $x))>;
def Between : Fragment<(ins $low, $high, $x),
    (where (Arith_ConstantOp:$c $_), (Ge (FloatOf $c), $low), (Le (FloatOf $c), $high), (Fits $c, $x))>;

def LastAxisOf : Fragment<(ins $x),
    (where (Arith_ConstantOp $axes), (Eq (Axes $axes, (Rank $x)), (List (Sub (Rank $x), 1))))>;

#endif // GRAFT_TFL_OPTIMIZE_NUMBERS_TD
