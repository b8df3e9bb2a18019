// FoldConstants: replaces an op on constants by what its kernel computes.

#ifndef GRAFT_ENGINE_DRIVER_FOLDING_H_
#define GRAFT_ENGINE_DRIVER_FOLDING_H_

#include "graft/runtime/rewrite/rewriter.h"

namespace graft::driver {

// A large constant is copied into at most so many layouts.
inline constexpr int kMaxFoldedCopies = 4;

// Whether the op is pure, and so is all that is inside it.
bool HasNoEffects(Op op);

// A quick test, which most ops fail.
inline bool MayFold(Op op) {
  if (op.Has(kReadsOnlyShapes)) return true;
  for (Value operand : op.operands()) {
    if (!operand.constant() && operand.type().kind() != TypeKind::kNone) {
      return false;
    }
  }
  return !op.Has(kConstantLike);
}

// Rewrites the rewriter's root, for which MayFold holds, or leaves it.
void FoldConstants(Rewriter& rewriter);

}  // namespace graft::driver

#endif  // GRAFT_ENGINE_DRIVER_FOLDING_H_
