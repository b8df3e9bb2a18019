// What the rules that put a builtin in the place of a tf op share.
//
// A rule declines for an element type that the tfl op does not declare, so the
// rules state only the further limits of the interpreter's kernels.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_BUILTIN_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_BUILTIN_TD

include "tf/builders.td"
include "tfl/ops.td"

class Legalize<dag source, dag result, list<dag> guards = []> : Pat<source, result, guards> {
  let summary = !getdagop<Op>(source).opName # " -> " # !getdagop<Op>(result).opName;
}

def KernelTakesRank : Define<(ins TypeT:$type, IntT:$limit),
    (Supported (Because (Any (Not (HasRank $type)), (Le (Rank $type), $limit)),
                        "the kernel takes at most ", $limit, " axes"))> {
  let summary = "Whether the rank is within a kernel's limit. An unknown one is left for the kernel to judge.";
}
def IsNotHalf : Define<(ins TypeT:$type),
    (Supported (Because (Not (All (IsFloat $type), (Eq (BitWidth $type), 16))), "the kernel takes no 16-bit floats"))>;
def IsSingle : Define<(ins TypeT:$type), (Supported (Because (Eq (ElementType $type), F32), "the kernel takes only f32"))>;
class KernelLacks<Type element> : Define<(ins TypeT:$type),
    (Supported (Because (Ne (ElementType $type), element), !strconcat("the kernel takes no ", element.summary)))>;

def TFL_AsI32 : Define<(ins ValueT:$x), (TF_Converted $x, I32)> {
  let summary = "Sizes, axes or indices, as the i32 that most kernels want.";
}
def TFL_NoBias : Define<(ins), (TFL_NoValueOp true)>;

#endif // GRAFT_TF_TO_TFL_LEGALIZE_BUILTIN_TD
