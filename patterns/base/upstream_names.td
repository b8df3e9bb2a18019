// What MLIR and TensorFlow Lite call some everyday constraints, so that their
// rules move over unchanged.
#ifndef GRAFT_BASE_UPSTREAM_NAMES_TD
#define GRAFT_BASE_UPSTREAM_NAMES_TD

include "base/core_ops.td"
include "base/functions/quantization.td"

defvar ConstantLikeMatcher = Arith_ConstantOp;
defvar HasNoUseOf = HasNoUse;
defvar IsConstantLike = IsConstant;
defvar IsNoneType = IsNone;

def NotConstantLike : Define<(ins ValueT:$value), (Not (IsConstant $value))>;
def IsNotQuantized : Define<(ins TypeT:$type), (Not (IsQuantized $type))>;
def IsAllOnesConstant : Define<(ins TensorT:$tensor), (IsAll $tensor, 1)>;
def HasSameStaticShapes : Define<(ins TypeT:$a, TypeT:$b),
    (All (HasStaticShape $a), (Eq (Shape $a), (Shape $b)))>;

def SplatElementsAttr
    : DerivedFrom<ElementsAttr, And<[ElementsAttr.predicate, Holds<(IsSplat $_self)>]>,
                  "constant tensor of equal elements">;
def AnyUnrankedTensor : UnrankedTensorOf<[AnyType]>;

#endif // GRAFT_BASE_UPSTREAM_NAMES_TD
