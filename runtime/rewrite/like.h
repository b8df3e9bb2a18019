// What generated code calls for `(like $op, ...)`.

#ifndef GRAFT_RUNTIME_REWRITE_LIKE_H_
#define GRAFT_RUNTIME_REWRITE_LIKE_H_

#include "graft/runtime/rewrite/rewriter.h"

namespace graft {

inline constexpr int kEveryOperand = -1;

struct OperandChange {
  int group;  // An index into OpDef::operands, or kEveryOperand.
  Values values;
};
struct AttrChange {
  int slot;
  Attr value;
};

// An op of the kind of `model`, with all that that has but for the changes.
Op BuildLike(Rewriter& rewriter, Op model, Span<OperandChange> operands,
             Span<AttrChange> attrs, BuildOptions options = {});

}  // namespace graft

#endif  // GRAFT_RUNTIME_REWRITE_LIKE_H_
