// Joins two neighbouring axes, `i` and the next, into one.
#ifndef GRAFT_TFL_DEPLOY_LOWERING_JOINING_TD
#define GRAFT_TFL_DEPLOY_LOWERING_JOINING_TD

include "tfl/deploy/lowering/lowering.td"

def Next : Define<(ins IntsT:$list, IntT:$i), (At $list, (Add $i, 1))>;
def WithJoint : Define<(ins IntsT:$list, IntT:$i, IntsT:$joint), (List (Take $list, $i), $joint, (Drop $list, (Add $i, 2)))>;
def JoinedSizes : Define<(ins IntsT:$sizes, IntT:$i), (WithJoint $sizes, $i, (List (Mul (At $sizes, $i), (Next $sizes, $i))))>;
def JoinedAxes : Define<(ins IntsT:$axes, IntT:$i), (Map $axis, $axes, (If (Gt $axis, $i), (Sub $axis, 1), $axis))>;

// An operand broadcasts to that rank. Weights that have neither axis need not change.
def Joined : Define<(ins ValueT:$x, IntT:$rank, IntT:$i),
    (If (All (TFL_IsStored $x), (Lt (Add (Rank $x), (Add $i, 1)), $rank)), $x,
        (ReshapeTo $x, (JoinedSizes (PadRank (Shape $x), $rank), $i)))>;

// The first axis comes last, because the GPU delegate takes it for the batch.
def Joints : Define<(ins IntT:$rank), (List (Range 1, (Sub $rank, 1)), 0)>;

def BroadcastsBothOrNeither : Define<(ins IntsT:$sizes, IntsT:$shape, IntT:$i),
    (Any (All (Eq (At $sizes, $i), 1), (Eq (Next $sizes, $i), 1)),
         (All (Eq (At $sizes, $i), (At $shape, $i)), (Eq (Next $sizes, $i), (Next $shape, $i))))>;
def IsIdleAxis : Define<(ins OpT:$op, IntsT:$roles, IntT:$axis),
    (All (Eq (At $roles, $axis), BatchAxis),
         (Every $x, (DataOf $op), (Eq (At (PadRank (Shape $x), (Length $roles)), $axis), 1)))>;
def TreatsAsOneAxis : Define<(ins OpT:$op, IntsT:$roles, IntT:$i),
    (Any (IsIdleAxis $op, $roles, $i), (IsIdleAxis $op, $roles, (Add $i, 1)),
         (All (Eq (At $roles, $i), (Next $roles, $i)), (Contains (List BatchAxis, ReducedAxis), (At $roles, $i)),
              (Any (Eq (Length (DataOf $op)), 1),
                   (Every $x, (DataOf $op), (BroadcastsBothOrNeither (PadRank (Shape $x), (Length $roles)),
                                                                     (Shape (At (Results $op), 0)), $i)))))>;

// Builds each of the values in the shape of the op's result in its place.
def ShapedAsResults : Define<(ins ValuesT:$values, OpT:$op),
    (Map $value, $values, (ReshapeLike $value, (At (Results $op), (ResultNumber $value))))>;

#endif // GRAFT_TFL_DEPLOY_LOWERING_JOINING_TD
