// Decides whether a rule of transpose_sinking.td is a gain.
//
// One step can cost a transpose that later steps win back: a shared transpose
// is copied into each branch, and the copies merge where the branches meet. So
// this plans ahead. It grows a small region of ops from the one in question,
// and after each asks what would be left if the whole region worked on
// untransposed values.

#ifndef GRAFT_PATTERNS_TFL_OPTIMIZE_TRANSPOSE_SINKING_H_
#define GRAFT_PATTERNS_TFL_OPTIMIZE_TRANSPOSE_SINKING_H_

#include "graft/runtime/ir/builder.h"

namespace graft::tfl {

Ints PermutationOf(Value value);
bool SinkingPays(Builder& builder, Op op, const Ints& perm);

// One rule parts a transpose from the shuffle that gives the value, and others
// merge it back. They agree, because the answer rests only on the ops below.
bool PrefersChannelsLast(Builder& builder, Value value);

}  // namespace graft::tfl

#endif  // GRAFT_PATTERNS_TFL_OPTIMIZE_TRANSPOSE_SINKING_H_
