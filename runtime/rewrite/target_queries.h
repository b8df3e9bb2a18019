// What expressions may ask about the targets of the current run.
#ifndef GRAFT_RUNTIME_REWRITE_TARGET_QUERIES_H_
#define GRAFT_RUNTIME_REWRITE_TARGET_QUERIES_H_

#include <string_view>

#include "graft/runtime/ir/builder.h"

namespace graft {

// Whether folding will put constants in the op's place.
bool WillFold(Op op);
// Each of these is described at its `Fn` in patterns/base/target.td.
bool WillBeConstant(Value value);
bool IsRefused(Builder& builder, Op op);
bool IsTaken(Builder& builder, Op op);
std::string_view SettingOf(Builder& builder, std::string_view target);

}  // namespace graft

#endif  // GRAFT_RUNTIME_REWRITE_TARGET_QUERIES_H_
